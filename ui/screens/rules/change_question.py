"""Asking before a whole set of rules is taken up, or a kind of place leaves the map."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import ChangeRules
from campaign.rules import place_changes, rule_changes
from campaign.rules.places import PlaceKind
from ui.widgets import fields, question
from ui.widgets.layouts import column
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose


def change_rules(
    parent: QWidget,
    campaign: OpenCampaign,
    change: ChangeRules,
    done: Callable[[], object] = lambda: None,
) -> None:
    """Make a change, after asking if need be. `done` is called if it is made."""
    old = campaign.position.rules
    stranded = place_changes.stranded(campaign.position.planet, change.rules)
    pickers, parts = dict[str, fields.Picker[str]](), []

    def make() -> None:
        if campaign.position.rules != old:
            campaign.warning.emit(["The rules changed meanwhile, so nothing was done."], None)
            return
        replaced = tuple((name, picker.value) for name, picker in pickers.items())
        if campaign.do(change.but(replaced_places=replaced)):
            done()

    for name, places in stranded.items():
        others = change.rules.place_kinds.on_layer(old.places.get(name, PlaceKind()).layer)
        options = {"": "Take it off the map"} | {
            each: f"Make it {names.a(each)}" for each in others
        }
        pickers[name] = fields.Picker(f"What becomes of each {name}", options)
        where = f"There is {names.a(name)} on {place_changes.tile_list(places)}."
        parts.append(column(Prose(where), pickers[name], gap=4))
    if change.source and change.rules != old:
        changes = rule_changes.previewed(campaign.position, change.rules)
        count = names.counted(len(changes), "change")
        question.ask(
            parent,
            f"Take up {change.source}?",
            f"The campaign is in turn {campaign.position.turn}. This makes {count} from now on.",
            question.long_list([*parts, *(Prose(f"It {each}.") for each in changes)]),
            yes="Change the rules",
            no="Cancel",
            then=make,
        )
    elif stranded:
        what = names.listed(map(names.plural, stranded)) if len(stranded) < 3 else "places"
        title = f"What becomes of the {what}?"
        question.ask(parent, title, *parts, yes="Change the rules", no="Cancel", then=make)
    else:
        make()
