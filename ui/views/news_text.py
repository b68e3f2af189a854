"""The news as text for a chat. No line starts with a user's words, so none is a command."""

from collections.abc import Iterable, Iterator

from campaign import names
from campaign.rules import fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import people, wording
from ui.views.battle_sheet import chat_text
from ui.views.battle_sheet.model import Column, Line, Section, Sheet
from ui.views.news import News, career

# The page has all the rest.
_MOST_CHANGES = 30
_MOST_VETERANS = 5


def pieces(news: News) -> list[str]:
    """Messages to post in turn, each short enough for any chat."""
    parts = {
        "Teams": _teams(news),
        "Standings": _standings(news),
        f"Results of turn {news.turn}": _results(news),
        f"On the map in turn {news.turn}": _first(
            _MOST_CHANGES, (f"• {change.sentence}." for change in news.changes)
        ),
        "Still to fight": _open_battles(news),
        "Roll of honour": _first(_MOST_VETERANS, _veterans(news)),
    }
    sections = tuple(
        Section(title, (Column(lines),))
        for title, texts in parts.items()
        if (lines := tuple(map(Line, texts)))
    )
    lead = " ".join(filter(None, (news.headline, news.deadline)))
    return chat_text.messages(Sheet(news.stage, lead and f"» {lead}", news.name, sections))


def _teams(news: News) -> Iterator[str]:
    for team in news.teams:
        members = people.members(news.position, team)
        who = team.name if members == team.name else f"{team.name} ({members})"
        yield f"{names.ordinal(team.place)} {who}: {names.counted(team.tiles, 'tile')}"


def _standings(news: News) -> Iterator[str]:
    for rank in news.ranks:
        row, empire = rank.standing, rank.standing.empire
        who = f"{empire.name} ({empire.played_by})" if empire.played_by else empire.name
        tiles = f"{names.counted(row.tiles, 'tile')} {rank.trend}".strip()
        facts = (tiles, rank.wins if row.wins else "", rank.presence)
        yield f"{names.ordinal(row.place)} {who}: {' · '.join(filter(None, facts))}"


def _results(news: News) -> Iterator[str]:
    position = news.position
    for result in news.latest_results:
        battle = result.battle
        yield _billing(position, battle)
        yield " ".join((f"→ {result.headline}.", *result.details))
        if battle.story:
            yield f"“{names.tidy(battle.story)}”"


def _open_battles(news: News) -> Iterator[str]:
    position = news.position
    for battle in position.open_battles():
        briefing = fielded_armies.briefing(position, battle)
        late = f" {wording.outcome(position, battle)}." if position.is_overdue(battle) else ""
        yield _billing(position, battle)
        yield f"→ {briefing.title}, {wording.limits(briefing)}.{late}"


def _billing(position: Position, battle: Battle) -> str:
    where, who = wording.place(position, battle), wording.sides(position, battle)
    return f"• Battle {battle.id}, {where}: {who}"


def _veterans(news: News) -> Iterator[str]:
    for record in news.veterans:
        empire = news.position.name_of(record.army.empire)
        yield f"★ {record.unit.title} ({empire}): {wording.skills(record.unit)} · {career(record)}"


def _first(most: int, lines: Iterable[str]) -> list[str]:
    every = list(lines)
    return every if len(every) <= most else [*every[:most], f"…and {len(every) - most:,} more."]
