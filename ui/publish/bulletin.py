"""The gazette as text for a chat. No line starts with a user's words, so none is a command."""

from collections.abc import Iterable, Iterator

from campaign import names
from campaign.rules import muster
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui import wording
from ui.battle.sheet import chat
from ui.battle.sheet.model import Column, Line, Section, Sheet
from ui.people import words
from ui.publish.gazette import Gazette, career

# The page has all the rest.
_MOST_CHANGES = 30
_MOST_VETERANS = 5


def pieces(gazette: Gazette) -> list[str]:
    """Messages to post in turn, each short enough for any chat."""
    parts = {
        "Teams": _teams(gazette),
        "Standings": _standings(gazette),
        f"Results of turn {gazette.turn}": _results(gazette),
        f"On the map in turn {gazette.turn}": _first(
            _MOST_CHANGES, (f"• {change.sentence}." for change in gazette.changes)
        ),
        "Still to fight": _open_battles(gazette),
        "Roll of honour": _first(_MOST_VETERANS, _veterans(gazette)),
    }
    sections = tuple(
        Section(title, (Column(lines),))
        for title, texts in parts.items()
        if (lines := tuple(map(Line, texts)))
    )
    lead = " ".join(filter(None, (gazette.headline, gazette.deadline)))
    return chat.messages(Sheet(gazette.stage, lead and f"» {lead}", gazette.name, sections))


def _teams(gazette: Gazette) -> Iterator[str]:
    for team in gazette.teams:
        members = words.members(gazette.position, team)
        who = team.name if members == team.name else f"{team.name} ({members})"
        yield f"{names.ordinal(team.place)} {who}: {names.counted(team.tiles, 'tile')}"


def _standings(gazette: Gazette) -> Iterator[str]:
    for rank in gazette.ranks:
        row, empire = rank.standing, rank.standing.empire
        who = f"{empire.name} ({empire.played_by})" if empire.played_by else empire.name
        tiles = f"{names.counted(row.tiles, 'tile')} {rank.trend}".strip()
        facts = (tiles, rank.wins if row.wins else "", rank.presence)
        yield f"{names.ordinal(row.place)} {who}: {' · '.join(filter(None, facts))}"


def _results(gazette: Gazette) -> Iterator[str]:
    position = gazette.position
    for result in gazette.latest_results:
        battle = result.battle
        yield _billing(position, battle)
        yield " ".join((f"→ {result.headline}.", *result.details))
        if battle.story:
            yield f"“{names.tidy(battle.story)}”"


def _open_battles(gazette: Gazette) -> Iterator[str]:
    position = gazette.position
    for battle in position.open_battles():
        briefing = muster.briefing(position, battle)
        late = f" {wording.outcome(position, battle)}." if position.is_overdue(battle) else ""
        yield _billing(position, battle)
        yield f"→ {briefing.title}, {wording.limits(briefing)}.{late}"


def _billing(position: Position, battle: Battle) -> str:
    where, who = wording.place(position, battle), wording.sides(position, battle)
    return f"• Battle {battle.id}, {where}: {who}"


def _veterans(gazette: Gazette) -> Iterator[str]:
    for record in gazette.veterans:
        empire = gazette.position.name_of(record.army.empire)
        yield f"★ {record.unit.title} ({empire}): {wording.skills(record.unit)} · {career(record)}"


def _first(most: int, lines: Iterable[str]) -> list[str]:
    every = list(lines)
    return every if len(every) <= most else [*every[:most], f"…and {len(every) - most:,} more."]
