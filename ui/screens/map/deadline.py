"""The turn's deadline: the control that sets it, and the line that counts down to it."""

from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from campaign.play.actions import SetDeadline
from ui.views import people
from ui.widgets.fields import Picker
from ui.widgets.layouts import grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose, Text

_DAYS_AHEAD = 92


def picker(campaign: OpenCampaign) -> QWidget:
    deadline = campaign.position.header.deadline
    days = {date.today() + timedelta(ahead) for ahead in range(_DAYS_AHEAD)}
    offered = {day: people.day(day) for day in sorted(days | {deadline} if deadline else days)}
    picker: Picker[date | None] = Picker(
        "Deadline",
        {None: "None"} | offered,
        deadline,
        lambda day: day == deadline or campaign.do(SetDeadline(day)),
    )
    return row(Text("Deadline", "small", "muted"), grow(picker))


def days_left(campaign: OpenCampaign) -> QWidget | None:
    header, today = campaign.position.header, date.today()
    if header.deadline is None or header.victors:
        return None
    late = header.deadline < today
    return Prose(people.deadline(header.deadline, today), "small", "bad" if late else "accent")
