"""The campaign in words, shared by the window and the command line. No Qt."""

from collections import Counter

from campaign import names
from campaign.armies import Unit
from campaign.battle import Briefing, Report, Side, Total
from campaign.planet import Tile
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, CaptureRoll, Status


def signed(number: int) -> str:
    """A modifier, or a dash for none."""
    return f"{number:+,}".replace("-", "−") if number else "–"


def race(empire: Empire) -> str:
    return f"{empire.faction} ({empire.race})" if empire.faction else empire.race


def skills(unit: Unit) -> str:
    """A veteran's skills and honours; empty for any other unit."""
    copies = Counter(skill.name for skill in unit.distinctions)
    held = (name if number == 1 else f"{name} ×{number}" for name, number in copies.items())
    return ", ".join(held) or ("Veteran" if unit.veteran else "")


def total(amount: Total) -> str:
    """A building total without its working: ``22``, ``D6+5`` or ``2(D6+5)``."""
    if amount.value is not None:
        return f"{amount.value:,}"
    return amount.each if amount.buildings == 1 else f"{amount.buildings}({amount.each})"


def tile_facts(position: Position, tile: Tile) -> str:
    """Such as ``Forest · manufactorum · Sons of Veridian``."""
    owner = "unowned" if tile.owner is None else position.name_of(tile.owner)
    return " · ".join(
        [tile.terrain.capitalize(), *tile.features, *([] if tile.is_water else [owner])]
    )


def place(position: Position, battle: Battle) -> str:
    """The tile fought over, which the organiser may since have removed."""
    tile = position.planet.get(battle.tile)
    return tile.title if tile else str(battle.tile)


def sides(position: Position, battle: Battle) -> str:
    attackers, defenders = (
        names.listed(position.name_of(each.empire) for each in battle.participants(side))
        for side in Side
    )
    return f"{attackers} against {defenders or 'a garrison'}"


def limits(briefing: Briefing) -> str:
    attacker, defender = map(briefing.points, Side)
    if attacker == defender:
        return f"{attacker:,} points each"
    return f"{attacker:,} against {defender:,} points"


def outcome(position: Position, battle: Battle) -> str:
    """How a battle stands, in a few words."""
    if battle.status is Status.OPEN:
        if position.is_overdue(battle):
            return f"Overdue from turn {battle.turn}"
        if battle.moves:
            return f"In game turn {battle.game.turn}" if battle.game.turn else "Setting up"
        return "Open"
    if battle.status is Status.VOID:
        return "Void"
    if battle.winner is None:
        return "Draw"
    won = f"{position.name_of(battle.lead(battle.winner))} won"
    if battle.status is not Status.PLAYED:
        won += f" by {battle.status}"
    if battle.winner is Side.DEFENDER:
        return f"{won} and held the tile"
    return f"{won} and took the tile" if battle.captured else f"{won}, but did not take the tile"


def verdict(position: Position, battle: Battle, report: Report) -> str:
    """Such as ``Major victory for Iron Pact``."""
    if report.winner is None:
        return "A draw"
    winner = position.name_of(battle.lead(report.winner))
    return f"{(report.margin or 'victory').capitalize()} for {winner}"


def capture_sum(roll: CaptureRoll) -> str:
    """Such as ``4 + 2 − 1 shield = 5, needed 3``."""
    faces = " + ".join(map(str, roll.dice.faces))
    shields = "".join(f" {'+' if s.total > 0 else '−'} {abs(s.total)} shield" for s in roll.shields)
    return f"{faces}{shields} = {roll.total}, needed {roll.terms.target}".replace("-", "−")
