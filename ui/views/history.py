"""Stories and corrections in words, shared by the window and the command line. No Qt."""

from collections import Counter
from collections.abc import Sequence

from campaign import names
from campaign.planet import Hex
from campaign.play.corrections.correction import OwnerChange, Preview
from campaign.play.past_positions import Past, Transfer
from campaign.rules import holdings
from campaign.rules.position import Position
from ui.views import wording

_MOST_NAMED = 8


def handover(position: Position, change: OwnerChange) -> str:
    now, corrected = _owner(position, change.now), _owner(position, change.corrected)
    return f"{change.tile} passes from {now} to {corrected}"


def proviso(preview: Preview) -> str:
    """What a preview takes for granted of dice that have yet to be rolled."""
    if sum(roll.purpose.endswith("Capture roll") for roll in preview.rolls) == 1:
        return "This is what follows if the capture roll succeeds"
    return "This is what follows if the dice still to be rolled fall well"


def empire_story(position: Position, past: Past, empire: int) -> list[str]:
    """A few sentences, and then a line for each turn in which its borders moved."""
    fought = [battle for battle in position.battles_of(empire) if battle.report]
    record = Counter(b.winner and b.winner is b.side_of(empire) for b in fought)
    held = holdings.tiles(position, empire)
    if empire in past.territory[0]:
        began = f"Began with {names.counted(past.territory[0][empire], 'tile')}"
    else:
        joined = next(turn for turn, tiles in enumerate(past.territory) if empire in tiles)
        began = f"Joined in turn {joined}"
    lines = [
        f"{began}, and now holds {held}.",
        f"Won {record[True]}, drew {record[None]} and lost {record[False]}."
        if fought
        else "Has yet to fight.",
    ]
    moves = [each for each in past.transfers if empire in (each.loser, each.gainer)]
    for turn in sorted({each.turn for each in moves}):
        gained = [each for each in moves if each.turn == turn and each.gainer == empire]
        lost = [each for each in moves if each.turn == turn and each.loser == empire]
        parts = [
            f"{verb} {_tiles(some)}" for verb, some in (("gained", gained), ("lost", lost)) if some
        ]
        lines.append(f"Turn {turn}: {'; '.join(parts)}.")
    return lines


def tile_story(position: Position, past: Past, place: Hex) -> list[str]:
    """Its first owner, and then each battle for it and each change of hands."""
    moves = [each for each in past.transfers if each.tile == place]
    first = moves[0].loser if moves else position.planet[place].owner
    told = [
        (battle.settled or battle.turn, f"battle {battle.id}. {wording.outcome(position, battle)}")
        for battle in position.battles.values()
        if battle.tile == place
    ]
    told += [(each.turn, f"passed to {_owner(position, each.gainer)}") for each in moves]
    told.sort(key=lambda each: each[0])
    lines = [f"Turn {turn}: {what}." for turn, what in told]
    return [
        f"At first it belonged to {_owner(position, first)}.",
        *(lines or ["It has never been fought over, or changed hands."]),
    ]


def _owner(position: Position, empire: int | None) -> str:
    return "nobody" if empire is None else position.name_of(empire)


def _tiles(moves: Sequence[Transfer]) -> str:
    few = len(moves) <= _MOST_NAMED
    return names.listed(each.tile for each in moves) if few else names.counted(len(moves), "tile")
