"""Battle honours after a battle: what became of them, and the choice of a list."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Unit
from campaign.armies.formation import Faction
from campaign.play.actions import ChooseHonourList
from campaign.rules import honours
from campaign.rules.honours_kept import HonourOutcome, HonoursKept
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.widgets import fields
from ui.widgets.dice import faces
from ui.widgets.layouts import card, column, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Name, Prose, Text, Tone, hint

_FATES: dict[HonourOutcome, tuple[str, Tone]] = {
    HonourOutcome.KEPT: ("✓ kept", "good"),
    HonourOutcome.ESCAPED: ("✓ escaped", "good"),
    HonourOutcome.LOST: ("✕ lost", "bad"),
    HonourOutcome.UNSURE: ("? kept for now", "accent"),
}


def reckonings(position: Position, battle: Battle) -> QWidget | None:
    cards = [_reckoning(position, each) for each in battle.reckonings]
    return section("Battle honours", *cards) if cards else None


def list_picker(campaign: OpenCampaign, unit: Unit) -> QWidget | None:
    """For a race with no list of its own, for as long as it may still choose."""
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


def _reckoning(position: Position, done: HonoursKept) -> QWidget:
    tally = f"lost {done.lost} of {names.counted(done.size, 'engine')}"
    verdicts = (
        [Prose(each.honour.name), Text(_FATES[each.fate][0], "strong", _FATES[each.fate][1], RIGHT)]
        for each in done.verdicts
    )
    escapes = (
        row(faces([roll], 26), grow(hint(f"{roll.purpose}: needed {done.escape_on}+")))
        for roll in done.escapes
    )
    unsure = any(each.fate is HonourOutcome.UNSURE for each in done.verdicts)
    return card(
        row(grow(Name(position.unit(done.unit).title, "strong")), Text(tally, "small", "muted")),
        *escapes,
        grid(verdicts),
        hint("If the engine that carried it fell, take it away under Armies.") if unsure else None,
    )
