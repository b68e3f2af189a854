"""The panels for a tile that is not being attacked: its facts, a claim, or a building."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import Build, Claim
from ui.views.map_selection import Selection
from ui.views.places import Feature, of_place
from ui.views.tile_details import TileDetails, TileOption
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import Item, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Icon, Prose, Text, hint


def facts(campaign: OpenCampaign, tile: TileDetails, option: TileOption) -> QWidget:
    see_targets = None
    if owner := tile.owner:
        see_targets = Button(
            "See its owner's targets",
            lambda: campaign.map_wanted.emit(Selection(owner.id)),
            icon="flag",
        )
    return _about(campaign, tile, hint(option.refusal or option.explanation), see_targets)


def claim(campaign: OpenCampaign, empire: int, tile: TileDetails, option: TileOption) -> QWidget:
    words = Prose(option.refusal, tone="bad") if option.refusal else Prose(option.explanation)
    foot = campaign.roll_box(f"Claim {tile.hex}", Claim(empire, tile.hex))
    return _about(campaign, tile, card(words), foot=foot)


def build(campaign: OpenCampaign, empire: int, tile: TileDetails, option: TileOption) -> QWidget:
    if option.refusal:
        return _about(campaign, tile, section("Build", card(hint(option.refusal))))
    features = {each: of_place(campaign.position.rules, each) for each in option.buildings}
    buttons = [
        Button(
            f"Build {names.a(building)}",
            partial(campaign.do, Build(empire, tile.hex, building)),
            icon=feature.icon,
            about=feature.effect,
        )
        for building, feature in features.items()
    ]
    return _about(campaign, tile, section("Build", hint(option.explanation), *buttons))


def _about(
    campaign: OpenCampaign, tile: TileDetails, *body: Item, foot: QWidget | None = None
) -> QWidget:
    return side_panel(
        tile.title,
        tile.facts,
        card(*map(_feature, tile.features), gap=10) if tile.features else None,
        card(Prose(tile.note)) if tile.note else None,
        *body,
        Button("Edit this tile", lambda: campaign.edit_wanted.emit(tile.hex), "quiet", icon="edit"),
        badge=Emblem(tile.owner, 34) if tile.owner else None,
        foot=foot,
    )


def _feature(feature: Feature) -> QWidget:
    words = column(Text(feature.name, "strong"), hint(feature.effect), gap=1)
    return row(Icon(feature.icon, size=22), grow(words), gap=10)
