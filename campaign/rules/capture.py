"""Shields and the capture roll."""

from fractions import Fraction

from campaign.dice import Dice, Roller, Throw, odds
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.rules import absences, active_effects
from campaign.rules.effects import GRID, Effect, EffectKind
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture, CaptureRoll, Shield

DICE = "2D6"


def shields(position: Position, place: Hex) -> tuple[Shield, ...]:
    """A shield covers its own tile, and those of its owner and their team-mates around it.

    Different shields add up. Those that are alike do so only if the settings say that they do.
    """
    tile = position.planet[place]
    alike: dict[Effect, dict[int, list[Shield]]] = {}
    for each in (tile, *position.planet.neighbours(place)):
        for effect, source, *_ in active_effects.on_tile(position, each):
            if effect.effect is not EffectKind.SHIELD or each.owner is None:
                continue
            if each.owner == tile.owner or absences.team_mates(position, each.owner, tile.owner):
                race = position.race_of(each.owner)
                strength = effect.shield_strength(own_tile=each is tile)
                if strength == "0":
                    continue
                if strength == GRID:
                    strength = race.shield if each is tile else race.shield_nearby
                by_owner = alike.setdefault(effect, {})
                by_owner.setdefault(each.owner, []).append(Shield(each.hex, strength, source))
    if position.settings.shields_add_up:
        return tuple(s for by_owner in alike.values() for found in by_owner.values() for s in found)
    # Each empire offers one, the tile's own before a neighbour's, and the strongest applies.
    return tuple(
        min((found[0] for found in by_owner.values()), key=lambda s: Dice.parse(s.strength).mean)
        for by_owner in alike.values()
    )


def shield_cover(position: Position) -> dict[Hex, tuple[Shield, ...]]:
    """Every tile that a shield covers, with its shields."""
    planet = position.planet
    generators = {
        at for at, tile in planet.items() if active_effects.find(position, tile, EffectKind.SHIELD)
    }
    in_range = sorted(generators | planet.beside(generators))
    return {place: found for place in in_range if (found := shields(position, place))}


def terms(position: Position, empire: int, place: Hex) -> Capture:
    """What `empire` would need to take the tile at `place`."""
    settings = position.settings
    long_range = not position.planet.borders(place, empire)
    target = settings.long_range_capture_target if long_range else settings.capture_target
    return Capture(target, long_range, shields(position, place))


def chance(capture: Capture | None) -> Fraction:
    """The chance that a win takes the tile. With no roll to make, it is certain.

    >>> chance(Capture(3, shields=(Shield(Hex(0, 1), "-4"),)))
    Fraction(7, 12)
    """
    if capture is None:
        return Fraction(1)
    return odds.at_least(capture.target, DICE, *(shield.strength for shield in capture.shields))


def roll(capture: Capture, roller: Roller) -> CaptureRoll:
    """Roll 2D6 and then each shield. There is no automatic success or failure."""
    dice = roller.roll(DICE, "Capture roll")
    rolls = tuple(roller.roll(s.strength, f"Shield at {s.generator}") for s in capture.shields)
    result = CaptureRoll(capture, dice, rolls, success=False)
    return result.but(success=result.total >= capture.target)


def throws(capture: Capture) -> tuple[Throw, ...]:
    """The dice that `roll` calls for."""
    trial = roll(capture, Roller())
    return tuple(Throw(r.purpose, r.expression) for r in (trial.dice, *trial.shields) if r.faces)


def reassigned(position: Position, battle: Battle) -> bool:
    """Whether the organiser has given a battle's tile to a third party since it was declared."""
    moved = position.planet[battle.tile].owner not in (battle.attacker, battle.defender)
    return moved and not position.header.one_off


def at_stake(position: Position, battle: Battle, take_anyway: bool | None) -> bool:
    """A win takes the tile only from the declared defender, unless the organiser says so."""
    owner = position.planet[battle.tile].owner
    if not reassigned(position, battle):
        return owner == battle.defender
    if take_anyway is None:
        raise Illegal(
            f"{battle.tile} has passed to {'nobody' if owner is None else position.name_of(owner)} "
            "since the attack was declared: say whether the win still takes it."
        )
    return take_anyway


def attempt(
    position: Position, battle: Battle, roller: Roller, take_anyway: bool | None
) -> tuple[CaptureRoll | None, bool]:
    """A winning attacker's roll, if there is one to make, and whether the tile is taken."""
    if not at_stake(position, battle, take_anyway):
        return None, False
    made = roll(battle.capture, roller) if battle.capture else None
    return made, made is None or made.success
