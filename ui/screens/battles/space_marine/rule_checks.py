"""Fire arcs, and the checks for transports, catch us later and indirect fire."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle.space_marine import rule_checks
from campaign.battle.space_marine.formations import FieldedFormation, army, everyone, scenario_of
from campaign.battle.space_marine.state import Order, SpaceMarineGame
from campaign.battle.space_marine.steps import Carry
from campaign.battle.system_rules.space_marine import Arc
from campaign.errors import Refusal
from ui.drawing import pens, theme
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import tool_widgets
from ui.screens.battles.space_marine.tool_form import ToolForm, ToolValues, tool_values
from ui.widgets.layouts import STRETCH, column, columns, grow, row, wide
from ui.widgets.text import Name, Prose, Text, hint

_CARRIERS = (
    FormationKind.VEHICLE,
    FormationKind.FLYER,
    FormationKind.SUPER_HEAVY,
    FormationKind.MEGA_TANK,
)


class ArcDiagram(QWidget):
    """A model seen from above, facing up the page."""

    def __init__(self, arc: Arc) -> None:
        super().__init__()
        self._arc = arc
        self.setFixedSize(112, 112)
        self.setAccessibleName(f"An arc of {arc.degrees} degrees")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, arc = theme.current(), self._arc
        box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pens.pen(colours.line, 1))
            painter.drawEllipse(box)
            painter.setPen(pens.pen(colours.accent, 1.5))
            painter.setBrush(pens.faded(colours.accent, 0.28))
            if arc.degrees == 360:
                painter.drawEllipse(box)
            else:
                start = (0 if arc.sideways else 90) - arc.degrees / 2
                painter.drawPie(box, round(start * 16), arc.degrees * 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.text))
            hull = ((0, -14), (8, -4), (8, 11), (-8, 11), (-8, -4))
            painter.drawPolygon(QPolygonF([box.center() + QPointF(*corner) for corner in hull]))


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    values = tool_values(battle)
    arcs = [
        row(
            ArcDiagram(arc),
            grow(column(STRETCH, Text(f"{arc.degrees}°", "title"), Prose(arc.who), STRETCH, gap=1)),
            gap=14,
        )
        for arc in scenario_of(battle.briefing).rules.arcs
    ]
    return tool_widgets.stack(
        "checks",
        columns(
            [tool_widgets.tool("Fire arcs", "fire arcs", *arcs)],
            [_transports(battle, game, values)],
            [_catch_us_later(values), _indirect_fire(battle, game, values)],
        ),
    )


def _transports(battle: OpenBattle, game: SpaceMarineGame, values: ToolValues) -> QWidget:
    def answer() -> QWidget:
        orders = rule_checks.transport_orders(
            command_vehicle=values.command_vehicle,
            command_infantry=values.command_infantry,
            dead=values.infantry_dead,
        )
        move = rule_checks.transport_move(unloaded=values.unloaded)
        return column(
            Prose(orders.answer, "strong"), hint(orders.rule), tool_widgets.verdict(move), gap=3
        )

    form = ToolForm(values, answer)
    carriers = [
        f for f in everyone(battle.briefing, game) if f.left and f.formation.kind in _CARRIERS
    ]
    return tool_widgets.tool(
        "Transports",
        "transports",
        form.tick("command_infantry", "The passengers are a command unit"),
        form.tick("command_vehicle", "The transport is a command unit"),
        form.tick("infantry_dead", "Its command infantry is dead"),
        form.tick("unloaded", "It has unloaded this turn"),
        form.answer,
        Text("WHO CARRIES WHOM", "section", "muted") if carriers else None,
        hint("The two then share one order on the Play page.") if carriers else None,
        *map(partial(_passengers, battle), carriers),
    )


def _passengers(battle: OpenBattle, carrier: FieldedFormation) -> QWidget:
    allies = army(battle.briefing, carrier.game, carrier.side)
    options: dict[int | None, str] = {None: "Nobody"}
    options |= {f.unit.id: f.unit.title for f in allies if f.left and f.unit != carrier.unit}
    now, carry = carrier.standing.passengers, partial(Carry, carrier.unit.id)
    picker = battle.picker(f"Passengers of {carrier.unit.title}", options, now, carry)
    return row(grow(Name(carrier.unit.title)), wide(picker, 190))


def _catch_us_later(values: ToolValues) -> QWidget:
    def answer() -> QWidget:
        try:
            return tool_widgets.verdict(rule_checks.catch_us_later(values.models, values.pinned))
        except Refusal as refusal:
            return Prose(str(refusal), "small", "bad")

    form = ToolForm(values, answer)
    return tool_widgets.tool(
        "Catch us later",
        "catch us later",
        form.number("models", "Models in the unit", 1, 999),
        form.number("pinned", "Pinned in melee", 0, 999),
        form.answer,
    )


def _indirect_fire(battle: OpenBattle, game: SpaceMarineGame, values: ToolValues) -> QWidget:
    listed = {each.unit.id: each for each in everyone(battle.briefing, game) if each.left}
    callers: dict[int | Order, str] = {order: f"Called by a unit on {order}" for order in Order}
    callers |= {
        key: f"Called by {f.unit.title}: {f.order or 'no orders'}" for key, f in listed.items()
    }

    def answer() -> QWidget:
        order = values.caller if isinstance(values.caller, Order) else listed[values.caller].order
        return tool_widgets.verdict(
            rule_checks.indirect_fire(
                order, engaged=values.engaged, fire_control_hit=values.fire_control_hit
            )
        )

    form = ToolForm(values, answer)
    return tool_widgets.tool(
        "Indirect fire",
        "calling indirect fire",
        form.picker("caller", "Who calls the fire", callers),
        form.tick("engaged", "The caller is engaged in melee"),
        form.tick("fire_control_hit", "The firer's fire control has been hit"),
        form.answer,
    )
