"""The form that adds a unit to an army, or edits one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.armies import Army, Listing, Slot, Unit
from campaign.play.actions import AddUnit, EditUnit
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import column, fill, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import error_line

_SLOTS: dict[Slot | None, str] = {None: "Not given"} | {slot: slot.value for slot in Slot}


def amount(name: str, value: int | None) -> fields.Number:
    """A field for a count or a cost, in which 0 means that none is given."""
    field = fields.Number(name, value or 0, min(0, value or 0), limits.POINTS)
    field.setSpecialValueText("" if field.minimum() else "Not given")
    return field


class UnitForm(QWidget):
    def __init__(
        self, campaign: OpenCampaign, army: Army, unit: Unit | None, close: Callable[[], object]
    ) -> None:
        super().__init__()
        self._campaign, self._army, self._unit, self._close = campaign, army, unit, close
        self._was = was = unit.listing if unit else Listing("")
        self._name = fields.line("Unit name", was.name, "Tactical Squad")
        self._nickname = fields.line("Nickname", was.nickname, "What the club calls it")
        self._slot = fields.Picker("Slot", _SLOTS, was.slot)
        self._points, self._models = amount("Points", was.points), amount("Models", was.models)
        self._sitting_out = fields.check_box(
            "Sits out of the list", bool(unit and unit.sitting_out)
        )
        self._problem = error_line()
        for field in (self._name, self._nickname):
            field.returnPressed.connect(self._save)
        buttons = row(grow(Button("Save unit", self._save, "primary")), Button("Cancel", close))
        form = side_panel(
            unit.title if unit else "A new unit",
            army.name,
            section("Name", self._name),
            section("Nickname", self._nickname),
            section("Slot", self._slot),
            row(grow(section("Points", self._points)), grow(section("Models", self._models))),
            self._sitting_out if unit else None,
            foot=column(self._problem, buttons),
        )
        fill(self, form)
        self.setFocusProxy(self._name)

    def _listing(self) -> Listing:
        return self._was.but(
            name=self._name.text(),
            nickname=self._nickname.text(),
            slot=self._slot.value,
            points=self._points.value() or (0 if self._was.points == 0 else None),
            models=self._models.value() or None,
        )

    def _save(self) -> None:
        unit, listing, sitting_out = self._unit, self._listing(), self._sitting_out.isChecked()
        if unit and (listing, sitting_out) == (self._was, unit.sitting_out):
            self._close()
            return
        action = (
            EditUnit(unit.id, listing, sitting_out) if unit else AddUnit(self._army.id, listing)
        )
        if refusal := action.refusal(self._campaign.position):
            self._problem.say(refusal)
            self._name.setFocus()
        elif self._campaign.do(action):
            self._close()
