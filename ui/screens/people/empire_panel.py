"""The chosen empire's panel: its details, its colour and emblem, absence and withdrawal."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from campaign.play.actions import EditEmpire, MarkAway, Withdraw
from campaign.rules import absences
from campaign.rules.empire import Empire
from ui.screens.people.empire_fields import details
from ui.views import people
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.colour_and_emblem import colour_and_emblem
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Name, Prose, hint


def page(campaign: OpenCampaign, empire: Empire) -> QWidget:
    amend = partial(_amend, campaign, empire.id)
    appearance = colour_and_emblem(
        empire, lambda colour, emblem: amend(colour=colour, emblem=emblem)
    )
    if empire.withdrawn:
        attendance = [card(Prose(people.WITHDRAWN_RULE))]
    else:
        attendance = [_absence(campaign, empire), _withdrawal(campaign, empire)]
    new_player = hint("To give it to another player, type their name.")
    return column(
        row(Emblem(empire, 30), grow(Name(empire.name, "title")), margin=(0, 2)),
        row(
            grow(column(details(campaign.position, empire, amend), new_player, STRETCH), 4),
            column(appearance, STRETCH),
            grow(column(*attendance, STRETCH), 5),
            gap=12,
        ),
    )


def _amend(campaign: OpenCampaign, empire: int, **changes: str) -> None:
    old = campaign.position.empires[empire]
    new = old.but(**changes)
    if new != old and not campaign.do(EditEmpire(new)):
        campaign.changed.emit()  # This resets the field that holds the refused text.


def _absence(campaign: OpenCampaign, empire: Empire) -> QFrame:
    if empire.away_since is None:
        return card(
            section(
                "Absence",
                hint(people.AWAY_RULE),
                Button("Mark away", lambda: campaign.do(MarkAway(empire.id))),
            )
        )
    stand_in = fields.answer(
        "Stand-in",
        empire.stand_in,
        "A stand-in's name",
        lambda name: campaign.do(MarkAway(empire.id, stand_in=name)),
    )
    back = Button("Come back", lambda: campaign.do(MarkAway(empire.id, away=False)))
    long = empire in absences.long_away(campaign.position)
    said = Prose(people.effect_of_absence(empire), "small", "accent" if long else "muted")
    return card(section("Absence", said, row(grow(stand_in), back, gap=6)))


def _withdrawal(campaign: OpenCampaign, empire: Empire) -> QFrame:
    position = campaign.position
    heirs = {
        each.id: f"Tiles to {each.name}" for each in absences.in_play(position) if each != empire
    }
    heir: fields.Picker[int | None] = fields.Picker("Heir", {None: "Leave tiles unowned"} | heirs)
    withdraw = Button("Withdraw", lambda: campaign.do(Withdraw(empire.id, heir.value)))
    effect = hint(people.effect_of_withdrawing(position, empire))
    return card(section("Leaving for good", effect, row(grow(heir), withdraw, gap=6)))
