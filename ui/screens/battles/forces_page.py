"""The Forces page: each side's army and allies, and the units that take part."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Army, Unit
from campaign.battle import Side
from campaign.battle.forty_k import force_charts
from campaign.play.actions import FieldArmy, SetAlly
from campaign.rules import fielded_armies
from ui.screens.battles.open_battle import OpenBattle
from ui.views import mission_terms, unit_details
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import (
    STRETCH,
    Item,
    card,
    column,
    columns,
    divider,
    grow,
    row,
    scrolling,
    wide,
)
from ui.widgets.text import RIGHT, Icon, Name, Prose, Text, hint


def page(battle: OpenBattle, onward: str) -> QWidget:
    """`onward` is the page that comes next."""
    sides = scrolling(columns(*([_side(battle, side)] for side in Side)), "armies")
    return column(sides, row(STRETCH, Button(f"{onward} ›", lambda: battle.go(onward), "primary")))


def notices(battle: OpenBattle, side: Side) -> list[QWidget]:
    """Where a side's army breaks its force chart, or leaves out a veteran that must fight."""
    warnings = force_charts.notices(battle.briefing, side)
    hints: list[QWidget] = []
    position = battle.campaign.position
    if required := fielded_armies.veterans_required(position, battle.record, side):
        required = [position.army_with(unit.id).shown(unit.id) for unit in required]
        fielded = {unit.id for unit in battle.briefing.force(side).units}
        missing = names.listed(unit.title for unit in required if unit.id not in fielded)
        veterans = names.listed(unit.title for unit in required)
        hints.append(hint(f"{mission_terms.MUST_FIELD_VETERANS}: {veterans}."))
        warnings += [f"Missing: {missing}."] if missing else []
    return hints + [
        row(Icon("warning", size=14), grow(Prose(each, "small", "bad"))) for each in warnings
    ]


def heading(battle: OpenBattle, side: Side) -> list[Item]:
    """A side's name, its points against its limit, and its force chart."""
    listed, limit = battle.briefing.force(side).points, battle.briefing.points(side)
    words = f"{listed:,} of {limit:,} points" if listed else f"{limit:,} points"
    words += ", shared" if len(battle.record.participants(side)) > 1 else ""
    points = Text(words, "strong", "bad" if listed > limit else "text")
    slots = force_charts.chart(battle.briefing, side)
    return [battle.heading(side, points), hint(mission_terms.chart(slots)) if slots else None]


def _side(battle: OpenBattle, side: Side) -> QWidget:
    armies = [_participant(battle, side, each.empire) for each in battle.record.participants(side)]
    return card(
        *heading(battle, side),
        *(armies or [hint("Any other player runs the garrison, with a list of their own.")]),
        *notices(battle, side),
        _ally_picker(battle, side),
    )


def _ally_picker(battle: OpenBattle, side: Side) -> QWidget | None:
    campaign, record = battle.campaign, battle.record
    candidates = {
        empire.id: empire.name
        for empire in campaign.position.empires.values()
        if not record.side_of(empire.id)
        and not SetAlly(record.id, empire.id, side).refusal(campaign.position)
    }
    if not candidates:
        return None
    picker: fields.Picker[int | None] = fields.Picker(
        f"Add an ally to the {side}",
        {None: "Add an ally…"} | candidates,
        changed=lambda ally: ally and campaign.do(SetAlly(record.id, ally, side)),
    )
    advice = hint("Allies share the side's limit, and use the lead empire's bonuses.")
    return column(divider(), row(wide(picker, 190), grow(advice)))


def _participant(battle: OpenBattle, side: Side, empire: int) -> QWidget:
    if empire == battle.record.lead(side):
        return _army(battle, side, empire, f"the {side}")
    campaign, ally = battle.campaign, battle.campaign.position.empires[empire]
    leave = Button(
        "Stand down",
        lambda: campaign.do(SetAlly(battle.record.id, empire, None)),
        "quiet",
        name=f"Stand {ally.name} down",
    )
    title = row(Emblem(ally, 22), grow(Name(f"{ally.name}, as an ally", "strong")), leave)
    return column(divider(), title, _army(battle, side, empire, ally.name), gap=5)


def _army(battle: OpenBattle, side: Side, empire: int, whose: str) -> QWidget:
    campaign, chosen = battle.campaign, battle.record.army_of(empire)
    armies = campaign.position.armies_of(empire)
    edit = Button(
        "Import or edit", lambda: campaign.army_wanted.emit(empire), name=f"Armies of {whose}"
    )
    if not armies:
        return row(
            grow(
                hint("There is no army list, and none is needed. With one, you can tick off units.")
            ),
            edit,
        )
    picker = fields.Picker(
        f"Army of {whose}",
        ({} if chosen else {None: "Which army fights?"}) | {army.id: army.name for army in armies},
        chosen,
        lambda army: (
            army in (None, chosen) or campaign.do_quietly(FieldArmy(battle.record.id, army))
        ),
    )
    army = campaign.position.armies.get(chosen or 0)
    fielded = {unit.id for unit in battle.briefing.force(side).units}
    offered = fielded_armies.selectable(army, fielded) if army else []
    lines = [_unit(battle, side, army, unit, fielded) for unit in offered if army]
    return column(row(grow(picker), edit), *lines, gap=5)


def _unit(battle: OpenBattle, side: Side, army: Army, unit: Unit, fielded: set[int]) -> QWidget:
    def toggle(taking_part: bool) -> None:
        ids = fielded | {unit.id} if taking_part else fielded - {unit.id}
        chosen = tuple(each.id for each in army.serving if each.id in ids)
        battle.campaign.do_quietly(FieldArmy(battle.record.id, army.id, chosen))

    return row(
        fields.check_box(
            battle.briefing.force(side).titles.get(unit.id, unit.title),
            unit.id in fielded,
            toggle,
            name=f"{unit.title} takes part",
        ),
        grow(Name(unit_details.skills(unit), "small", "accent")),
        Text(unit.slot or "", "small", "muted"),
        wide(Text("" if unit.points is None else f"{unit.cost:,}", align=RIGHT), 44),
    )
