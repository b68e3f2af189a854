"""The card of a table whose battle has yet to be declared."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules import target_advice
from ui.screens.tonight.choices import Choices
from ui.screens.tonight.player_rows import opponent_picker
from ui.screens.tonight.table_heading import points_box, table_card, versus
from ui.views.map_selection import MapMode, Selection
from ui.views.targets import AttackOption
from ui.views.tonight_tables import SuggestedTable
from ui.widgets import fields
from ui.widgets.buttons import Button, CardButton
from ui.widgets.dice import RollBox
from ui.widgets.layouts import STRETCH, column, columns, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Icon, Name, Prose, Text, explain, hint

_DECLARE_WIDTH = 280


def suggested_card(campaign: OpenCampaign, choices: Choices, table: SuggestedTable) -> QWidget:
    attacker, action, number = table.attacker.name, table.declaration, table.number
    keep = fields.check_box(
        "Keep",
        table.plan.kept,
        lambda kept: choices.amend(number, kept=kept),
        name=f"Keep the pairing of {attacker}",
    )
    explain(keep, "Leave this pairing as it is when the others change.")
    mode = MapMode.PLANETSTRIKE if action.planetstrike else MapMode.GROUND
    look = Button(
        "Map",
        lambda: campaign.map_wanted.emit(Selection(action.attacker, action.tile, mode)),
        name=f"Show the attack of {attacker} on the map",
        about="See the whole briefing, or choose any other target.",
        compact=True,
    )
    declare = RollBox(
        "Declare",
        action.throws(campaign.position),
        partial(choices.declare, number),
        name=f"Declare for {attacker}",
    )
    points = points_box(
        number, table.base_points, lambda size: choices.amend(number, base_points=size, kept=True)
    )
    targets = [[_target(choices, table, option)] for option in table.targets]
    spare: list[list[QWidget]] = [[]] * (target_advice.TARGETS_OFFERED - len(targets))
    return table_card(
        number,
        table.state,
        row(
            versus([table.attacker], [table.defender]),
            STRETCH,
            keep,
            opponent_picker(choices, table.attacker, table.other_opponents, "Other opponent…"),
            _swap(choices, table),
            look,
        ),
        hint(table.reason),
        columns(*targets, *spare, gap=8),
        hint(table.advice),
        row(points, Name(table.limits, "small", "muted"), STRETCH, wide(declare, _DECLARE_WIDTH)),
        *(Prose(warning, "small", "bad") for warning in table.over_limit),
    )


def _target(choices: Choices, table: SuggestedTable, option: AttackOption) -> QWidget:
    attack, selected = option.attack, option == table.selected
    content = column(
        row(
            Icon("planetstrike" if attack.planetstrike else "attack"),
            grow(Name(option.title, "strong")),
            Text(option.stakes.percent, "strong", "good", RIGHT),
            Text("to capture", "small", "muted"),
            gap=6,
        ),
        Name(f"{option.kind} · {option.holds}", "small", "muted"),
        gap=2,
        margin=(10, 7),
    )
    select = partial(
        choices.amend, table.number, tile=attack.tile, planetstrike=attack.planetstrike
    )
    button = CardButton(f"{option.kind} on {attack.tile}", content, select, chosen=selected)
    button.clicked.connect(lambda: button.setChecked(selected))  # Only a saved choice may show.
    explain(button, option.sentence)
    return button


def _swap(choices: Choices, table: SuggestedTable) -> QWidget:
    attacker, defender = table.attacker, table.defender
    # The button's name is the same whoever attacks, so that it keeps the keyboard after a swap.
    both = sorted((attacker, defender), key=lambda empire: empire.id)
    return Button(
        "Swap",
        partial(choices.amend, table.number, attacker=defender.id, defender=attacker.id),
        name=f"Swap sides, {names.listed(empire.name for empire in both)}",
        about=f"Let {defender.name} attack instead.",
        refusal=table.swap_refusal,
        compact=True,
    )
