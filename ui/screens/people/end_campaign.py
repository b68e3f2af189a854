"""The card that says who would win if the campaign ended now, and ends it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.play.actions import EndCampaign
from ui.views.map_selection import MapMode, Selection
from ui.views.standings import TIE_RULE
from ui.views.victory import early_end_notes, how_it_is_won
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose, Text, hint


def end_campaign_card(campaign: OpenCampaign, close: Callable[[], object]) -> QWidget:
    position = campaign.position

    def end() -> None:
        if campaign.do(EndCampaign()):
            close()
            campaign.map_wanted.emit(Selection(mode=MapMode.END_TURN))

    return card(
        Text(f"If the campaign ends now, in turn {position.turn}", "strong"),
        Prose(how_it_is_won(position), "lead", "accent"),
        hint(" ".join([TIE_RULE, *early_end_notes(position)])),
        row(
            Button("End the campaign", end, "primary", refusal=EndCampaign().refusal(position)),
            Button("Keep playing", close),
            STRETCH,
            gap=6,
        ),
    )
