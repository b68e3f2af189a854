"""The panel when nothing is selected: the map's layout, and the picture under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from campaign import limits, names
from campaign.errors import Refusal
from campaign.planet import Layout
from campaign.planet.backdrop import MOST_STRETCH, Placement
from campaign.planet.hexes import SPACING
from campaign.play.actions import PlaceBackdrop, SetBackdrop, SetLayout
from ui.drawing.map import hex_shapes
from ui.screens.editor import picture_file
from ui.screens.editor.start_check import StartCheck
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.fairness_table import fairness_table
from ui.widgets.layouts import card, grid, grow, row, section, wide
from ui.widgets.number_box import SelectingLine
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Text, hint

_ROOM_ON_AN_EMPTY_MAP = QRectF(0, 0, 18, 14)


def panel(campaign: OpenCampaign, advice: str, align_button: Button) -> QWidget:
    position, planet = campaign.position, campaign.position.planet

    def lay_out(layout: Layout) -> None:
        if layout is not planet.layout:
            campaign.do(SetLayout(layout))

    layouts = {each: each.label for each in Layout}
    begun = position.turn > 1 or position.battles
    return side_panel(
        "Edit the map",
        f"{names.counted(len(planet), 'tile')}. Each edit is logged, and can be undone.",
        card(hint(advice)),
        section(
            "Layout",
            fields.Picker("Layout", layouts, planet.layout, lay_out),
            hint("Tiles keep their references, but get other neighbours."),
        ),
        section("Picture", *_picture(campaign, align_button)),
        *([] if begun else [StartCheck(position), fairness_table(position, narrow=True)]),
    )


def _picture(campaign: OpenCampaign, align_button: Button) -> list[QWidget]:
    backdrop = campaign.position.header.backdrop
    if backdrop is None:
        return [
            hint("Put a photo of your own map under the grid, to trace or to play on."),
            Button("Add a picture…", lambda: _choose_picture(campaign), icon="open"),
        ]
    placement, far = backdrop.placement, limits.COORDINATE

    def number(name: str, field: str, unit: float, least: float, most: float) -> list[QWidget]:
        box = _Decimal(name, getattr(placement, field) / unit, least, most)
        box.valueChanged.connect(
            lambda v: _move_picture(campaign, lambda old: old.but(**{field: v * unit}))
        )
        return [Text(name), wide(box, 110)]

    remove = Button("Remove", lambda: campaign.do(SetBackdrop(None)), name="Remove the picture")
    numbers = [
        number("Width in hexes", "width", SPACING, 0.1, far),
        number("Height in %", "stretch", 0.01, 100 / MOST_STRETCH, 100 * MOST_STRETCH),
        number("Turn in degrees", "rotation", 1, -180, 180),
        number("Across", "x", SPACING, -far, far),
        number("Down", "y", SPACING, -far, far),
        number("Opacity in %", "opacity", 0.01, 0, 100),
    ]
    return [
        grid(numbers, ruled=False),
        row(grow(align_button), remove, gap=6),
        hint("At 100% the picture takes the place of the terrain."),
    ]


class _Decimal(QDoubleSpinBox):
    def __init__(self, name: str, value: float, least: float, most: float) -> None:
        super().__init__()
        percent = name.endswith("%")
        self.setLineEdit(SelectingLine(self))
        self.setAccessibleName(name)
        self.setDecimals(0 if percent else 2)
        self.setSingleStep(5 if percent else 0.1)
        self.setRange(least, most)
        self.setValue(value)
        self.setKeyboardTracking(False)


def _move_picture(campaign: OpenCampaign, moved: Callable[[Placement], Placement]) -> None:
    if backdrop := campaign.position.header.backdrop:
        campaign.do(PlaceBackdrop(moved(backdrop.placement)))


def _choose_picture(campaign: OpenCampaign) -> None:
    window = campaign.parent()
    assert isinstance(window, QWidget)
    if path := file_dialogs.file_to_read(window, "Choose a picture", picture_file.KINDS):
        planet = campaign.position.planet
        bounds = hex_shapes.bounds(planet.layout, planet) if planet else _ROOM_ON_AN_EMPTY_MAP
        try:
            campaign.do(SetBackdrop(picture_file.read_backdrop(path, bounds)))
        except Refusal as refusal:
            campaign.refused.emit(refusal)
