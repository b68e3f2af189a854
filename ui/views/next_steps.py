"""What happens next in a campaign, as the end of its news."""

from collections.abc import Iterator

from campaign import names
from campaign.rules.position import Position
from ui.views import people
from ui.views.marching import Waiting


def next_steps(position: Position) -> Iterator[str]:
    if position.header.victors:
        return
    turn, day = position.turn, position.header.deadline
    if battles := [each.id for each in position.open_battles() if not each.player_reports]:
        yield f"Fight and report {_numbered(battles)}."
    if battles := [each.id for each in position.open_battles() if len(each.player_reports) == 1]:
        yield f"Confirm or dispute what your opponent reported of {_numbered(battles)}."
    if waiting := Waiting.of(position):
        yield f"{waiting.title}. {waiting.sentence}"
    yield f"If you still have an attack to make in turn {turn}, declare it."
    when = f"on {people.long_day(day)}" if day else "when the organiser ends it"
    last = turn >= position.settings.last_turn
    yield f"The turn ends {when}. " + ("It is the last." if last else f"Turn {turn + 1} follows.")


def _numbered(battles: list[int]) -> str:
    return f"battle{'s' if battles[1:] else ''} {names.listed(battles)}"
