"""The panel when nothing is chosen: what to do next and what has just happened, or who won."""

from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import SetDeadline
from ui import theme
from ui.desk import Desk
from ui.map.focus import Aim, Focus
from ui.people import words
from ui.widgets.boxes import card, grid, grow, row, section
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.panel import framed
from ui.widgets.text import CENTRE, Icon, Prose, Text

_LATEST = 7
_DAYS_AHEAD = 92
_STEPS = (
    "Choose an empire in the standings. Its targets light up, with their capture chance.",
    "Click a target to read the briefing, and declare the attack.",
    "After the game, enter its result, train a veteran and expand.",
    "When all the games are in, end the turn.",
)


def panel(desk: Desk) -> QWidget:
    position = desk.position
    latest = [step.entry.title for step in reversed(desk.document.timeline.steps[-_LATEST:])]
    news = section("Latest", card(grid([Prose(title, "small")] for title in latest)))
    if position.header.victors:
        return _victory(desk, news)
    title = f"Turn {position.turn} of {position.settings.last_turn}"
    if not any(map(position.planet.territory, position.empires)):
        advice = Prose("Open the Editor, choose an empire under Owner, and paint its tiles.")
        return framed(title, "No empire owns a tile yet.", card(advice), news)
    steps = [
        row(Text(str(number), "figure", "accent", CENTRE), grow(Prose(step, "small")), gap=12)
        for number, step in enumerate(_STEPS, 1)
    ]
    return framed(
        title,
        "Battles can be declared and played in any order.",
        _deadline(desk),
        card(*steps),
        news,
    )


def _deadline(desk: Desk) -> QWidget:
    due = desk.position.header.deadline
    days = {date.today() + timedelta(ahead) for ahead in range(_DAYS_AHEAD)}
    offered = {day: words.day(day) for day in sorted(days | {due} if due else days)}
    picker: Picker[date | None] = Picker(
        "Deadline",
        {None: "None"} | offered,
        due,
        lambda day: day == due or desk.do(SetDeadline(day)),
    )
    return row(Text("Deadline", "small", "muted"), grow(picker))


def _victory(desk: Desk, news: QWidget) -> QWidget:
    position = desk.position
    victors = names.listed(map(position.name_of, position.header.victors))
    return framed(
        "Victory",
        f"The campaign ended with turn {position.turn}.",
        Prose(f"Won by {victors}", "title", "accent"),
        Button("The final screen", lambda: desk.map_wanted.emit(Focus(aim=Aim.END_TURN))),
        news,
        badge=Icon("trophy", theme.current().accent, 34),
    )
