"""One side's army for a battle: which it is, which units take part, and how that fits the rules."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Army, Unit
from campaign.battle import Side, charts
from campaign.play.actions import FieldArmy, SetAlly
from campaign.rules import muster
from ui import wording
from ui.battle import terms
from ui.battle.seat import Seat
from ui.widgets import fields
from ui.widgets.boxes import STRETCH, Item, card, column, columns, grow, row, rule, scrolling, wide
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.text import RIGHT, Icon, Name, Prose, Text, hint


def page(seat: Seat, onward: str) -> QWidget:
    """`onward` is the page that comes next."""
    sides = scrolling(columns(*([_side(seat, side)] for side in Side)), "armies")
    return column(sides, row(STRETCH, Button(f"{onward} ›", lambda: seat.go(onward), "primary")))


def notices(seat: Seat, side: Side) -> list[QWidget]:
    said = charts.notices(seat.briefing, side)
    told: list[QWidget] = []
    if required := muster.veterans_required(seat.desk.position, seat.battle, side):
        fielded = {unit.id for unit in seat.briefing.force(side).units}
        missing = names.listed(unit.title for unit in required if unit.id not in fielded)
        veterans = names.listed(unit.title for unit in required)
        told.append(hint(f"A hive's defender must field every veteran: {veterans}."))
        said += [f"Missing: {missing}."] if missing else []
    return told + [
        row(Icon("warning", size=14), grow(Prose(each, "small", "bad"))) for each in said
    ]


def heading(seat: Seat, side: Side) -> list[Item]:
    """Who the side is, its points against its limit, and its chart."""
    listed, limit = seat.briefing.force(side).points, seat.briefing.points(side)
    words = f"{listed:,} of {limit:,} points" if listed else f"{limit:,} points"
    words += ", shared" if len(seat.battle.participants(side)) > 1 else ""
    points = Text(words, "strong", "bad" if listed > limit else "text")
    slots = charts.chart(seat.briefing, side)
    return [seat.heading(side, points), hint(terms.chart(slots)) if slots else None]


def _side(seat: Seat, side: Side) -> QWidget:
    armies = [_contingent(seat, side, each.empire) for each in seat.battle.participants(side)]
    return card(
        *heading(seat, side),
        *(armies or [hint("Any other player runs the garrison, with a list of their own.")]),
        *notices(seat, side),
        _recruiter(seat, side),
    )


def _recruiter(seat: Seat, side: Side) -> QWidget | None:
    desk, battle = seat.desk, seat.battle
    willing = {
        empire.id: empire.name
        for empire in desk.position.empires.values()
        if not battle.side_of(empire.id)
        and not SetAlly(battle.id, empire.id, side).refusal(desk.position)
    }
    if not willing:
        return None
    picker: fields.Picker[int | None] = fields.Picker(
        f"Add an ally to the {side}",
        {None: "Add an ally…"} | willing,
        changed=lambda ally: ally and desk.do(SetAlly(battle.id, ally, side)),
    )
    advice = hint("Allies share the side's limit, and use its lead's bonuses.")
    return column(rule(), row(wide(picker, 190), grow(advice)))


def _contingent(seat: Seat, side: Side, empire: int) -> QWidget:
    if empire == seat.battle.lead(side):
        return _army(seat, side, empire, f"the {side}")
    desk, ally = seat.desk, seat.desk.position.empires[empire]
    leave = Button(
        "Stand down",
        lambda: desk.do(SetAlly(seat.battle.id, empire, None)),
        "quiet",
        name=f"Stand {ally.name} down",
    )
    title = row(Emblem(ally, 22), grow(Name(f"{ally.name}, as an ally", "strong")), leave)
    return column(rule(), title, _army(seat, side, empire, ally.name), gap=5)


def _army(seat: Seat, side: Side, empire: int, whose: str) -> QWidget:
    desk, chosen = seat.desk, seat.battle.army_of(empire)
    armies = desk.position.armies_of(empire)
    edit = Button(
        "Import or edit", lambda: desk.army_wanted.emit(empire), name=f"Armies of {whose}"
    )
    if not armies:
        return row(
            grow(hint("No list, and none is needed. With one, units can be ticked off.")), edit
        )
    picker = fields.Picker(
        f"Army of {whose}",
        ({} if chosen else {None: "Which army fights?"}) | {army.id: army.name for army in armies},
        chosen,
        lambda army: army in (None, chosen) or desk.do_quietly(FieldArmy(seat.battle.id, army)),
    )
    army = desk.position.armies.get(chosen or 0)
    fielded = {unit.id for unit in seat.briefing.force(side).units}
    offered = (
        [u for u in army.serving if u.veteran or not u.sitting_out or u.id in fielded]
        if army
        else []
    )
    lines = [_unit(seat, side, army, unit, fielded) for unit in offered if army]
    return column(row(grow(picker), edit), *lines, gap=5)


def _unit(seat: Seat, side: Side, army: Army, unit: Unit, fielded: set[int]) -> QWidget:
    def toggle(taking_part: bool) -> None:
        ids = fielded | {unit.id} if taking_part else fielded - {unit.id}
        chosen = tuple(each.id for each in army.serving if each.id in ids)
        seat.desk.do_quietly(FieldArmy(seat.battle.id, army.id, chosen))

    return row(
        fields.tick(
            seat.briefing.force(side).titles.get(unit.id, unit.title),
            unit.id in fielded,
            toggle,
            name=f"{unit.title} takes part",
        ),
        grow(Name(wording.skills(unit), "small", "accent")),
        Text(unit.slot or "", "small", "muted"),
        wide(Text("" if unit.points is None else f"{unit.cost:,}", align=RIGHT), 44),
    )
