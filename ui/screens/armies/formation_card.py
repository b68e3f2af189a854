"""The Epic-scale part of a unit's record: its type, its abilities and its battle honours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies import Unit
from campaign.play.actions import AwardHonour, RemoveHonour
from ui.views.formation_details import FormationDetails, HeldUpgrade
from ui.widgets import fields
from ui.widgets.battle.honours import list_picker
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose, Text, error_line, hint


def sections(campaign: OpenCampaign, unit: Unit, describe: Callable[[], object]) -> list[QWidget]:
    formation = FormationDetails.of(campaign.position, unit)
    edit = Button("Describe", describe, "plain", name="Describe formation")
    about = card(
        row(grow(Prose(formation.kind, "strong")), edit),
        hint("This is a guess from its name, until you describe it.")
        if formation.guessed
        else None,
        hint(formation.facts),
        Prose(formation.stats, "small") if formation.stats else None,
        *(row(grow(Prose(each.name)), _cost(each)) for each in formation.abilities),
        Prose(formation.total, "strong") if formation.total else None,
        gap=4,
    )
    shown: list[QWidget] = [section("At Epic scale", about)]
    if formation.takes_honours:
        held = [_held(campaign, unit, each) for each in formation.honours]
        offer = _offer(campaign, unit, formation)
        shown.append(section("Battle honours", card(*held) if held else None, offer))
    return shown


def _cost(upgrade: HeldUpgrade) -> QWidget | None:
    return Text(upgrade.cost, "small", "muted") if upgrade.cost else None


def _held(campaign: OpenCampaign, unit: Unit, honour: HeldUpgrade) -> QWidget:
    remove = partial(campaign.do, RemoveHonour(unit.id, honour.key))
    about = column(
        row(grow(Prose(honour.name, "strong", "accent")), _cost(honour)),
        Prose(honour.effect, "small") if honour.effect else None,
        hint(honour.origin),
        gap=1,
    )
    cross = Button("", remove, "quiet", icon="close", name=f"Take away {honour.name}")
    return row(grow(about), column(cross, STRETCH), gap=4)


def _offer(campaign: OpenCampaign, unit: Unit, formation: FormationDetails) -> QWidget:
    chooser = list_picker(campaign, unit)
    if not formation.offers:
        return column(chooser)
    offers = {each.name: each for each in formation.offers}
    effect, refusal = hint(""), error_line()
    verb = "Buy" if campaign.position.header.one_off else "Award"
    button = Button(verb, lambda: campaign.do(AwardHonour(unit.id, picker.value)))

    def show(name: str) -> None:
        effect.say(offers[name].sentence)
        refusal.say(offers[name].refusal or "")
        button.refuse(offers[name].refusal)

    labels = {name: offer.label for name, offer in offers.items()}
    picker = fields.Picker("Honour", labels, formation.first_offer, show)
    panel = column(chooser, row(grow(picker), button, gap=6), effect, refusal, gap=5)
    show(picker.value)
    return panel
