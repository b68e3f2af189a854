"""A unit's record: its skills, its battles, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Skill
from campaign.play.actions import MoveUnit, RetireUnit
from campaign.rules import formations
from campaign.rules.position import Position
from campaign.rules.unit_records import BattleServed, UnitRecord
from ui.drawing import theme
from ui.screens.armies import formation_card
from ui.views import armies
from ui.widgets import fields
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import framed
from ui.widgets.text import CENTRE, Icon, Name, Prose, Text, hint

Act = Callable[[], object]


def record_panel(
    campaign: OpenCampaign, record: UnitRecord, *, edit: Act, describe: Act, skills: Act, close: Act
) -> QWidget:
    army, unit = record.army, record.unit
    facts = [
        army.name,
        unit.slot,
        unit.models and names.counted(unit.models, "model"),
        unit.cost and names.counted(unit.cost, "point"),
    ]
    earned = [skill_line(campaign.position, skill, army.empire) for skill in unit.skills]
    unskilled = "A veteran, with no skill as yet." if unit.veteran else "None yet."
    battles = [_outing(campaign, outing, army.empire) for outing in reversed(record.outings)]
    retire = Button(
        "Recall" if unit.retired else "Retire",
        lambda: campaign.do(RetireUnit(unit.id, not unit.retired)),
    )
    buttons = (Button("Edit", edit, name="Edit unit"), Button("Skills", skills), retire)
    epic = unit.formation is not None or formations.in_use(campaign.position)
    return framed(
        unit.title,
        " · ".join(str(fact) for fact in facts if fact),
        _absence(record),
        _tally(record),
        *(formation_card.sections(campaign, unit, describe) if epic else ()),
        section("Skills", card(*earned) if earned else hint(unskilled))
        if earned or not epic
        else None,
        section("Battles", *(battles or [hint("None yet.")])),
        None if epic else Button("Describe at Epic scale", describe),
        foot=column(
            _move(campaign, record),
            row(*map(grow, buttons), Button("Close", close, "quiet", name="Close record"), gap=6),
        ),
    )


def skill_line(position: Position, skill: Skill, empire: int) -> QWidget:
    story = column(
        Prose(skill.name, "strong", "accent"), hint(armies.citation(position, skill, empire)), gap=1
    )
    return row(Icon("veteran", theme.current().accent_text, 18), grow(story), gap=10)


def _absence(record: UnitRecord) -> QWidget | None:
    if record.unit.retired:
        return Prose("Retired. It keeps its record, and can be recalled.", "small", "accent")
    if record.unit.sitting_out:
        return Prose("Sitting out. It returns when a list names it again.", "small", "accent")
    return None


def _tally(record: UnitRecord) -> QWidget:
    figures = {
        "FOUGHT": len(record.outings),
        "WON": record.won,
        "SURVIVED": record.survived,
    }
    cells = (
        card(Text(f"{n:,}", "title", align=CENTRE), Text(what, "section", "muted", CENTRE), gap=0)
        for what, n in figures.items()
    )
    return row(*map(grow, cells), gap=6)


def _outing(campaign: OpenCampaign, outing: BattleServed, empire: int) -> QWidget:
    battle = outing.battle
    result = "victory" if outing.won else "draw" if battle.winner is None else "defeat"
    fate = Text("Survived", "small", "good") if outing.survived else Text("Fell", "small", "bad")
    content = column(
        row(grow(Name(f"Battle {battle.id}: {result}", "strong")), fate),
        Name(armies.occasion(campaign.position, battle, empire), "small", "muted"),
        gap=1,
        margin=(12, 8),
    )
    show = partial(campaign.battle_wanted.emit, battle.id)
    return CardButton(f"Open battle {battle.id}", content, show)


def _move(campaign: OpenCampaign, record: UnitRecord) -> QWidget | None:
    armies = campaign.position.armies_of(record.army.empire)
    others = {army.id: army.name for army in armies if army.id != record.army.id}
    if not others:
        return None
    return fields.Picker(
        "Move to another army",
        {0: "Move to another army…"} | others,
        changed=lambda army: army and campaign.do(MoveUnit(record.unit.id, army)),
    )
