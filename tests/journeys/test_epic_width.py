"""Every page and tool of both Epic systems fits the narrowest window, with long names."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea, QSpinBox

from campaign.armies import Listing
from campaign.armies.formation import Formation, FormationKind, Stat
from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000 import detachment_steps, turn_steps
from campaign.battle.epic_40000.optional import evac, teleporting
from campaign.battle.epic_40000.optional_state import ScenarioName
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.space_marine import steps
from campaign.battle.space_marine.game import Phase
from campaign.document import Document
from campaign.planet import Hex
from campaign.play import actions
from ui.widgets.text import Name

LONG = "of the Most Honourable and Ancient Order of the Western Marches"
KINDS = {
    FormationKind.SUPER_HEAVY: (),
    FormationKind.ARTILLERY: ("smoke", "commander", "flak"),
    FormationKind.INFANTRY: ("recon", "observer-4", "engineers"),
    FormationKind.FLYER: ("landing-gargoyles",),
    FormationKind.TITAN: (),
    FormationKind.WALKER: (),
}
STATS = {Stat.CAPACITY: 6, Stat.INTERCEPT: 3}
PAGES = {
    GameSystem.EPIC: (
        "Briefing, Set up, Play, Tools, Smoke, Observers, Abilities, Digging in, "
        "Air and drops, Evac, Counterstrike, Cargo, Gargoyles and Hawks, Teleporting, Scenario, "
        "Finish, Quick result"
    ),
    GameSystem.SPACE_MARINE: (
        "Briefing, Play, Objectives, Tanks, Titans, Edit or copy it, Checks, Finish, Quick result"
    ),
}


def declare(file, system):
    document = Document(file)
    document.do(actions.ChangeSettings(document.position.settings.but(system=system)))
    for empire in (1, 2):
        old = document.position.empires[empire]
        document.do(actions.EditEmpire(old.but(name=f"{old.name} {LONG}", race="Imperial Guard")))
        listings = tuple(Listing(f"{kind.capitalize()} {LONG}", 1500, 3) for kind in KINDS)
        document.do(actions.ListArmy(empire, listings))
        (army,) = document.position.armies_of(empire)
        for unit, (kind, abilities) in zip(army.units, KINDS.items(), strict=True):
            formation = Formation(kind, stats=STATS, company=f"Company {LONG}")
            document.do(actions.DescribeFormation(unit.id, formation, 1500, 3, abilities))
        for honour in ("Turbo Weapon", "Damage Limitation"):
            document.do(actions.AwardHonour(army.units[0].id, honour))
    document.do(actions.DeclareAttack(1, Hex.parse("B4")))
    return document


def under_way(system):
    if system is GameSystem.SPACE_MARINE:
        return [
            steps.NextPhase(),
            steps.NextPhase(Phase.END),
            steps.CountLosses(1, 2),
            steps.CountLosses(9, 1),
        ]
    return [
        *(turn_steps.SetOption(option, True) for option in Option if option.needs_consent),
        turn_steps.NextTurn(),
        detachment_steps.CountBlastMarkers(Side.ATTACKER, 1, 12),
        detachment_steps.CountLosses(Side.ATTACKER, 5, 3),
        evac.Lift(Side.ATTACKER, 4, 3, 3),
        teleporting.TeleportIn(Side.DEFENDER, 9),
    ]


def scrolling_sideways(o):
    bars = ((area.objectName(), area.horizontalScrollBar()) for area in o.visible(QScrollArea))
    return [f"{name} scrolls by {bar.maximum()}" for name, bar in bars if bar.maximum()]


def clipped(o):
    """The controls that are narrower than their words, or that reach past what holds them."""
    found = []
    for widget in o.visible():
        if isinstance(widget, QLabel | QAbstractButton | QComboBox | QSpinBox):
            label = isinstance(widget, QLabel)
            fixed = widget.minimumWidth() == widget.maximumWidth()
            adapts = label and (isinstance(widget, Name) or widget.wordWrap())
            cut = widget.width() < widget.minimumSizeHint().width() and not (fixed or adapts)
            if cut or widget.geometry().right() > widget.parentWidget().width():
                found.append(widget.text() if label else widget.accessibleName())
    return found


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("system", PAGES)
def test_no_page_scrolls_sideways_or_clips(organiser, veridian, system, started):
    document = declare(veridian, system)
    for step in under_way(system) if started else ():
        document.do(actions.TakeStep(1, step))
    o = organiser.launch(veridian)
    o.click("Play battle 1")
    o.window.resize(o.window.minimumWidth(), 768)
    o.settle()
    o.click("Forces")
    found = {"Forces": scrolling_sideways(o)}
    pages = PAGES[system].split(", ")
    if system is GameSystem.EPIC and not started:
        pages += ["Scenario", *ScenarioName]
    for page in pages:
        o.click(page)
        found[page] = scrolling_sideways(o) + clipped(o)
    assert {page: faults for page, faults in found.items() if faults} == {}
    assert o.window.width() == o.window.minimumWidth()
