"""A raid on the enemy's airbase."""

from fractions import Fraction

from campaign import names
from campaign.armies.formation import Stat
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, require_option, with_detachment
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.epic_40000.optional.flyers import Readiness
from campaign.battle.epic_40000.optional_state import FlyerMission, Raid
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.rule_data.epic_optional import FlyerRules
from campaign.battle.side import Side
from campaign.dice import Roll, Roller, odds
from campaign.errors import Illegal

TOOL = "scramble"
_AT_BASE = (Readiness.READY, Readiness.REARMING, Readiness.REPAIR)


def firepower(rules: FlyerRules, plain: int, barrages: int, heavy_barrages: int) -> int:
    return (
        plain + barrages * rules.barrage_firepower + heavy_barrages * rules.heavy_barrage_firepower
    )


def scramble_chance(intercept: int) -> Fraction:
    return 1 - odds.at_least(intercept + 1, "D6")


def at_base(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    found = flyers.flights(briefing, game, side)
    return [each for each in found if flyers.readiness(briefing, game, each) in _AT_BASE]


def scrambles_on(briefing: Briefing, game: EpicGame, flyer: Detachment) -> int:
    """The highest die face on which a flyer takes off in time, or 0 if it cannot take off."""
    grounded = flyers.readiness(briefing, game, flyer) is Readiness.REPAIR
    return 0 if grounded else max(0, flyer.formation.stat(Stat.INTERCEPT))


class Scramble(EpicStep, frozen=True, tag="epic-scramble"):
    """Roll for the flyers at a raided airbase to take off. `side` owns the airbase."""

    side: Side

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.COUNTERSTRIKE)
        if flyers.flights(briefing, game, self.side.other) and not self._raided(game):
            raise Illegal("No enemy flyer is on a Counterstrike mission: send one first.")
        if game.operations.raid(self.side, game.turn):
            raise Illegal("These flyers have already scrambled this turn.")
        if not (targets := at_base(briefing, game, self.side)):
            raise Illegal("No flyer is at the airbase: those on a mission are safe.")
        unit_dice.checked(sum(each.strength for each in targets), "flyers at the airbase")
        caught, rolls = {}, list[Roll]()
        for flyer in targets:
            highest = scrambles_on(briefing, game, flyer)
            own = unit_dice.roll_for_each_unit(roller, flyer.strength if highest else 0, flyer.name)
            caught[flyer.key] = flyer.strength - _count_scrambled(own, highest)
            rolls += own
        answer = f"{names.counted(sum(caught.values()), 'flyer')} caught on the ground"
        operations = game.operations.with_raid(Raid(self.side, game.turn, caught))
        return answer, game.but(
            operations=operations, working=Working(TOOL, answer, (), tuple(rolls))
        )

    def _raided(self, game: EpicGame) -> bool:
        raiding = (self.side.other, FlyerMission.COUNTERSTRIKE, game.turn, False)
        return any(
            (s.side, s.errand, s.turn, s.driven_off) == raiding for s in game.operations.sorties
        )


class ScrambleUnlisted(EpicStep, frozen=True, tag="epic-scramble-unlisted"):
    number: int
    intercept: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.COUNTERSTRIKE)
        rolls = unit_dice.roll_for_each_unit(
            roller, unit_dice.checked(self.number, "flyers"), "Scramble"
        )
        caught = self.number - _count_scrambled(rolls, self.intercept)
        answer = f"{names.counted(caught, 'flyer')} of {self.number} caught on the ground"
        lines = (f"Each needed {self.intercept} or less",)
        return answer, game.but(working=Working(TOOL, answer, lines, rolls))


class HitAtBase(EpicStep, frozen=True, tag="epic-hit-at-base"):
    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.COUNTERSTRIKE)
        flyer = flyers.flight(briefing, game, self.side, self.key)
        raid = game.operations.raid(self.side, game.turn)
        if raid is None or not raid.caught.get(self.key) or not flyer.strength:
            raise Illegal("A raid hits only flyers that are in repair or failed to scramble.")
        raid = raid.but(caught=raid.caught | {self.key: raid.caught[self.key] - 1})
        game = with_detachment(
            game.but(operations=game.operations.with_raid(raid)), flyer.losing(1)
        )
        return f"A flyer of {flyer.name} is destroyed at its airbase", game


def _count_scrambled(rolls: tuple[Roll, ...], highest: int) -> int:
    return sum(face <= highest for roll in rolls for face in roll.faces)
