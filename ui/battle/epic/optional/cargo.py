"""What a transport may carry, and the Thunderhawk's loads."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic.game import EpicGame, rules_of
from campaign.battle.epic.optional import cargo
from campaign.battle.epic.rules import Option
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import AIR, switch, tool, verdict
from ui.battle.seat import Seat
from ui.widgets.boxes import column, columns, grid
from ui.widgets.text import Text


def page(seat: Seat, game: EpicGame) -> QWidget:
    return column(
        switch(seat, game, Option.CARGO), columns([_thunderhawk(seat, game)], [_hold(seat, game)])
    )


def _hold(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "hold", AIR), rules_of(seat.briefing).flyers

    def carries() -> QWidget:
        cargo.require_hold(rules, pad["Transport capacity"])
        return verdict("It may carry more than infantry.")

    capacity = pad.number("Transport capacity", rules.cargo_capacity)
    return tool("Any other transport", "cargo", capacity, pad.answer(carries))


def _thunderhawk(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "thunderhawk", AIR), rules_of(seat.briefing).flyers
    usual = {"Infantry stands": 6, "Dreadnoughts": 0, "Rhinos": 0, "Other Rhino hulls": 0}

    def named() -> QWidget:
        load = cargo.thunderhawk_load(rules, cargo.Cargo(*(pad[label] for label in usual)))
        return verdict(f"That fits the {load.name} load.")

    loads = ([Text(load.name, "strong"), Text(cargo.described(load))] for load in rules.loads)
    return tool(
        "A Thunderhawk's load",
        "thunderhawk",
        column(*(pad.number(*each) for each in usual.items())),
        pad.answer(named),
        grid(loads),
    )
