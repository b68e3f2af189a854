"""What a transport may carry, and the Thunderhawk's loads."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame, rules_of
from campaign.battle.epic_40000.optional import cargo
from campaign.battle.system_rules.epic_40000 import Option
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import AIR, switch, tool, verdict
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import column, columns, grid
from ui.widgets.text import Text


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.CARGO),
        columns([_thunderhawk(battle, game)], [_hold(battle, game)]),
    )


def _hold(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, "hold", AIR), rules_of(battle.briefing).flyers

    def carries() -> QWidget:
        cargo.require_hold(rules, form["Transport capacity"])
        return verdict("It may carry more than infantry.")

    capacity = form.number("Transport capacity", rules.cargo_capacity)
    return tool("Any other transport", "cargo", capacity, form.answer(carries))


def _thunderhawk(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, "thunderhawk", AIR), rules_of(battle.briefing).flyers
    usual = {"Infantry stands": 6, "Dreadnoughts": 0, "Rhinos": 0, "Other Rhino hulls": 0}

    def named() -> QWidget:
        load = cargo.thunderhawk_load(rules, cargo.Cargo(*(form[label] for label in usual)))
        return verdict(f"That fits the {load.name} load.")

    loads = ([Text(load.name, "strong"), Text(cargo.described(load))] for load in rules.loads)
    return tool(
        "A Thunderhawk's load",
        "thunderhawk",
        column(*(form.number(*each) for each in usual.items())),
        form.answer(named),
        grid(loads),
    )
