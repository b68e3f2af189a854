"""The cards of random events and spoils: a roll that is owed, and a result with any choice."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.play.actions import ChooseForEvent, EndEvent
from campaign.rules.table_result import Choice
from ui.views.map_selection import Selection
from ui.views.table_results import DueRoll, Events, OpenChoice, ShownResult
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.dice import RollBox, dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Icon, Name, Prose, Text, hint


def summary_card(campaign: OpenCampaign) -> QWidget | None:
    """What is waiting, and the way to it. A campaign with no tables has none."""
    events = Events.of(campaign.position)
    if not (events or campaign.position.rules.tables):
        return None
    show = Button(
        "Open",
        lambda: campaign.map_wanted.emit(Selection.of_events()),
        "primary" if events.due or events.to_choose else "plain",
        name="Events and spoils",
    )
    words = column(Text("Events and spoils", "strong"), Prose(events.summary, "small"), gap=1)
    return card(row(Icon("dice"), grow(words), show))


def spoils_section(campaign: OpenCampaign, battle: int) -> QWidget | None:
    if not (spoils := Events.after(campaign.position, battle)):
        return None
    cards = (result_card(campaign, each) for each in spoils.results)
    return section("Spoils", *cards, *(roll_card(campaign, due) for due in spoils.due))


def roll_card(campaign: OpenCampaign, due: DueRoll) -> QWidget:
    roll = RollBox(
        "Roll",
        due.throws,
        partial(campaign.do, due.action),
        name=f"Roll {due.title} for {due.empire.name}",
        look="plain",
    )
    who = column(Name(due.empire.name, "strong"), hint(due.title), gap=0)
    return card(row(Emblem(due.empire, 22), grow(who)), roll)


def result_card(
    campaign: OpenCampaign, shown: ShownResult, lit: Selection | None = None
) -> QWidget:
    """`lit` is the map's selection, if the map is showing this result's options."""
    title = column(
        Prose(shown.name, "strong"), hint(f"{shown.empire.name} · {shown.origin}"), gap=0
    )
    end = Button(
        "Call it off" if shown.pending else "End it",
        partial(campaign.do, EndEvent(shown.id)),
        "quiet",
        name=f"End {shown.name} for {shown.empire.name}",
        compact=True,
    )
    return card(
        row(Emblem(shown.empire, 22), grow(title), dice_row(shown.rolls, 24)),
        Prose(shown.text, "small") if shown.text else None,
        row(grow(Prose(shown.lasts, "small", "accent")), end) if shown.lasts else None,
        _choice(campaign, shown, shown.choice, lit, end) if shown.choice else None,
    )


def _choice(
    campaign: OpenCampaign,
    shown: ShownResult,
    choice: OpenChoice,
    lit: Selection | None,
    end: Button,
) -> QWidget:
    whose = f"{shown.name} for {shown.empire.name}"
    options: dict[Choice | None, str] = {None: "Choose…"}
    options.update(choice.options.items())
    choose = Button(
        "Choose",
        lambda: campaign.do(ChooseForEvent(shown.id, picker.value)),
        "primary",
        name=f"Choose for {whose}",
        compact=True,
    )

    def picked(option: Choice | None) -> None:
        choose.refuse("Pick one from the list first." if option is None else None)

    pointed_at = choice.tiles.get(lit.tile) if lit and lit.tile else None
    picker = fields.Picker(f"Choice for {whose}", options, pointed_at, picked)
    picked(picker.value)
    on_map = Button(
        "On the map",
        lambda: campaign.map_wanted.emit(Selection.of_events(shown.id)),
        name=f"Show {whose} on the map",
        compact=True,
    )
    chance = Button(
        "Leave it to chance",
        partial(campaign.do, ChooseForEvent(shown.id)),
        name=f"Leave {whose} to chance",
        about=choice.deadline,
        compact=True,
    )
    return column(
        Prose(f"{choice.sentence}{' Click a lit tile.' if lit else ''}", "small", "accent"),
        row(grow(picker), on_map if choice.tiles and not lit else None, gap=4)
        if choice.options
        else hint(choice.deadline),
        row(choose, chance, STRETCH, end, gap=4),
        gap=6,
    )
