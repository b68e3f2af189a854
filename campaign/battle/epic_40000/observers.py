"""Forward observers, each of whom spots for one detachment or makes one call in a turn."""

from fractions import Fraction

from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.artillery import markers_for
from campaign.battle.epic_40000.game import (
    Barrage,
    Detachment,
    EpicGame,
    Place,
    TurnAction,
    detachments,
    on_table,
    require_attack_unused,
    rules_of,
    with_blast_markers,
    with_detachment,
)
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import Call, EpicRules
from campaign.battle.side import Side
from campaign.dice import Roller, odds
from campaign.errors import Illegal, Invalid

TOOL = "observers"
NUMERALS = ("I", "II", "III", "IV", "V")


def level(found: Detachment) -> int:
    """The level of a detachment's observer, or 0 if it has none.

    A detachment that was added during the game may use any level.
    """
    held = (n for n in range(1, len(NUMERALS) + 1) if found.may_have(f"observer-{n}"))
    return max(held, default=0)


def has_acted(found: Detachment) -> bool:
    return TurnAction.SPOTTED in found.deeds or TurnAction.CALLED in found.deeds


def chance(call: Call) -> Fraction:
    return odds.at_least(call.needs, "D6")


def marker_chances(rules: EpicRules, dice: int) -> dict[int, Fraction]:
    """The chance of each number of blast markers that a barrage places without needing a hit."""
    chances: dict[int, Fraction] = {}
    for firepower, share in odds.distribution(f"{dice}D6").items():
        markers, needs_hit = markers_for(firepower, rules.artillery)
        certain = 0 if needs_hit else markers
        chances[certain] = chances.get(certain, Fraction(0)) + share
    return chances


def _ready(briefing: Briefing, game: EpicGame, side: Side, key: int) -> Detachment:
    found = on_table(briefing, game, side, key)
    if not level(found):
        raise Illegal(f"There is no forward observer in {found.name}.")
    if has_acted(found):
        done = "made a call" if TurnAction.CALLED in found.deeds else "spotted"
        raise Illegal(
            f"The observer of {found.name} has {done} already. In a turn he either spots for "
            "one detachment or makes one call."
        )
    try:
        require_attack_unused(game, found)
    except Illegal as spent:
        raise Illegal(
            f"{spent} Its observer spots or calls in place of his own firing, so he does it first."
        ) from spent
    return found


def spotting(
    briefing: Briefing, game: EpicGame, side: Side, key: int, firers: int | None
) -> EpicGame:
    """The game with an observer spotting for a detachment. It is unchanged if he already is."""
    found = on_table(briefing, game, side, key)
    if TurnAction.SPOTTED in found.deeds and firers is not None and found.spotting_for == firers:
        return game
    found = _ready(briefing, game, side, key)
    return with_detachment(game, found.having(TurnAction.SPOTTED).but(spotting_for=firers))


class Spot(EpicStep, frozen=True, tag="e40k-spot"):
    side: Side
    key: int
    firers: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        found = _ready(briefing, game, self.side, self.key)
        firers = on_table(briefing, game, self.side, self.firers)
        answer = f"The observer of {found.name} spots for {firers.name}"
        game = spotting(briefing, game, self.side, self.key, self.firers)
        return answer, game.but(working=Working(TOOL, answer, (_left_out(found),)))


class MakeCall(EpicStep, frozen=True, tag="e40k-call"):
    """An observer calls an attack from off the table. Its `level` may be lower than his own."""

    side: Side
    level: int
    key: int | None = None
    target: int | None = None
    in_sight: bool = True

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        calls = rules_of(briefing).abilities.calls
        call = next((each for each in calls if each.level == self.level), None)
        if call is None:
            raise Invalid("There is no such attack to call.")
        lines = [f"It needed {call.needs}+."]
        if self.key is not None:
            found = _ready(briefing, game, self.side, self.key)
            if level(found) < call.level:
                numeral = NUMERALS[level(found) - 1]
                raise Illegal(f"A level {numeral} observer cannot call {call.name}.")
            game = with_detachment(game, found.having(TurnAction.CALLED))
            lines.append(_left_out(found))
        if not self.in_sight:
            raise Illegal("An observer needs line of sight to the target.")
        if game.barrage:
            raise Illegal("Roll the firepower of the last barrage first.")
        if self.target is not None:
            on_table(briefing, game, self.side.other, self.target)
        roll = roller.roll("D6", f"The call, on {call.needs}+")
        comes = roll.total >= call.needs
        answer = f"The call for {call.name} {'is answered' if comes else 'fails'}"
        barrage = Barrage(self.side, call.dice, self.target) if comes and call.dice else None
        working = Working(TOOL, answer, tuple(lines), (roll,))
        return answer, game.but(barrage=barrage, working=working)


class RollBarrage(EpicStep, frozen=True, tag="e40k-barrage"):
    """Roll the firepower of a barrage. It is a step of its own, because a call may fail."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        barrage = game.barrage
        if barrage is None:
            raise Illegal("No barrage has been called.")
        side, target = barrage.side.other, barrage.target
        if target is not None and not _is_there(briefing, game, side, target):
            target = None
        roll = roller.roll(f"{barrage.dice}D6", "Firepower")
        markers, needs_hit = markers_for(roll.total, rules_of(briefing).artillery)
        if needs_hit:
            line = "If anything hits, add one blast marker to the target."
        elif target is None:
            line = f"Blast markers on the target: {markers}."
        else:
            line, game = with_blast_markers(briefing, game, side, target, markers)
        answer = f"The barrage lands with {roll.total} FP"
        working = Working(TOOL, answer, ("Its firepower is never halved.", line), (roll,))
        return answer, game.but(barrage=None, working=working)


def _is_there(briefing: Briefing, game: EpicGame, side: Side, key: int) -> bool:
    return any(
        each.key == key and each.place is Place.TABLE for each in detachments(briefing, game, side)
    )


def _left_out(found: Detachment) -> str:
    return f"That is his firing for the turn: leave his own FP out of that of {found.name}."
