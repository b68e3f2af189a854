"""The panel in which an empire trains, if it did not do so straight after the battle."""

from PySide6.QtWidgets import QWidget

from ui.views.training_chances import RULE, TrainingBattle, TrainingChances
from ui.widgets.battle.training import training_card
from ui.widgets.layouts import card, column
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Prose, hint


def training_panel(campaign: OpenCampaign, empire: int) -> QWidget:
    shown = TrainingChances.of(campaign.position, empire)
    body = [_after(campaign, each, empire) for each in shown.rolled]
    if shown.trained_this_turn:
        body.append(hint(shown.refusal))
    elif shown.refusal:
        prospect = hint(shown.prospect) if shown.prospect else None
        body.append(card(Prose("Cannot train now", "strong"), Prose(shown.refusal), prospect))
    elif len(shown.available) > 1:
        body.append(Prose("Choose which army trains, and after which battle."))
    body += [_after(campaign, each, empire) for each in shown.available]
    return side_panel("Training", RULE, *body)


def _after(campaign: OpenCampaign, fought: TrainingBattle, empire: int) -> QWidget:
    return column(
        Prose(fought.army, "strong"),
        hint(fought.occasion),
        training_card(campaign, campaign.position.battles[fought.battle], empire),
        gap=3,
    )
