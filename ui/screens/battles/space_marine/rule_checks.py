"""The Checks page: fire arcs, transports, the Catch Us Later rule and indirect fire."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign.battle.rule_data.space_marine import Arc
from campaign.battle.space_marine import orders, rule_checks
from campaign.battle.space_marine.formations import FieldedFormation, army, everyone, scenario_of
from campaign.battle.space_marine.game import Order, SpaceMarineGame
from campaign.battle.space_marine.steps import Carry
from ui.drawing import pens, theme
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import scrolling_column, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, column, columns, grow, row, wide
from ui.widgets.text import Name, Prose, Text, hint

PAGE = "Checks"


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
    arcs = [
        row(
            ArcDiagram(arc),
            grow(column(STRETCH, Text(f"{arc.degrees}°", "title"), Prose(arc.who), STRETCH, gap=1)),
            gap=14,
        )
        for arc in scenario_of(battle.briefing).rules.arcs
    ]
    return scrolling_column(
        "checks",
        columns(
            [tool_card(battle, "Fire arcs", *arcs)],
            [_transports(battle, game)],
            [_catch_us_later(battle), _indirect_fire(battle, game)],
        ),
    )


def _verdict(given: rule_checks.Verdict) -> QWidget:
    answer = Prose(given.answer, "strong", "good" if given.allowed else "bad")
    return column(answer, hint(given.rule), gap=1)


def _transports(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    form = ToolForm(battle, "transports", PAGE)
    infantry = form.tick("The passengers are a command unit")
    vehicle = form.tick("The transport is a command unit")
    dead = form.tick("Its command infantry is dead")
    unloaded = form.tick("It has unloaded this turn")

    def answer() -> QWidget:
        when = rule_checks.transport_orders(
            command_vehicle=vehicle.value, command_infantry=infantry.value, dead=dead.value
        )
        move = rule_checks.transport_move(unloaded=unloaded.value)
        return column(Prose(when.answer, "strong"), hint(when.rule), _verdict(move), gap=3)

    carriers = orders.transports(battle.briefing, game)
    return tool_card(
        battle,
        "Transports",
        infantry,
        vehicle,
        dead,
        unloaded,
        form.answer(answer),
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
    emblem = Emblem(battle.empires[carrier.side], 20)
    return row(emblem, grow(Name(carrier.unit.title)), wide(picker, 190))


def _catch_us_later(battle: OpenBattle) -> QWidget:
    form = ToolForm(battle, "catch us later", PAGE)
    models, pinned = form.number("Models in the unit", 6, 1), form.number("Pinned in melee", 2)
    answer = form.answer(lambda: _verdict(rule_checks.catch_us_later(models.value, pinned.value)))
    return tool_card(battle, "Catch us later", models, pinned, answer)


def _indirect_fire(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    listed = {each.unit.id: each for each in everyone(battle.briefing, game) if each.left}
    callers: dict[int | Order, str] = {order: f"Called by a unit on {order}" for order in Order}
    callers |= {
        key: f"Called by {f.unit.title}: {f.order or 'no orders'}" for key, f in listed.items()
    }
    form = ToolForm(battle, "indirect fire", PAGE)
    caller = form.picker("Who calls the fire", callers)
    engaged = form.tick("The caller is engaged in melee")
    hit = form.tick("The firer's fire control has been hit")

    def answer() -> QWidget:
        order = caller.value if isinstance(caller.value, Order) else listed[caller.value].order
        return _verdict(
            rule_checks.indirect_fire(order, engaged=engaged.value, fire_control_hit=hit.value)
        )

    return tool_card(
        battle,
        "Indirect fire",
        caller,
        engaged,
        hit,
        form.answer(answer),
        look_up="calling indirect fire",
    )
