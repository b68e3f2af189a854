"""The steps by which a detachment fires: artillery, smoke rounds, and from a dug-in position."""

from fractions import Fraction

from campaign import limits, names
from campaign.armies.formation import Stat
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import observers, unit_dice
from campaign.battle.epic_40000.artillery import ArtilleryAttack, Sight, artillery_fire
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    TurnAction,
    on_table,
    require_attack_unused,
    require_option,
    require_order,
    rules_of,
    scenario_of,
    with_blast_markers,
    with_detachment,
)
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import EpicRules, Option
from campaign.battle.side import Side
from campaign.dice import Roller, odds
from campaign.errors import Illegal, Invalid

MOST_CLOUDS = 60
ARTILLERY, SMOKE, DIGGING_IN = "artillery", "smoke", "digging in"


def _firepower(printed: int, firers: Detachment | None, observer: int) -> tuple[int, list[str]]:
    """The firepower after the firers' upgrades, and the lines that explain it.

    `observer` is the firepower of their own observer, which is left out if he has already acted.
    """
    if not 1 <= printed <= limits.POINTS:
        raise Invalid(f"Firepower is from 1 to {limits.POINTS:,}.")
    upgrades = firers.formation.upgrades if firers else ()
    more = [(each.name, each.modifiers.get(Stat.FIREPOWER, 0)) for each in upgrades]
    firepower = printed + sum(fp for _, fp in more)
    lines = [f"{name}: {fp:+} FP." for name, fp in more if fp]
    if firers and observers.has_acted(firers) and observer > 0:
        firepower -= observer
        lines.append(f"The observer's own {observer} FP is left out.")
    if firers and firers.smoke_rounds:
        smoking = names.counted(firers.smoke_rounds, "unit")
        lines.append(f"Leave out the firepower of the {smoking} that fired smoke.")
    return firepower, lines


class FireArtillery(EpicStep, frozen=True, tag="e40k-artillery"):
    """Fire a detachment's artillery.

    `key`, `target` and `observer` are keys of detachments, or None for one that is not listed.
    """

    side: Side
    firepower: int
    """The firepower as printed, before battle honours."""
    printed_range: int
    distance: float
    sight: Sight
    key: int | None = None
    blast_markers: int = 0
    """The blast markers on the firers. This is used only for firers that are not listed."""
    target: int | None = None
    observer: int | None = None
    observer_firepower: int = 0
    """The firepower of an observer among the firers. It is left out if he has spotted or called."""
    hit: bool = False
    preparatory: bool = False

    def salvo(self, briefing: Briefing, game: EpicGame) -> ArtilleryAttack:
        """Work out the attack without making it, or raise a `Refusal`."""
        return self._aimed(briefing, game)[0]

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        salvo, game = self._aimed(briefing, game)
        who, lines = briefing.force(self.side).name, salvo.working
        if self.key is not None:
            firers = on_table(briefing, game, self.side, self.key)
            who, game = firers.name, with_detachment(game, firers.having(TurnAction.FIRED))
        if self.target is not None:
            count = salvo.blast_markers if self.hit or not salvo.needs_hit else 0
            said, game = with_blast_markers(briefing, game, self.side.other, self.target, count)
            lines = (said,)
        when = " in the preparatory bombardment" if self.preparatory else ""
        answer = f"{who}: {salvo.fire} at {salvo.firepower} FP{when}"
        return answer, game.but(working=Working(ARTILLERY, answer, lines))

    def _aimed(self, briefing: Briefing, game: EpicGame) -> tuple[ArtilleryAttack, EpicGame]:
        if self.key is not None:
            require_attack_unused(game, on_table(briefing, game, self.side, self.key))
        if self.sight is Sight.OBSERVER and self.observer is not None:
            game = observers.spotting(briefing, game, self.side, self.observer, self.key)
        firers = None if self.key is None else on_table(briefing, game, self.side, self.key)
        firepower, lines = _firepower(self.firepower, firers, self.observer_firepower)
        if firers and TurnAction.HOLDING in firers.deeds:
            raise Illegal(f"{firers.name} cannot fire while holding fire for a charge.")
        markers = firers.blast_markers if firers else self.blast_markers
        rules = rules_of(briefing).artillery
        salvo = artillery_fire(
            firepower, markers, self.printed_range, self.distance, self.sight, rules
        )
        return salvo._replace(working=(*lines, *salvo.working)), game


class FireSmoke(EpicStep, frozen=True, tag="e40k-smoke"):
    side: Side
    rounds: int
    key: int | None = None

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if not 1 <= self.rounds <= MOST_CLOUDS - game.clouds:
            raise Invalid(f"Fire at least one round. The limit is {MOST_CLOUDS} clouds at once.")
        who = briefing.force(self.side).name
        if self.key is not None:
            firers = on_table(briefing, game, self.side, self.key)
            who, fired = firers.name, firers.smoke_rounds + self.rounds
            if not firers.may_have("smoke"):
                raise Illegal(f"{who} did not buy smoke rounds.")
            require_order(firers, Order.SPECIAL, "Smoke rounds are fired")
            if TurnAction.FIRED in firers.deeds:
                raise Illegal(f"Smoke takes the place of an attack, and {who} fired already.")
            if fired > firers.strength:
                left = names.counted(max(0, firers.strength - firers.smoke_rounds), "round")
                raise Illegal(f"Each unit fires one smoke round: {left} left for {who}.")
            require_attack_unused(game, firers)
            game = with_detachment(game, firers.but(smoke_rounds=fired))
        answer = f"{who} fired {names.counted(self.rounds, 'smoke round')}"
        return answer, game.but(clouds=game.clouds + self.rounds, working=Working(SMOKE, answer))


def chance_to_clear(rules: EpicRules) -> Fraction:
    """The chance that one smoke cloud clears in a rally phase."""
    return odds.at_least(rules.smoke.clears_on, "D6")


class ClearSmoke(EpicStep, frozen=True, tag="e40k-clear-smoke"):
    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if not game.clouds:
            raise Illegal("There is no smoke on the table.")
        if game.smoke_rolled:
            raise Illegal("Smoke is rolled for once a turn, in the rally phase.")
        needed = rules_of(briefing).smoke.clears_on
        rolls = unit_dice.roll_for_each_unit(roller, game.clouds, "A die for each cloud")
        faces = (face for roll in rolls for face in roll.faces)
        cleared = [number for number, face in enumerate(faces, 1) if face >= needed]
        answer = f"Smoke: {len(cleared)} of {names.counted(game.clouds, 'cloud')} cleared"
        lines = (f"From left to right, take away number {names.listed(cleared)}.",)
        working = Working(SMOKE, answer, lines if cleared else (), rolls)
        return answer, game.but(
            clouds=game.clouds - len(cleared), smoke_rolled=True, working=working
        )


class HoldFire(EpicStep, frozen=True, tag="e40k-hold-fire"):
    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.DIGGING_IN)
        found = on_table(briefing, game, self.side, self.key)
        require_order(found, Order.OVERWATCH, "Fire is held")
        require_attack_unused(game, found)
        if TurnAction.HOLDING in found.deeds:
            raise Illegal(f"Fire is already being held by {found.name}.")
        held = with_detachment(game, found.having(TurnAction.HOLDING))
        return f"{found.name} dug in and held fire", held


class ShootChargers(EpicStep, frozen=True, tag="e40k-shoot-chargers"):
    side: Side
    firepower: int
    key: int | None = None
    observer_firepower: int = 0

    def volley(self, briefing: Briefing, game: EpicGame) -> tuple[int, tuple[str, ...]]:
        """The firepower with which a dug-in detachment meets a charge, and its working."""
        require_option(game, Option.DIGGING_IN)
        firers = None if self.key is None else on_table(briefing, game, self.side, self.key)
        firepower, lines = _firepower(self.firepower, firers, self.observer_firepower)
        if firers and firers.blast_markers:
            firepower -= firers.blast_markers
            lines.append(f"Its own blast markers: −{firers.blast_markers} FP.")
        firepower, setting = max(0, firepower), scenario_of(briefing).dug_in_fire
        result = int(firepower * setting.share)
        if setting.share < 1:
            lines.append(f"{setting} of {firepower} FP, rounded down, is {result}.")
        return result, tuple(lines)

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        firepower, lines = self.volley(briefing, game)
        who = briefing.force(self.side).name
        if self.key is not None:
            firers = on_table(briefing, game, self.side, self.key)
            if TurnAction.HOLDING not in firers.deeds:
                raise Illegal(f"{firers.name} may shoot chargers only after holding fire.")
            deeds = tuple(
                TurnAction.FIRED if deed is TurnAction.HOLDING else deed for deed in firers.deeds
            )
            who, game = firers.name, with_detachment(game, firers.but(deeds=deeds))
        answer = f"{who} shot the chargers at {firepower} FP, with no re-rolls"
        return answer, game.but(working=Working(DIGGING_IN, answer, lines))
