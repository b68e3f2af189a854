"""Which attacks are legal, and the mission and briefing of each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction

from campaign import names
from campaign.battle import Briefing, Extra, Force, Mission
from campaign.errors import Illegal
from campaign.planet import Hex, Tile
from campaign.rules import (
    absences,
    active_effects,
    army_presence,
    bonuses,
    capture,
    holdings,
    seasons,
)
from campaign.rules.effects import EffectKind
from campaign.rules.place_kinds import ActiveEffect
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture, Status
from campaign.rules.settings import Settings
from campaign.value import Value


class Attack(Value, frozen=True):
    """An attack that is legal as things stand."""

    attacker: int
    defender: int | None
    tile: Hex
    mission: Mission
    planetstrike: bool = False
    capture: Capture | None = None

    @property
    def chance(self) -> Fraction:
        """The chance of taking the tile, given a win."""
        return capture.chance(self.capture)


def legal_attack(
    position: Position, attacker: int, place: Hex, *, planetstrike: bool = False
) -> Attack:
    """The attack on a tile, or a refusal that names the rule in its way."""
    require_attacks_left(position, attacker)
    tile = position.tile(place)
    _require_target(position, attacker, tile)
    if not planetstrike:
        return _ground_attack(position, attacker, tile)
    require_launch(position, attacker)
    return _planetstrike(position, attacker, tile)


def targets(
    position: Position, attacker: int, among: Iterable[Hex] | None = None
) -> Iterator[Attack]:
    """Every legal attack, or those on some tiles, the ground attack before the Planetstrike."""
    try:
        require_attacks_left(position, attacker)
    except Illegal:
        return
    launches = can_launch(position, attacker)
    for place in position.planet if among is None else among:
        tile = position.planet[place]
        with suppress(Illegal):
            _require_target(position, attacker, tile)
            with suppress(Illegal):
                yield _ground_attack(position, attacker, tile)
            if launches:
                yield _planetstrike(position, attacker, tile)


def attacks_left(position: Position, empire: int) -> int:
    declared = len(position.attacks_in(position.turn, empire))
    return max(0, position.settings.attacks_per_turn - declared)


def require_attacks_left(position: Position, empire: int) -> None:
    position.require_running()
    absences.require_present(position, empire)
    name = position.name_of(empire)
    if not attacks_left(position, empire):
        most = names.counted(position.settings.attacks_per_turn, "attack")
        raise Illegal(f"An empire declares at most {most} a turn, and {name} has no more.")


def require_launch(position: Position, empire: int) -> None:
    """Refuse unless an empire can launch a Planetstrike at all."""
    name = position.name_of(empire)
    if not holdings.count(position, empire, EffectKind.LAUNCH):
        raise Illegal(f"A Planetstrike {holdings.lacks(position, empire, EffectKind.LAUNCH)}.")
    rest = position.settings.planetstrike_rest
    for turn in range(position.turn, position.turn - rest - 1, -1) if rest else ():
        if any(battle.planetstrike for battle in position.attacks_in(turn, empire)):
            raise Illegal(
                f"An empire rests {names.counted(rest, 'turn')} between Planetstrikes: "
                f"{name} can launch its next in turn {turn + rest + 1}."
            )
    if to_play := battles_to_earn_a_planetstrike(position, empire):
        cost = names.counted(position.settings.planetstrike_battles, "battle")
        raise Illegal(
            f"A Planetstrike is earned by playing {cost}, and {name} has {to_play:,} still to play."
        )


def can_launch(position: Position, empire: int) -> bool:
    try:
        require_launch(position, empire)
    except Illegal:
        return False
    return True


def battles_to_earn_a_planetstrike(position: Position, empire: int) -> int:
    """How many more battles an empire must play. Its own last Planetstrike is not one of them."""
    cost = position.settings.planetstrike_battles
    if not cost:
        return 0
    battles = [each for each in position.battles_of(empire) if each.status is not Status.VOID]
    strikes = [(b.turn, b.id) for b in battles if b.planetstrike and b.attacker == empire]
    last = max(strikes, default=(0, 0))
    since = sum(
        (battle.settled or 0, battle.id) > last
        for battle in battles
        if battle.status is Status.PLAYED and (battle.turn, battle.id) not in strikes
    )
    return max(0, cost - since)


def require_no_open_battle(position: Position, place: Hex) -> None:
    if battle := position.open_battle_at(place):
        raise Illegal(
            f"{place} is under attack in battle {battle.id}, "
            "and a tile is the target of one open battle at a time."
        )


def within_range(position: Position, empire: int, place: Hex) -> Capture:
    """The capture terms for a tile, unless it is out of range."""
    terms = capture.terms(position, empire, place)
    if terms.long_range and not position.settings.long_range and holdings.tiles(position, empire):
        raise Illegal(
            f"Long-range attacks are switched off, and {place} does not neighbour "
            f"a tile of {position.name_of(empire)}."
        )
    return terms


def briefing(position: Position, attack: Attack, base_points: int | None = None) -> Briefing:
    """The briefing for an attack, with any dice in its totals still to be rolled."""
    attacker_barred, defender_barred = _reasons_for_no_bonuses(position, attack)
    attacker = _force(position, attack.attacker, attack.defender).but(
        barred=attacker_barred, extras=_extras(position, attack, attack.attacker)
    )
    defender = _force(position, attack.defender, attack.attacker).but(
        barred=defender_barred, extras=_extras(position, attack, attack.defender)
    )
    points = base_points or seasons.base_points(position)
    preview = Briefing(attack.mission, position.settings.system, points, attacker, defender)
    return bonuses.compare(preview, position.rules)


def stronghold(tile: Tile) -> str:
    """What stands at the centre of the table, if a battle for the tile is a Stronghold."""
    return tile.building or tile.site or "stronghold"


def voided_before(position: Position, attack: Attack) -> Battle | None:
    """The same attack, voided earlier in this turn. Declaring it again keeps its dice."""
    for battle in reversed(position.settled_this_turn(Status.VOID, attack.attacker)):
        same = (battle.attacker, battle.defender, battle.tile)
        if same == (attack.attacker, attack.defender, attack.tile):
            return battle
    return None


def _require_target(position: Position, attacker: int, tile: Tile) -> None:
    if tile.is_water:
        raise Illegal(f"{tile.hex} is water, which is never attacked.")
    if tile.owner == attacker:
        owner = position.name_of(attacker)
        raise Illegal(f"An attack names an enemy tile, and {tile.hex} belongs to {owner} already.")
    if tile.owner is None and not active_effects.fortress(position, tile):
        raise Illegal(
            f"An attack names an enemy tile, and nobody owns {tile.hex}: it is claimed instead."
        )
    if tile.owner is not None:
        absences.require_opponents(position, attacker, tile.owner)
        absences.require_present(position, tile.owner)
    require_no_open_battle(position, tile.hex)


def _ground_attack(position: Position, attacker: int, tile: Tile) -> Attack:
    place = tile.hex
    if marching := position.settings.marching:
        army_presence.attacker(position, attacker, place, planetstrike=False)
    if fortress := active_effects.fortress(position, tile):
        if not (marching or position.planet.borders(place, attacker)):
            raise Illegal(
                f"{names.capitalised(fortress)} can only be assaulted from a neighbouring tile, "
                f"and {position.name_of(attacker)} has none beside {place}."
            )
        return Attack(attacker, tile.owner, place, _mission(position, tile, Mission.HIVE_ASSAULT))
    terms = (capture.terms if marching else within_range)(position, attacker, place)
    mission = _mission(position, tile, Mission.ENGAGEMENT)
    return Attack(attacker, tile.owner, place, mission, capture=terms)


def require_landing_site(position: Position, tile: Tile) -> None:
    for effect, source, *_ in active_effects.on_tile(position, tile):
        if effect.effect in (EffectKind.NO_PLANETSTRIKE, EffectKind.FORTRESS):
            raise Illegal(
                f"A Planetstrike cannot land on {names.a(source)}, and {tile.hex} is one."
            )


def _planetstrike(position: Position, attacker: int, tile: Tile) -> Attack:
    if position.settings.marching:
        army_presence.attacker(position, attacker, tile.hex, planetstrike=True)
    require_landing_site(position, tile)
    mission = _mission(position, tile, Mission.PLANETFALL)
    return Attack(attacker, tile.owner, tile.hex, mission, planetstrike=True)


def _mission(position: Position, tile: Tile, usual: Mission) -> Mission:
    chosen = _mission_effect(position, tile, planetstrike=usual is Mission.PLANETFALL)
    return (chosen and chosen.effect.mission) or usual


def _mission_effect(position: Position, tile: Tile, *, planetstrike: bool) -> ActiveEffect | None:
    """The first that fits decides: the site's, then the building's, then the terrain's."""
    for each in active_effects.on_tile(position, tile):
        if each.effect.mission and (planetstrike or not each.effect.planetstrike_only):
            return each._replace(tile=tile.hex)
    return None


def _reasons_for_no_bonuses(position: Position, attack: Attack) -> tuple[str, str]:
    """Why the attacker and the defender have no bonuses. A side that has them gets no text."""
    if attack.defender is None:
        return ("Against a garrison, neither side has bonuses.",) * 2
    return planetstrike_refusals(position.settings) if attack.planetstrike else ("", "")


def planetstrike_refusals(settings: Settings) -> tuple[str, str]:
    if settings.planetstrike_defender_bonuses:
        return "A Planetstrike's attacker gets no power or manufactorum bonus.", ""
    return ("In a Planetstrike, neither side has bonuses.",) * 2


def _extras(position: Position, attack: Attack, empire: int | None) -> tuple[Extra, ...]:
    found = active_effects.in_battle(position, empire, attack.tile)
    # A Planetstrike on a building is a Stronghold as a matter of course, and needs no line.
    usual = attack.planetstrike and attack.mission is Mission.STRONGHOLD
    if empire == attack.defender and not usual:
        tile = position.planet[attack.tile]
        found += filter(None, [_mission_effect(position, tile, planetstrike=attack.planetstrike)])
    return tuple(map(bonuses.extra, found))


def _force(position: Position, empire: int | None, opponent: int | None) -> Force:
    if empire is None:
        return Force(position.name_of(None))
    own_tiles = holdings.tiles(position, empire)
    their_tiles = own_tiles if opponent is None else holdings.tiles(position, opponent)
    return Force(
        position.name_of(empire),
        position.empires[empire].race,
        holdings.power(position, empire),
        holdings.manufactorum(position, empire),
        underdog_points=bonuses.underdog_points(own_tiles, their_tiles, position.rules),
    )
