"""The news as text for a chat.

No line starts with words that a user typed, so a chat cannot take any line for a command.
"""

from collections.abc import Iterable, Iterator

from campaign import names
from ui.views.battle_sheet import chat_text
from ui.views.battle_sheet.model import Column, Line, Section, Sheet
from ui.views.news import News, OpenBattle, Result
from ui.views.owed import PlayerOwed
from ui.views.punctuation import dotted

# The web page lists them all.
_MOST_CHANGES = 30
_MOST_VETERANS = 5


def chat_messages(news: News) -> list[str]:
    """The messages to post one after another. Each is short enough for any chat."""
    changes = (f"• {change.sentence}." for change in news.changes)
    parts = {
        "Teams": _teams(news),
        "Standings": _standings(news),
        "Corrections": (f"• {correction}." for correction in news.corrections),
        f"Results of turn {news.turn}": _results(news),
        f"On the map in turn {news.turn}": _at_most(_MOST_CHANGES, changes),
        "Events and spoils": _at_most(_MOST_CHANGES, (f"• {e.sentence}" for e in news.events)),
        "Still to fight": _open_battles(news),
        "Still owed": _owed(news.owed),
        "Roll of honour": _at_most(_MOST_VETERANS, _veterans(news)),
        "What happens next": (f"• {step}" for step in news.next_steps),
    }
    sections = tuple(
        Section(title, (Column(lines),))
        for title, texts in parts.items()
        if (lines := tuple(map(Line, texts)))
    )
    standings = news.standings
    lead = f"{standings.headline} {standings.deadline_sentence}".strip()
    sheet = Sheet(standings.turn_title, lead and f"» {lead}", standings.name, sections)
    return chat_text.messages(sheet)


def owed_text(turn: int, owed: Iterable[PlayerOwed]) -> str:
    """What players are owed, as a message of its own."""
    lines = (f"STILL OWED IN TURN {turn}", *_owed(owed))
    return "\n".join(map(chat_text.inert, lines))


def _owed(owed: Iterable[PlayerOwed]) -> Iterator[str]:
    return (f"• {player.sentence}" for player in owed)


def _teams(news: News) -> Iterator[str]:
    for team in news.standings.teams:
        who = f"{team.name} ({team.members})" if team.members else team.name
        yield f"{team.ordinal} {who}: {team.tiles_text}"


def _standings(news: News) -> Iterator[str]:
    for row in news.standings.rows:
        empire = row.empire
        who = f"{empire.name} ({empire.played_by})" if empire.played_by else empire.name
        tiles = f"{names.counted(row.tiles, 'tile')} {row.trend}".strip()
        facts = dotted(tiles, row.wins and row.wins_text, row.absence)
        yield f"{names.ordinal(row.place)} {who}: {facts}"


def _results(news: News) -> Iterator[str]:
    for result in news.latest_results:
        yield _heading(result)
        yield " ".join((f"→ {result.headline}.", *result.details))
        if result.story:
            yield f"“{names.tidy(result.story)}”"


def _open_battles(news: News) -> Iterator[str]:
    for battle in news.open_battles:
        late = f" {battle.state}." if battle.overdue else ""
        yield _heading(battle)
        yield f"→ {battle.mission}, {battle.limits}.{late}"


def _heading(battle: OpenBattle | Result) -> str:
    players = battle.players and f" ({battle.players})"
    return f"• Battle {battle.number}, {battle.place}: {battle.sides}{players}"


def _veterans(news: News) -> Iterator[str]:
    for veteran in news.veterans:
        facts = dotted(veteran.skill_names, veteran.service)
        yield f"★ {veteran.unit.title} ({veteran.empire.name}): {facts}"


def _at_most(most: int, lines: Iterable[str]) -> list[str]:
    every = list(lines)
    return every if len(every) <= most else [*every[:most], f"…and {len(every) - most:,} more."]
