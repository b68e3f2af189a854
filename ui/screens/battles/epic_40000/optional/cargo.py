"""What a transport may carry, and the Thunderhawk's loads."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame, rules_of
from campaign.battle.epic_40000.optional import cargo
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import answer_text, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import column, columns, grid
from ui.widgets.text import Text


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.CARGO), columns([_thunderhawk(battle)], [_transport(battle)])
    )


def _transport(battle: OpenBattle) -> QWidget:
    form, rules = ToolForm(battle, "hold", AIR), rules_of(battle.briefing).flyers
    capacity = form.number("Transport capacity", rules.cargo_capacity)

    def answer() -> QWidget:
        cargo.require_cargo_capacity(rules, capacity.value)
        return answer_text("It may carry more than infantry.")

    return tool_card(battle, "Any other transport", capacity, form.answer(answer), look_up="cargo")


def _thunderhawk(battle: OpenBattle) -> QWidget:
    form, rules = ToolForm(battle, "thunderhawk", AIR), rules_of(battle.briefing).flyers
    defaults = {"Infantry stands": 6, "Dreadnoughts": 0, "Rhinos": 0, "Other Rhino hulls": 0}
    counts = [form.number(label, default) for label, default in defaults.items()]

    def answer() -> QWidget:
        load = cargo.thunderhawk_load(rules, cargo.Cargo(*(count.value for count in counts)))
        return answer_text(f"That fits the {load.name} load.")

    loads = ([Text(load.name, "strong"), Text(cargo.described(load))] for load in rules.loads)
    return tool_card(
        battle,
        "A Thunderhawk's load",
        column(*counts),
        form.answer(answer),
        grid(loads),
        look_up="thunderhawk",
    )
