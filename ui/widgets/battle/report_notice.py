"""The line that says that players have reported a battle, and leads to their reports."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.views import player_reports
from ui.widgets.buttons import Button
from ui.widgets.layouts import grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose


def report_notice(campaign: OpenCampaign, number: int) -> QWidget | None:
    notice = player_reports.notice(campaign.position, campaign.position.battles[number])
    if not notice:
        return None
    review = partial(campaign.reports_wanted.emit, number)
    name = f"Review what was reported of battle {number}"
    return row(
        grow(Prose(notice, tone="accent")), Button("Review", review, name=name, compact=True)
    )
