"""A unit's record: its skills, its battles, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.play.actions import MoveUnit, RetireUnit
from campaign.rules import formations
from campaign.rules.unit_records import UnitRecord
from ui.drawing import theme
from ui.screens.armies import formation_card
from ui.views.unit_details import BattleLine, HeldSkill, UnitDetails
from ui.widgets import fields
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import CENTRE, Icon, Name, Prose, Text, hint

Callback = Callable[[], object]


def record_panel(
    campaign: OpenCampaign,
    record: UnitRecord,
    *,
    edit: Callback,
    describe: Callback,
    skills: Callback,
    close: Callback,
) -> QWidget:
    unit, details = record.unit, UnitDetails.of(campaign.position, record)
    earned = list(map(skill_line, details.skills))
    battles = [_battle(campaign, each) for each in details.battles]
    retire = Button(
        "Recall" if unit.retired else "Retire",
        lambda: campaign.do(RetireUnit(unit.id, not unit.retired)),
    )
    buttons = (Button("Edit", edit, name="Edit unit"), Button("Skills", skills), retire)
    epic = unit.formation is not None or formations.in_use(campaign.position)
    return side_panel(
        details.unit.title,
        details.facts,
        Prose(details.absence, "small", "accent") if details.absence else None,
        _tally(details),
        *(formation_card.sections(campaign, unit, describe) if epic else ()),
        section("Skills", card(*earned) if earned else hint(details.no_skills))
        if earned or not epic
        else None,
        section("Battles", *(battles or [hint("None yet.")])),
        None if epic else Button("Describe at Epic scale", describe),
        foot=column(
            _move(campaign, record),
            row(*map(grow, buttons), Button("Close", close, "quiet", name="Close record"), gap=6),
        ),
    )


def skill_line(skill: HeldSkill) -> QWidget:
    about = column(Prose(skill.name, "strong", "accent"), hint(skill.origin), gap=1)
    return row(Icon("veteran", theme.current().accent_text, 18), grow(about), gap=10)


def _tally(details: UnitDetails) -> QWidget:
    figures = {"FOUGHT": details.fought, "WON": details.won, "SURVIVED": details.survived}
    cells = (
        card(Text(f"{n:,}", "title", align=CENTRE), Text(what, "section", "muted", CENTRE), gap=0)
        for what, n in figures.items()
    )
    return row(*map(grow, cells), gap=6)


def _battle(campaign: OpenCampaign, battle: BattleLine) -> QWidget:
    fate = Text(battle.fate, "small", "good" if battle.survived else "bad")
    content = column(
        row(grow(Name(battle.title, "strong")), fate),
        Name(battle.occasion, "small", "muted"),
        gap=1,
        margin=(12, 8),
    )
    show = partial(campaign.battle_wanted.emit, battle.number)
    return CardButton(f"Open battle {battle.number}", content, show)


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
