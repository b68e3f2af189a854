"""A card for each of tonight's tables, and for whoever is left without one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import SetAlly, TakeBye
from campaign.rules import pairings
from campaign.rules.empire import Empire
from ui.screens.tonight.choices import Choices
from ui.views.map_selection import MapMode, Selection
from ui.views.targets import AttackOption
from ui.views.tonight import DeclaredTable, LeftOut, SuggestedTable
from ui.widgets import fields
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, columns, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Icon, Name, Text, explain, hint

_SIDE_WIDTH = 230


def suggested(campaign: OpenCampaign, choices: Choices, table: SuggestedTable) -> QWidget:
    attacker, action = table.attacker.name, table.declaration
    keep = fields.check_box(
        "Keep",
        table.kept,
        partial(choices.keep, table.pairing.pair),
        name=f"Keep the pairing of {attacker}",
    )
    explain(keep, "Leave this pairing as it is when the others change.")
    mode = MapMode.PLANETSTRIKE if action.planetstrike else MapMode.GROUND
    look = Button(
        "Map",
        lambda: campaign.map_wanted.emit(Selection(action.attacker, action.tile, mode)),
        name=f"Show the attack of {attacker} on the map",
        about="See the whole briefing, or choose any other target.",
    )
    declare = campaign.roll_box("Declare", action, name=f"Declare for {attacker}")
    targets = [[_target(choices, table, option)] for option in table.targets]
    spare: list[list[QWidget]] = [[]] * (pairings.TARGETS_OFFERED - len(targets))
    return card(
        row(
            _versus([table.attacker], [table.defender]),
            STRETCH,
            keep,
            _opponents(choices, table),
            _swap(choices, table),
            look,
        ),
        hint(table.reason),
        row(
            grow(columns(*targets, *spare, gap=8)),
            wide(column(Name(table.limits, "small", "muted"), declare, gap=3), _SIDE_WIDTH),
        ),
    )


def declared(campaign: OpenCampaign, table: DeclaredTable) -> QWidget:
    battle, number = table.battle, table.battle.number
    play = Button("Play", lambda: campaign.play_wanted.emit(number), name=f"Play battle {number}")
    enter = Button(
        "Enter result",
        lambda: campaign.battle_wanted.emit(number),
        name=f"Enter the result of battle {number}",
    )
    return card(
        row(_versus(battle.attacker.empires, battle.defender.empires), STRETCH, play, enter),
        row(grow(hint(table.facts)), *sheet_buttons(campaign, number), gap=6),
    )


def left_out(campaign: OpenCampaign, player: LeftOut) -> QWidget:
    empire = player.empire
    bye = Button(
        "Take a bye",
        lambda: campaign.do(TakeBye(empire.id)),
        name=f"Give {empire.name} a bye",
        refusal=player.bye_refusal,
    )
    prompt: dict[SetAlly | None, str] = {None: "Join a side…"}
    ally = fields.Picker(
        f"Side for {empire.name}",
        prompt | player.sides_to_join,
        None,
        lambda join: join and campaign.do(join),
    )
    if not player.sides_to_join:
        ally.setEnabled(False)
        explain(ally, "Declare a battle first, so that there is a side to join.")
    heading = row(Emblem(empire), grow(Name(empire.name, "strong")), wide(ally, 300), bye)
    return card(heading, hint(player.advice))


def _versus(attackers: Sequence[Empire], defenders: Sequence[Empire]) -> QWidget:
    def side(empires: Sequence[Empire]) -> list[QWidget]:
        emblems = [Emblem(each) for each in empires] or [Emblem(None)]
        return [*emblems, Name(names.listed(each.name for each in empires) or "Garrison", "strong")]

    verb = Text("attack" if attackers[1:] else "attacks", tone="muted")
    return row(*side(attackers), verb, *side(defenders))


def _target(choices: Choices, table: SuggestedTable, option: AttackOption) -> QWidget:
    content = column(
        row(
            Icon("planetstrike" if option.attack.planetstrike else "attack"),
            grow(Name(option.title, "strong")),
            Text(option.stakes.percent, "strong", "good", RIGHT),
            gap=6,
        ),
        Name(f"{option.kind} · {option.holds}", "small", "muted"),
        gap=2,
        margin=(10, 8),
    )
    select = partial(choices.select_target, table.pairing, option.attack)
    button = CardButton(f"{option.kind} on {option.attack.tile}", content, select)
    button.setCheckable(True)
    button.setChecked(option == table.selected)
    explain(button, option.sentence)
    return button


def _swap(choices: Choices, table: SuggestedTable) -> QWidget:
    # The button's name is the same whoever attacks, so that it keeps the keyboard after a swap.
    both = sorted((table.attacker, table.defender), key=lambda empire: empire.id)
    name = f"Swap sides, {names.listed(empire.name for empire in both)}"
    button = Button("Swap", partial(choices.swap, table.pairing), name=name)
    button.refuse(table.swap_refusal, f"Let {table.defender.name} attack instead.")
    return button


def _opponents(choices: Choices, table: SuggestedTable) -> QWidget:
    others: dict[int | None, str] = {empire.id: empire.name for empire in table.other_opponents}
    picker = fields.Picker(
        f"Opponent for {table.attacker.name}",
        {None: "Other opponent…"} | others,
        None,
        lambda other: choices.keep(frozenset((table.attacker.id, other))) if other else None,
    )
    if not others:
        picker.setEnabled(False)
        explain(picker, "Nobody else is free to play.")
    return wide(picker, 170)
