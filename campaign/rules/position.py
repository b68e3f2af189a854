"""The present state of a campaign, as the rules read it. Only `campaign.play` changes it."""

from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

from campaign.armies import Army, Unit
from campaign.battle import Side
from campaign.errors import Illegal, Invalid
from campaign.keyed_table import KeyedTable
from campaign.planet import Hex, Planet, Tile
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.empire import Empire
from campaign.rules.records import Battle, Bye, CarriedOver, Expansion, Header, Status, Training
from campaign.rules.ruleset import Race, Ruleset
from campaign.rules.sealed_records import SealedOrder
from campaign.rules.settings import Settings
from campaign.rules.story import Passage, Photo, Topic
from campaign.rules.table_result import TableResult

V = TypeVar("V")


class Position:
    def __init__(self) -> None:
        self.header = Header("", Ruleset.standard())
        self.planet = Planet()
        self.empires: KeyedTable[Empire] = KeyedTable()
        self.armies: KeyedTable[Army] = KeyedTable(_army_labels)
        self.battles: KeyedTable[Battle] = KeyedTable(_battle_labels)
        self.trainings: KeyedTable[Training] = KeyedTable(_training_labels)
        self.expansions: KeyedTable[Expansion] = KeyedTable(lambda done: [(done.turn, done.empire)])
        self.byes: KeyedTable[Bye] = KeyedTable(lambda bye: [(bye.turn, bye.empire)])
        self.counters: KeyedTable[ArmyCounter] = KeyedTable(lambda army: [army.empire, army.tile])
        self.passages: KeyedTable[Passage] = KeyedTable(lambda passage: [passage.topic])
        self.photos: KeyedTable[Photo] = KeyedTable(lambda photo: [photo.battle])
        self.sealed_orders: KeyedTable[SealedOrder] = KeyedTable(lambda order: [order.turn])
        self.table_results: KeyedTable[TableResult] = KeyedTable(_result_labels)
        self.next_unit_id = 1

    @property
    def turn(self) -> int:
        return self.header.turn

    @property
    def rules(self) -> Ruleset:
        return self.header.rules

    @property
    def settings(self) -> Settings:
        return self.header.rules.settings

    @property
    def carried_over(self) -> CarriedOver:
        return self.header.carried_over or CarriedOver()

    def tile(self, place: Hex) -> Tile:
        if place not in self.planet:
            raise Invalid(f"There is no tile {place} on this map.")
        return self.planet[place]

    def empire(self, empire_id: int) -> Empire:
        return _row(self.empires, empire_id, "empire")

    def army(self, army_id: int) -> Army:
        return _row(self.armies, army_id, "army")

    def battle(self, number: int) -> Battle:
        return _row(self.battles, number, "battle")

    def training(self, training_id: int) -> Training:
        return _row(self.trainings, training_id, "training")

    def photo(self, photo_id: int) -> Photo:
        return _row(self.photos, photo_id, "photo")

    def passage(self, topic: Topic) -> Passage | None:
        return next(iter(self.passages.labelled(topic)), None)

    def table_result(self, result_id: int) -> TableResult:
        if result_id not in self.table_results:
            raise Invalid("There is no such event or spoil in this campaign.")
        return self.table_results[result_id]

    def race_of(self, empire: int) -> Race:
        return self.rules.row(self.empires[empire].race)

    def name_of(self, empire: int | None) -> str:
        """An empire's name, or that of the defender of an unowned hive city."""
        return "Garrison" if empire is None else self.empires[empire].name

    def armies_of(self, empire: int) -> list[Army]:
        return self.armies.labelled(empire)

    def army_with(self, unit: int) -> Army:
        """The army that a unit is in now."""
        for army in self.armies.labelled(("unit", unit)):
            return army
        raise Invalid("There is no such unit in this campaign.")

    def unit(self, unit: int) -> Unit:
        return self.army_with(unit).unit(unit)

    def unit_title(self, unit: int) -> str:
        """What to call a unit in a sentence, so that it is told from any namesake in its army."""
        return self.army_with(unit).full_title(unit)

    def battles_of_unit(self, unit: int) -> list[Battle]:
        return self.battles.labelled(("unit", unit))

    def open_battles(self) -> list[Battle]:
        return self.battles.labelled(Status.OPEN)

    def open_battle_at(self, place: Hex) -> Battle | None:
        return next(iter(self.battles.labelled((Status.OPEN, place))), None)

    def is_overdue(self, battle: Battle) -> bool:
        """Whether it has been carried over from an earlier turn, and is still open."""
        return battle.status is Status.OPEN and battle.turn != self.turn

    def attacks_in(self, turn: int, empire: int) -> list[Battle]:
        """The attacks that an empire declared in a turn, except void ones."""
        return self.battles.labelled(("declared", turn, empire))

    def settled_this_turn(self, status: Status, empire: int) -> list[Battle]:
        return self.battles.labelled((status, self.turn, empire))

    def played_in(self, turn: int, empire: int) -> list[Battle]:
        return self.battles.labelled((Status.PLAYED, turn, empire))

    def wins(self, empire: int) -> int:
        """How many battles an empire has won, including forfeits and dice-offs."""
        return self.battles.count(("won", empire))

    def battles_of(self, empire: int) -> list[Battle]:
        """Every battle that an empire has been in, open and void ones too."""
        return self.battles.labelled(("in", empire))

    def has_bye(self, empire: int) -> bool:
        return bool(self.byes.count((self.turn, empire)))

    def trainings_this_turn(self, empire: int) -> list[Training]:
        return self.trainings.labelled((self.turn, empire))

    def trainings_after(self, battle: int) -> list[Training]:
        return self.trainings.labelled(("after", battle))

    def trainings_without_skill(self) -> list[Training]:
        """Trainings that made a veteran whose rule has yet to be chosen."""
        return self.trainings.labelled("unskilled")

    def expansions_this_turn(self, empire: int) -> list[Expansion]:
        return self.expansions.labelled((self.turn, empire))

    def require_running(self) -> None:
        if self.header.victors:
            raise Illegal("The campaign is over: it was won when the last turn played ended.")


def _row(table: Mapping[int, V], key: int, what: str) -> V:
    if key not in table:
        raise Invalid(f"There is no {what} {key} in this campaign.")
    return table[key]


def _army_labels(army: Army) -> list[Hashable]:
    return [army.empire, *(("unit", unit.id) for unit in army.units)]


def _battle_labels(battle: Battle) -> Iterator[Hashable]:
    for participant in battle.attackers + battle.defenders:
        yield "in", participant.empire
    if battle.status in (Status.OPEN, Status.PLAYED):
        yield from (("used", result) for result in battle.uses_up)
    if battle.status is not Status.VOID:
        yield "declared", battle.turn, battle.attacker
    if battle.status is Status.OPEN:
        yield Status.OPEN
        yield Status.OPEN, battle.tile
        return
    for side in Side:
        for unit in battle.report.losses(side).fielded if battle.report else ():
            yield "unit", unit.id
        for participant in battle.participants(side):
            yield battle.status, battle.settled, participant.empire
            if side is battle.winner:
                yield "won", participant.empire


def _training_labels(training: Training) -> Iterator[Hashable]:
    yield training.turn, training.empire
    yield "after", training.battle
    if training.passed and training.skill is None:
        yield "unskilled"


def _result_labels(result: TableResult) -> Iterator[Hashable]:
    yield "turn", result.turn
    yield "after", result.battle
    if result.pending:
        yield "pending"
    if result.lasts:
        yield from ("lasting", ("lasting", result.empire), ("on", result.tile))
