"""The seasons into which a campaign's turns fall, and its finale."""

from campaign.rules.position import Position


def season(position: Position) -> int | None:
    """The present season, counted from 1, or None in a campaign without seasons."""
    length = position.settings.turns_per_season
    return (position.turn - 1) // length + 1 if length else None


def next_season_begins(position: Position) -> int:
    """The first turn of the next season. Without seasons, it is the next turn."""
    present = season(position)
    return present * position.settings.turns_per_season + 1 if present else position.turn + 1


def is_finale(position: Position) -> bool:
    settings = position.settings
    return bool(settings.finale_points) and position.turn >= settings.last_turn


def base_points(position: Position) -> int:
    """The usual size of a battle that is declared in this turn."""
    settings = position.settings
    return settings.finale_points if is_finale(position) else settings.base_points
