"""Random events and spoils as people see them: what is to be rolled, to be chosen, and in force."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from campaign.dice import Roll, Throw
from campaign.planet import Hex
from campaign.play.actions import RollFurther, RollOnTable
from campaign.play.events import TableResultSet
from campaign.play.timeline import Entry
from campaign.rules import counters, event_choices, event_rolls, events_in_force
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.table_result import Choice, TableResult
from ui.views.event_tables import summary


@dataclass(frozen=True)
class DueRoll:
    """A roll on a table, or the further roll that a row asks for."""

    empire: Empire
    title: str
    """Such as ``Winner's spoils after battle 3``."""
    action: RollOnTable | RollFurther
    throws: tuple[Throw, ...]
    battle: int | None

    @property
    def fields(self) -> dict[str, object]:
        """The hidden fields of a player's form for it."""
        if isinstance(self.action, RollFurther):
            return {"order": "roll-further", "event": self.action.result}
        return {"order": "roll-table", "table": self.action.table, "battle": self.battle or 0}

    @property
    def sentence(self) -> str:
        return f"{self.empire.name} has yet to roll for {self.title}."


@dataclass(frozen=True)
class OpenChoice:
    prompt: str
    chooser: Empire | None
    """None if it is left to the organiser."""
    options: dict[Choice, str]
    tiles: dict[Hex, Choice]
    """The options that can be pointed to on the map."""
    deadline: str

    @classmethod
    def of(cls, position: Position, result: TableResult) -> Self | None:
        if not result.pending or result.needs_further_roll or position.header.victors:
            return None
        if not (question := event_choices.next_question(position, result)):
            return None
        places = {event_choices.place_of(position, question, e): e for e in question.options}
        last_turn = max(result.last_turn_to_choose, position.turn)
        return cls(
            question.prompt,
            position.empires.get(event_choices.chooser(position, result) or 0),
            {each: event_choices.label(position, question, each) for each in question.options},
            {place: option for place, option in places.items() if place},
            f"If nothing is chosen by the end of turn {last_turn}, chance decides."
            if question.options
            else f"Nothing can be chosen now, because {question.lacking}.",
        )

    @property
    def sentence(self) -> str:
        who = self.chooser.name if self.chooser else "The organiser"
        return f"{who} chooses {self.prompt[0].lower()}{self.prompt[1:]}."


@dataclass(frozen=True)
class ShownResult:
    id: int
    turn: int
    empire: Empire
    name: str
    origin: str
    """Such as ``Random events 23, turn 2``."""
    rolls: tuple[Roll, ...]
    text: str
    """The row's sentence, its effects, and what Hexfront did."""
    lasts: str
    """How long it is in force, and for what. It is empty for one that is not in force."""
    pending: bool
    choice: OpenChoice | None
    battle: int | None

    @classmethod
    def of(cls, position: Position, result: TableResult) -> Self:
        return cls(
            result.id,
            result.turn,
            position.empires[result.empire],
            result.row.name,
            _origin(result),
            (*result.rolls, *filter(None, [result.further])),
            _text(result),
            _lasts(position, result),
            result.pending,
            OpenChoice.of(position, result),
            result.battle,
        )

    @property
    def sentence(self) -> str:
        parts = (self.text, self.lasts, self.choice.sentence if self.choice else "")
        return " ".join((f"{self.empire.name}: {self.name}.", *filter(None, parts)))


@dataclass(frozen=True)
class RecordedResult:
    """An event or a spoil as the log and the book tell it, whatever has become of it since."""

    title: str
    """Such as ``Reds: Rebellion``."""
    origin: str
    text: str

    @classmethod
    def of(cls, position: Position, result: TableResult) -> Self:
        empire = position.empires.get(result.empire)  # Its joining may have been undone.
        title = f"{empire.name if empire else 'A former empire'}: {result.row.name}"
        return cls(title, _origin(result), _text(result))


def of_turn(position: Position, turn: int) -> list[RecordedResult]:
    """A turn's events, without the spoils of its battles."""
    results = position.table_results.labelled(("turn", turn))
    return _recorded(position, (each for each in results if each.battle is None))


def of_battle(position: Position, battle: int) -> list[RecordedResult]:
    return _recorded(position, position.table_results.labelled(("after", battle)))


def of_entry(position: Position, entry: Entry) -> list[RecordedResult]:
    """Those that an entry of the log touched, as it left them."""
    touched = (each.result for each in entry.events if isinstance(each, TableResultSet))
    return _recorded(position, {each.id: each for each in touched}.values())


def _recorded(position: Position, results: Iterable[TableResult]) -> list[RecordedResult]:
    return [RecordedResult.of(position, each) for each in sorted(results, key=lambda e: e.id)]


@dataclass(frozen=True)
class Events:
    due: tuple[DueRoll, ...]
    results: tuple[ShownResult, ...]
    """Those that are pending, then those in force, then those that are over."""

    @classmethod
    def of(cls, position: Position, since: int | None = None) -> Self:
        """Of those that are over, it has only this turn's, or those from the turn `since`."""
        turns = range(since or position.turn, position.turn + 1)
        recent = (e for turn in turns for e in position.table_results.labelled(("turn", turn)))
        live = (*event_choices.pending(position), *events_in_force.in_force(position))
        return cls._of(position, (*live, *sorted(recent, key=lambda e: (e.turn, e.empire))))

    @classmethod
    def after(cls, position: Position, battle: int) -> Self:
        """The spoils of one battle."""
        spoils = position.table_results.labelled(("after", battle))
        found = cls._of(position, sorted(spoils, key=lambda each: each.empire))
        return found._only(lambda each: each.battle == battle)

    @classmethod
    def _of(cls, position: Position, results: Iterable[TableResult]) -> Self:
        unique = {each.id: each for each in results}
        shown = tuple(ShownResult.of(position, each) for each in unique.values())
        return cls(tuple(_due(position)), shown)

    def of_empire(self, empire: int) -> Self:
        """Its own, and those of others for which it chooses."""

        def concerned(each: DueRoll | ShownResult) -> bool:
            chooser = isinstance(each, ShownResult) and each.choice and each.choice.chooser
            return each.empire.id == empire or bool(chooser and chooser.id == empire)

        return self._only(concerned)

    def _only(self, wanted: Callable[[DueRoll | ShownResult], bool]) -> Self:
        return type(self)(tuple(filter(wanted, self.due)), tuple(filter(wanted, self.results)))

    @property
    def to_choose(self) -> list[ShownResult]:
        return [each for each in self.results if each.choice]

    @property
    def in_force(self) -> list[ShownResult]:
        return [each for each in self.results if each.lasts]

    @property
    def over(self) -> list[ShownResult]:
        return [each for each in self.results if not (each.choice or each.lasts)]

    @property
    def summary(self) -> str:
        counts = {
            "to roll": len(self.due),
            "to choose for": len(self.to_choose),
            "in force": len(self.in_force),
        }
        told = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        return f"{told}." if told else "Nothing is waiting or in force."

    def __bool__(self) -> bool:
        return bool(self.due or self.results)


def _due(position: Position) -> Iterable[DueRoll]:
    def shown(
        empire: int, what: str, action: RollOnTable | RollFurther, battle: int | None
    ) -> DueRoll:
        title = f"{what} after battle {battle}" if battle else what
        throws = tuple(action.throws(position))
        return DueRoll(position.empires[empire], title, action, throws, battle)

    for result in event_choices.pending(position):
        if result.needs_further_roll:
            yield shown(result.empire, result.row.name, RollFurther(result.id), result.battle)
    for due in event_rolls.due(position):
        yield shown(due.empire, due.table, RollOnTable(*due), due.battle)


def _origin(result: TableResult) -> str:
    how = f"{result.table} {result.number}" if result.rolls else "picked by hand"
    return f"{how}, battle {result.battle}" if result.battle else f"{how}, turn {result.turn}"


def _text(result: TableResult) -> str:
    effects = () if result.needs_further_roll else result.own_effects
    return " ".join(filter(None, (result.text, summary(effects), result.outcome)))


def _lasts(position: Position, result: TableResult) -> str:
    if not events_in_force.is_in_force(position, result):
        return ""
    counter = position.counters.get(result.counter or 0)
    holder = counters.name(position, counter) if counter else result.tile
    how_long = events_in_force.how_long(position, result)
    return f"{holder} has it {how_long}." if holder else f"It lasts {how_long}."
