"""The campaign in words, shared by the window and the command line. No Qt."""

from collections import Counter
from collections.abc import Iterable

from campaign import names
from campaign.armies import Unit
from campaign.battle import Briefing, Report, Side, Total
from campaign.dice import Dice
from campaign.planet import Tile
from campaign.rules import capture
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture, CaptureRoll, Shield, Status, Training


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


def briefing_notes(briefing: Briefing) -> list[str]:
    """Why some bonuses are missing, or have nothing to act on."""
    forces = [briefing.force(side) for side in Side]
    notes = list(dict.fromkeys(force.barred for force in forces if force.barred))
    if not briefing.has_roll_offs and any(
        force.bonuses.first_turn or force.bonuses.deployment for force in forces
    ):
        notes.append(f"{briefing.title} has no roll-offs, so only points and reserves bonuses act.")
    return notes


def cover(shields: Iterable[Shield]) -> str:
    """What shields add to a roll, such as ``−4`` or ``−D3``. Empty if there are none."""
    dice = [Dice.parse(shield.strength) for shield in shields]
    fixed = sum(each.plus for each in dice if not each.number)
    parts = [str(each) for each in dice if each.number] + ([str(fixed)] if fixed else [])
    return "".join(parts).replace("-", "−")


def capture_need(terms: Capture) -> str:
    """Such as ``7+ on 2D6``, with any fixed shield taken into account."""
    strengths = [Dice.parse(shield.strength).fixed for shield in terms.shields]
    if None in strengths:
        return f"{terms.target}+ on {capture.DICE}{cover(terms.shields)}"
    return f"{terms.target - sum(filter(None, strengths))}+ on {capture.DICE}"


def capture_working(terms: Capture) -> list[str]:
    """Where a capture roll's target comes from, a line for each part."""
    reach = "at long range" if terms.long_range else "for a neighbouring tile"
    shields = (
        f"{cover([s]) or 0} for the shield generator at {s.generator}" for s in terms.shields
    )
    return [f"{terms.target}+ {reach}", *shields]


def capture_sum(roll: CaptureRoll) -> str:
    """Such as ``4 + 2 − 1 shield = 5, needed 3``."""
    faces = " + ".join(map(str, roll.dice.faces))
    shields = "".join(f" {'+' if s.total > 0 else '−'} {abs(s.total)} shield" for s in roll.shields)
    return f"{faces}{shields} = {roll.total}, needed {roll.terms.target}".replace("-", "−")


def training_sum(done: Training) -> str:
    """Such as ``3 + 1 for 2 bastions = 4, needed 4 in all``."""
    if not done.bonus:
        return f"Rolled {done.roll.total}, needed {done.target}"
    bastions = names.counted(done.bonus + 1, "bastion")
    result = done.roll.total + done.bonus
    return (
        f"{done.roll.total} + {done.bonus} for {bastions} = {result}, needed {done.target} in all"
    )
