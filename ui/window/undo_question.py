"""Undo, which asks first if it would take back what a player did."""

from PySide6.QtWidgets import QWidget

from ui.views import log_rows
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.question import ask


def undo(parent: QWidget, campaign: OpenCampaign) -> None:
    timeline = campaign.document.timeline
    entry = timeline.undoable
    if entry is None or entry.actor is None:
        campaign.undo()
        return

    def undo_if_still_last() -> None:
        if timeline.undoable is entry:
            campaign.undo()
        else:
            latest = log_rows.signed(timeline.state, timeline.entries[-1])
            lines = ["Nothing was undone, because this happened while you were asked:", latest]
            campaign.warning.emit(lines, None)

    ask(
        parent,
        f"Undo what {log_rows.who(timeline.state, entry)} did?",
        entry.title,
        "To take back something earlier and keep this, void the battle or correct its result.",
        yes="Undo it",
        no="Keep it",
        then=undo_if_still_last,
    )
