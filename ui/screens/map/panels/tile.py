"""The panels for a tile that is not being attacked: its facts, a claim, or a building."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.planet import Building, Site, Tile
from campaign.play.actions import Build, Claim
from campaign.rules import capture
from ui.views import wording
from ui.views.map_selection import Selection
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import Item, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import framed
from ui.widgets.text import Icon, Prose, Text, hint

_PURPOSES: dict[Site | Building, str] = {
    Building.POWER_STATION: "More power than the enemy helps with first turn, deployment and "
    "reserves.",
    Building.SHIELD_GENERATOR: "Makes its own tile, and its owner's tiles around it, harder to "
    "capture.",
    Building.MANUFACTORUM: "More output than the enemy raises the points limit.",
    Building.COMMAND_BASTION: "Trains a veteran after a battle, once a turn.",
    Site.SPACEPORT: "Launches Planetstrikes, and cannot be the target of one.",
    Site.HIVE_CITY: "Counts as a power station, a manufactorum, a bastion and a spaceport. Only "
    "a Hive Assault takes it.",
}


def facts(campaign: OpenCampaign, tile: Tile) -> QWidget:
    if tile.is_water:
        return _about(campaign, tile, hint("Water is never owned, built on or attacked."))
    play_as = None
    if tile.owner is not None:
        play_as = Button(
            "See its owner's targets",
            lambda: campaign.map_wanted.emit(Selection(tile.owner)),
            icon="flag",
        )
    verb = "claim" if tile.owner is None and not tile.is_hive else "attack"
    advice = hint(f"To {verb} this tile, choose the empire that does so in the standings.")
    return _about(campaign, tile, advice, play_as)


def claim(campaign: OpenCampaign, empire: int, tile: Tile) -> QWidget:
    action = Claim(empire, tile.hex)
    refusal = action.refusal(campaign.position)
    offer = f"{campaign.position.name_of(empire)} can take this tile as its expansion for the turn."
    return _about(
        campaign,
        tile,
        card(Prose(refusal, tone="bad") if refusal else Prose(offer)),
        foot=campaign.roll_box(f"Claim {tile.hex}", action),
    )


def build(campaign: OpenCampaign, empire: int, tile: Tile) -> QWidget:
    actions = [Build(empire, tile.hex, each) for each in Building if each is not tile.building]
    if refusal := actions[0].refusal(campaign.position):
        return _about(campaign, tile, section("Build", card(hint(refusal))))
    buttons = [
        Button(f"Build a {action.building}", partial(campaign.do, action), icon=action.building)
        for action in actions
    ]
    for button, action in zip(buttons, actions, strict=True):
        button.refuse(None, _PURPOSES[action.building])
    replaces = f", and replaces the {tile.building}" if tile.building else ""
    cost = hint(f"This is the empire's expansion for the turn{replaces}.")
    return _about(campaign, tile, section("Build", cost, *buttons))


def _about(campaign: OpenCampaign, tile: Tile, *body: Item, foot: QWidget | None = None) -> QWidget:
    position = campaign.position
    lines = [_line(feature, feature.capitalize(), _PURPOSES[feature]) for feature in tile.features]
    if shields := capture.shields(position, tile.hex):
        source = ", ".join(str(shield.generator) for shield in shields)
        effect = f"{wording.cover(shields)} on capture rolls, from {source}."
        lines.append(_line(Building.SHIELD_GENERATOR, "Shielded", effect))
    return framed(
        tile.title,
        wording.tile_facts(position, tile),
        card(*lines, gap=10) if lines else None,
        card(Prose(tile.note)) if tile.note else None,
        *body,
        Button("Edit this tile", lambda: campaign.edit_wanted.emit(tile.hex), "quiet", icon="edit"),
        badge=None if tile.owner is None else Emblem(position.empires[tile.owner], 34),
        foot=foot,
    )


def _line(icon: str, name: str, effect: str) -> QWidget:
    return row(Icon(icon, size=22), grow(column(Text(name, "strong"), hint(effect), gap=1)), gap=10)
