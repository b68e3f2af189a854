"""Fire arcs, and the checks for transports, catch us later and indirect fire."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign.armies.formation import Kind
from campaign.battle.space_marine import checks
from campaign.battle.space_marine.formations import Fielded, army, everyone, scenario_of
from campaign.battle.space_marine.rules import Arc
from campaign.battle.space_marine.state import Order, SpaceMarineGame
from campaign.battle.space_marine.steps import Carry
from campaign.errors import Refusal
from ui import theme
from ui.battle.seat import Seat
from ui.battle.space_marine import parts
from ui.battle.space_marine.pad import Form, Pad, pad_of
from ui.map import ink
from ui.widgets.boxes import STRETCH, column, columns, grow, row, wide
from ui.widgets.text import Name, Prose, Text, hint

_CARRIERS = (Kind.VEHICLE, Kind.FLYER, Kind.SUPER_HEAVY, Kind.MEGA_TANK)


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
            painter.setPen(ink.pen(colours.line, 1))
            painter.drawEllipse(box)
            painter.setPen(ink.pen(colours.accent, 1.5))
            painter.setBrush(ink.faded(colours.accent, 0.28))
            if arc.degrees == 360:
                painter.drawEllipse(box)
            else:
                start = (0 if arc.sideways else 90) - arc.degrees / 2
                painter.drawPie(box, round(start * 16), arc.degrees * 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.text))
            hull = ((0, -14), (8, -4), (8, 11), (-8, 11), (-8, -4))
            painter.drawPolygon(QPolygonF([box.center() + QPointF(*corner) for corner in hull]))


def page(seat: Seat, game: SpaceMarineGame) -> QWidget:
    pad = pad_of(seat)
    arcs = [
        row(
            ArcDiagram(arc),
            grow(column(STRETCH, Text(f"{arc.degrees}°", "title"), Prose(arc.who), STRETCH, gap=1)),
            gap=14,
        )
        for arc in scenario_of(seat.briefing).rules.arcs
    ]
    return parts.stack(
        "checks",
        columns(
            [parts.tool("Fire arcs", "fire arcs", *arcs)],
            [_transports(seat, game, pad)],
            [_catch_us_later(pad), _indirect_fire(seat, game, pad)],
        ),
    )


def _transports(seat: Seat, game: SpaceMarineGame, pad: Pad) -> QWidget:
    def answer() -> QWidget:
        orders = checks.transport_orders(
            command_vehicle=pad.command_vehicle,
            command_infantry=pad.command_infantry,
            dead=pad.infantry_dead,
        )
        move = checks.transport_move(unloaded=pad.unloaded)
        return column(Prose(orders.answer, "strong"), hint(orders.rule), parts.verdict(move), gap=3)

    form = Form(pad, answer)
    carriers = [
        f for f in everyone(seat.briefing, game) if f.left and f.formation.kind in _CARRIERS
    ]
    return parts.tool(
        "Transports",
        "transports",
        form.tick("command_infantry", "The passengers are a command unit"),
        form.tick("command_vehicle", "The transport is a command unit"),
        form.tick("infantry_dead", "Its command infantry is dead"),
        form.tick("unloaded", "It has unloaded this turn"),
        form.answer,
        Text("WHO CARRIES WHOM", "section", "muted") if carriers else None,
        hint("The two then share one order on the Play page.") if carriers else None,
        *map(partial(_passengers, seat), carriers),
    )


def _passengers(seat: Seat, carrier: Fielded) -> QWidget:
    allies = army(seat.briefing, carrier.game, carrier.side)
    options: dict[int | None, str] = {None: "Nobody"}
    options |= {f.unit.id: f.unit.title for f in allies if f.left and f.unit != carrier.unit}
    now, carry = carrier.standing.passengers, partial(Carry, carrier.unit.id)
    picker = seat.picker(f"Passengers of {carrier.unit.title}", options, now, carry)
    return row(grow(Name(carrier.unit.title)), wide(picker, 190))


def _catch_us_later(pad: Pad) -> QWidget:
    def answer() -> QWidget:
        try:
            return parts.verdict(checks.catch_us_later(pad.models, pad.pinned))
        except Refusal as refusal:
            return Prose(str(refusal), "small", "bad")

    form = Form(pad, answer)
    return parts.tool(
        "Catch us later",
        "catch us later",
        form.number("models", "Models in the unit", 1, 999),
        form.number("pinned", "Pinned in melee", 0, 999),
        form.answer,
    )


def _indirect_fire(seat: Seat, game: SpaceMarineGame, pad: Pad) -> QWidget:
    listed = {each.unit.id: each for each in everyone(seat.briefing, game) if each.left}
    callers: dict[int | Order, str] = {order: f"Called by a unit on {order}" for order in Order}
    callers |= {
        key: f"Called by {f.unit.title}: {f.order or 'no orders'}" for key, f in listed.items()
    }

    def answer() -> QWidget:
        order = pad.caller if isinstance(pad.caller, Order) else listed[pad.caller].order
        return parts.verdict(
            checks.indirect_fire(order, engaged=pad.engaged, fire_control_hit=pad.fire_control_hit)
        )

    form = Form(pad, answer)
    return parts.tool(
        "Indirect fire",
        "calling indirect fire",
        form.picker("caller", "Who calls the fire", callers),
        form.tick("engaged", "The caller is engaged in melee"),
        form.tick("fire_control_hit", "The firer's fire control has been hit"),
        form.answer,
    )
