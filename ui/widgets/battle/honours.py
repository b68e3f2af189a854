"""Battle honours after a battle: what became of them, and the choice of a list."""

from PySide6.QtWidgets import QWidget

from campaign.armies import Unit
from campaign.armies.formation import Faction
from campaign.play.actions import ChooseHonourList
from campaign.rules import honours
from campaign.rules.honours_kept import HonourOutcome
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views.honours_kept import OUTCOMES, DetachmentHonours, honours_kept
from ui.widgets import fields
from ui.widgets.dice import dice_row
from ui.widgets.layouts import card, column, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Name, Prose, Text, Tone, hint

_TONES: dict[HonourOutcome, Tone] = {HonourOutcome.LOST: "bad", HonourOutcome.UNSURE: "accent"}


def honours_section(position: Position, battle: Battle) -> QWidget | None:
    cards = [_detachment_card(each) for each in honours_kept(position, battle)]
    return section("Battle honours", *cards) if cards else None


def list_picker(campaign: OpenCampaign, unit: Unit) -> QWidget | None:
    """Lets a race with no list of honours borrow one, for as long as it may still choose."""
    position = campaign.position
    chosen = honours.list_of(position, position.army_with(unit.id).empire)
    if all(ChooseHonourList(unit.id, each).refusal(position) for each in Faction):
        return None
    options: dict[Faction | None, str] = {} if chosen else {None: "Choose a list…"}
    picker = fields.Picker(
        "List of honours",
        options | {each: f"The {each} list" for each in Faction},
        chosen,
        lambda new: new and new is not chosen and campaign.do(ChooseHonourList(unit.id, new)),
    )
    return column(hint("This race has no list of its own, so it borrows one."), picker, gap=4)


def _detachment_card(detachment: DetachmentHonours) -> QWidget:
    return card(
        row(grow(Name(detachment.title, "strong")), Text(detachment.losses, "small", "muted")),
        *(row(dice_row([roll], 26), grow(hint(need))) for roll, need in detachment.escapes),
        grid(
            [Prose(name), Text(OUTCOMES[outcome], "strong", _TONES.get(outcome, "good"), RIGHT)]
            for name, outcome in detachment.honours
        ),
        hint(detachment.advice) if detachment.advice else None,
    )
