"""The numbered stands that teleport, and what became of each."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import EpicGame, detachments, rules_of
from campaign.battle.epic_40000.optional import teleporting
from campaign.battle.epic_40000.optional_state import Teleport, TeleportResult
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_40000.detachment_form import NOT_LISTED, side_options
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import equal_row, refusal_text, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import STRETCH, card, column, grow, row, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, hint

_ACROSS = 3


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    arrivals = [_arrival(battle, game, each) for each in reversed(game.operations.teleports)]
    none = None if arrivals else hint("Teleport some stands, and each is given a number here.")
    counters = column(section("The counters", *arrivals, none), STRETCH, margin=(0, 6))
    return column(
        switch(battle, game, Option.TELEPORTING),
        row(wide(column(_teleport_tool(battle, game), STRETCH), 420), grow(counters), gap=16),
    )


def _teleport_tool(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, "teleport", AIR), rules_of(battle.briefing).teleporting
    whose = form.picker("Side", side_options(battle))
    listed: dict[int | None, str] = {
        each.key: f"{each.name} ({each.strength})"
        for each in detachments(battle.briefing, game, whose.value)
    }
    troops = form.picker("Detachment", NOT_LISTED | listed)
    stands = form.number("Stands", 4, 1, unit_dice.MOST_UNITS)

    def send() -> QWidget:
        step = teleporting.TeleportIn(whose.value, troops.value, stands.value)
        return column(
            battle.button("Number the stands", step, "primary"), refusal_text(battle, step)
        )

    procedure = (
        "Give them Special orders.",
        f"As the shooting phase ends, drop each stand's counter from {rules.height} cm.",
        "Off the table, it is destroyed. On another stand, put it alongside.",
        f"Enemies within {rules.snap_fire} cm may snap-fire.",
        "Survivors move first in the assault phase, whoever has the initiative.",
        "From the next turn they take ordinary orders.",
    )
    steps = (Prose(f"{number}. {text}", "small") for number, text in enumerate(procedure, 1))
    return tool_card(
        battle,
        "Teleport",
        column(whose, troops),
        stands if troops.value is None else None,
        form.answer(send),
        *steps,
        look_up="teleporting",
    )


def _arrival(battle: OpenBattle, game: EpicGame, teleport: Teleport) -> QWidget:
    known = {each.key: each.name for each in detachments(battle.briefing, game, teleport.side)}
    name = "Unlisted stands" if teleport.key is None else known.get(teleport.key, "Stands")
    lost = sum(result.fatal for result in teleport.fates if result)
    safe = sum(not result.fatal for result in teleport.fates if result)
    stands = [_stand(battle, *each) for each in zip(teleport.numbers, teleport.fates, strict=True)]
    stands += [QWidget() for _ in range(-len(stands) % _ACROSS)]
    rest = teleporting.LandTheRest(teleport.first)
    return card(
        row(
            grow(
                Name(f"{name} · {battle.name(teleport.side)} · turn {teleport.turn or 1}", "strong")
            ),
            Text(f"{safe} safe, {lost} lost", "strong", "accent"),
            None if battle.refusal(rest) else battle.button("The rest landed", rest),
        ),
        *(equal_row(*stands[start : start + _ACROSS]) for start in range(0, len(stands), _ACROSS)),
    )


def _stand(battle: OpenBattle, number: int, result: TeleportResult | None) -> QWidget:
    results = {each: each.capitalize() for each in TeleportResult}
    record = partial(teleporting.RecordTeleportResult, number)
    picker = battle.picker(f"Stand {number}", results, result, record, prompt="What became of it?")
    counter = Text(str(number), "lead", "bad" if result and result.fatal else "text", RIGHT)
    return row(wide(counter, 30), grow(picker))
