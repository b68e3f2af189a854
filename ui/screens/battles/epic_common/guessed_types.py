"""A notice of the fielded units whose type at Epic scale is only a guess."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Army
from campaign.battle import Side
from campaign.rules import formations
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grow, row
from ui.widgets.text import Prose, hint

_MOST_NAMED = 8


def notice(battle: OpenBattle) -> QWidget | None:
    fielded = {unit.id for side in Side for unit in battle.briefing.force(side).units}
    armies = battle.campaign.position.armies.values()
    lines = [line for army in armies if (line := _line(battle, army, fielded))]
    if not lines:
        return None
    why = "These units have no Epic type yet, so Hexfront has guessed each from its name."
    return card(Prose(why, "strong", "accent"), *lines, gap=4)


def _line(battle: OpenBattle, army: Army, fielded: set[int]) -> QWidget | None:
    position = battle.campaign.position
    units = [unit for unit in army.units if unit.id in fielded and unit.formation is None]
    guesses = list(
        dict.fromkeys(
            f"{unit.title} as {formations.of(position.rules, unit).kind}" for unit in units
        )
    )
    if not guesses:
        return None
    more = [f"{len(guesses) - _MOST_NAMED} more"] if len(guesses) > _MOST_NAMED else []
    whose = position.name_of(army.empire)
    show = partial(battle.campaign.army_wanted.emit, army.empire)
    button = Button("Describe in Armies", show, name=f"Describe the units of {whose}", compact=True)
    return row(grow(hint(f"{whose}: {names.listed([*guesses[:_MOST_NAMED], *more])}.")), button)
