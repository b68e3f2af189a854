"""The history of one empire or one tile."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign import names
from campaign.planet import Hex
from campaign.play.past_positions import Past, Transfer
from campaign.rules import campaign_totals, holdings
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import battle_text, map_selection

_MOST_NAMED = 8


@dataclass(frozen=True)
class History:
    title: str
    lines: tuple[str, ...]
    present: str = ""
    """What a tile is today."""
    empire: Empire | None = None
    """The empire whose history this is. A tile's history has none."""


def of_empire(position: Position, past: Past, empire: int) -> History:
    """How it began and how it has fought, and then a line for each turn in which tiles moved."""
    results = campaign_totals.results(position, empire)
    held = holdings.tiles(position, empire)
    if empire in past.territory[0]:
        began = f"Began with {names.counted(past.territory[0][empire], 'tile')}"
    else:
        joined = next(turn for turn, tiles in enumerate(past.territory) if empire in tiles)
        began = f"Joined in turn {joined}"
    lines = [
        f"{began}, and now holds {held}.",
        f"Won {results.won}, drew {results.drawn} and lost {results.lost}."
        if any(results)
        else "It has not fought yet.",
    ]
    moves = [each for each in past.transfers if empire in (each.loser, each.gainer)]
    for turn in sorted({each.turn for each in moves}):
        gained = [each for each in moves if each.turn == turn and each.gainer == empire]
        lost = [each for each in moves if each.turn == turn and each.loser == empire]
        parts = [
            f"{verb} {_tiles(some)}" for verb, some in (("gained", gained), ("lost", lost)) if some
        ]
        lines.append(f"Turn {turn}: {'; '.join(parts)}.")
    return History(position.name_of(empire), tuple(lines), empire=position.empires[empire])


def of_tile(position: Position, past: Past, place: Hex) -> History:
    """Its first owner, and then each battle for it and each change of hands."""
    moves = [each for each in past.transfers if each.tile == place]
    tile = position.planet[place]
    first = moves[0].loser if moves else tile.owner
    events = [
        (
            battle.settled or battle.turn,
            f"battle {battle.id}. {battle_text.outcome(position, battle)}",
        )
        for battle in position.battles.values()
        if battle.tile == place
    ]
    events += [(each.turn, f"passed to {_owner(position, each.gainer)}") for each in moves]
    events.sort(key=lambda each: each[0])
    lines = [f"Turn {turn}: {what}." for turn, what in events]
    lines = lines or ["It has never been fought over, or changed hands."]
    return History(
        tile.title,
        (f"At first it belonged to {_owner(position, first)}.", *lines),
        f"Now: {map_selection.tile_facts(position, tile)}",
    )


def _owner(position: Position, empire: int | None) -> str:
    return "nobody" if empire is None else position.name_of(empire)


def _tiles(moves: Sequence[Transfer]) -> str:
    few = len(moves) <= _MOST_NAMED
    return names.listed(each.tile for each in moves) if few else names.counted(len(moves), "tile")
