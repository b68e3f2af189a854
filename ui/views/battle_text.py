"""A battle in a few words: where it is, who fights it and how it stands."""

from campaign import names
from campaign.battle import Briefing, Report, Side
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status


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


def players(position: Position, battle: Battle) -> str:
    """The sides by their players' names, or nothing if no empire has a player of another name."""
    teams = [[position.empire(each.empire) for each in battle.participants(side)] for side in Side]
    if not any(empire.played_by for team in teams for empire in team):
        return ""
    listed = (names.listed(each.player or each.name for each in team) for team in teams if team)
    return " against ".join(listed)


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


def side(position: Position, battle: Battle, which: Side) -> str:
    """Everyone on one side of a battle, with its lead first."""
    fighting = [position.name_of(each.empire) for each in battle.participants(which)]
    return names.listed(fighting) or position.name_of(None)
