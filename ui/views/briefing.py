"""A briefing's bonuses, with the arithmetic behind each of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaign import names
from campaign.battle import Advantage, Bonuses, Briefing, Extra, Force, Side, Total
from campaign.dice import Roll, odds
from campaign.rules import bonuses
from ui.views import number_text
from ui.views.punctuation import dotted

_UNKNOWN = "?"


@dataclass(frozen=True)
class Comparison:
    """One side's power or manufactorum total, set against the other side's."""

    total: str
    value: int | None
    """None until the total's own dice are rolled."""
    roll: Roll | None
    decided: bool
    verdict: str
    """Such as ``double``, or ``58% chance`` while it is undecided. It is empty for no bonus."""
    sentence: str


@dataclass(frozen=True)
class Modifier:
    name: str
    value: int | None
    """None until the dice are rolled."""
    acts: bool
    """Whether the mission has a roll that it changes."""

    @property
    def text(self) -> str:
        if self.value is None:
            return _UNKNOWN
        signed = number_text.signed(self.value)
        return f"({signed})" if self.value and not self.acts else signed


@dataclass(frozen=True)
class SideBonuses:
    name: str
    race: str
    power: Comparison
    manufactorums: Comparison
    points: int
    extra_points: tuple[str, ...]
    """What the points limit includes beyond the base, such as ``+100``."""
    modifiers: tuple[Modifier, Modifier, Modifier]
    """For the first turn, deployment and reserves."""
    working: tuple[tuple[str, str], ...]
    """A label and a sentence for each source of bonuses."""
    effects: tuple[tuple[str, str], ...]
    """The part of the working that comes from places and events."""

    @property
    def limit(self) -> str:
        caveat = "" if self.manufactorums.decided else " before any manufactorum bonus"
        return f"{self.points:,} points{caveat}"

    @property
    def roll_bonuses(self) -> str:
        """Such as ``First turn +1 · Reserves +1``. It is empty if there are none."""
        if not self.power.decided:
            return f"Power: {self.power.verdict} of a bonus"
        return dotted(*(f"{m.name} {m.text}" for m in self.modifiers if m.value and m.acts))


@dataclass(frozen=True)
class BonusTable:
    mission: str
    sides: dict[Side, SideBonuses]
    notes: tuple[str, ...]
    """Why some bonuses are missing, or have nothing to act on."""

    @property
    def chance_note(self) -> str:
        """What the chances mean, if any verdict is a chance."""
        if all(side.power.decided and side.manufactorums.decided for side in self.sides.values()):
            return ""
        return "Dice are yet to be rolled. Each chance is that of having the higher total."


def bonus_table(briefing: Briefing) -> BonusTable:
    forces = [briefing.force(side) for side in Side]
    notes = list(dict.fromkeys(force.barred for force in forces if force.barred))
    if not briefing.has_roll_offs and any(
        force.all_bonuses.first_turn or force.all_bonuses.deployment for force in forces
    ):
        notes.append(f"{briefing.title} has no roll-offs, so only points and reserves bonuses act.")
    return BonusTable(briefing.title, {side: _side(briefing, side) for side in Side}, tuple(notes))


def _side(briefing: Briefing, side: Side) -> SideBonuses:
    force, opponent = briefing.force(side), briefing.force(side.other)
    earned, known = force.bonuses, force.power_advantage is not None
    modifiers = _modifiers(briefing, force.all_bonuses if known else None)
    rolls = _rolls(modifier for modifier in _modifiers(briefing, earned) if modifier.acts)
    reward = rolls or "but it helps no roll in this mission"
    power = _compare(force, force.power, opponent.power, force.power_advantage, reward)
    manufactorums = _compare(
        force,
        force.manufactorum,
        opponent.manufactorum,
        force.manufactorum_advantage,
        f"{earned.points:+,} points",
    )
    working = [("Power", power.sentence), ("Manufactorums", manufactorums.sentence)]
    extras = [number_text.signed(earned.points)] if earned.points else []
    if not manufactorums.decided:
        extras.append(f"+ {_UNKNOWN}")
    if force.underdog_points:
        extras.append(f"{number_text.signed(force.underdog_points)} underdog")
        working.append(("Underdog:", f"{force.underdog_points:+,} points"))
    if from_places := force.all_bonuses.points - earned.points:
        extras.append(number_text.signed(from_places))
    added = (
        *_own_amounts(force),
        *((f"{extra.source}:", _extra(briefing, extra)) for extra in force.extras),
        *_sum(briefing, side),
    )
    return SideBonuses(
        force.name,
        force.race,
        power,
        manufactorums,
        briefing.points(side),
        tuple(extras),
        modifiers,
        (*working, *added),
        added,
    )


def _modifiers(briefing: Briefing, given: Bonuses | None) -> tuple[Modifier, Modifier, Modifier]:
    return (
        Modifier("First turn", given.first_turn if given else None, briefing.has_roll_offs),
        Modifier("Deployment", given.deployment if given else None, briefing.has_roll_offs),
        Modifier("Reserves", given.reserves if given else None, acts=True),
    )


def _rolls(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(
        f"{number_text.signed(each.value)} for {each.name.lower()}"
        for each in modifiers
        if each.value
    )


def _extra(briefing: Briefing, extra: Extra) -> str:
    points = f"{number_text.signed(extra.bonuses.points)} points" if extra.bonuses.points else ""
    parts = (points, _rolls(_modifiers(briefing, extra.bonuses)), extra.note.removesuffix("."))
    return ", ".join(filter(None, parts)) or "no bonus"


def _own_amounts(force: Force) -> Iterator[tuple[str, str]]:
    """A line for each place that adds an amount of its own to a total."""
    for name, total in (("power", force.power), ("manufactorums", force.manufactorum)):
        for part in total.extras:
            yield f"{names.capitalised(part.source)}:", f"{part} of the {name}{_rolled(part)}"


def _sum(briefing: Briefing, side: Side) -> Iterator[tuple[str, str]]:
    """The points limit added up, if more than the totals go into it."""
    force = briefing.force(side)
    extras = [extra.bonuses.points for extra in force.extras]
    if any(extras) and force.manufactorum_advantage is not None:
        terms = filter(None, (force.bonuses.points, force.underdog_points, *extras))
        added = "".join(f" {'+' if term > 0 else '−'} {abs(term):,}" for term in terms)
        yield "Points limit:", f"{briefing.base_points:,}{added} = {briefing.points(side):,}"


def _rolled(total: Total) -> str:
    return f" ({total.each} came to {total.roll.total})" if total.roll and total.roll.faces else ""


def _compare(
    force: Force, mine: Total, theirs: Total, advantage: Advantage | None, reward: str
) -> Comparison:
    if advantage is None:
        verdict = f"{odds.percent(bonuses.chance_of_advantage(mine, theirs))} chance"
        effect = "depends on the dice"
    elif advantage is Advantage.NONE:
        verdict, effect = "", "does not count" if force.barred else "no bonus"
    else:
        verdict = advantage.name.lower()
        effect = f"{verdict}, {reward}"
    sentence = f"{mine} against {theirs}: {effect}{_rolled(mine)}"
    return Comparison(str(mine), mine.value, mine.roll, advantage is not None, verdict, sentence)
