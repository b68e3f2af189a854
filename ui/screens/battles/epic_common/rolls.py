"""The rolls for deployment, initiative and reserves, and the dice of a tool's last answer."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic_common import steps
from campaign.battle.epic_common.game import EpicScaleGame
from campaign.battle.forty_k import reserves
from campaign.battle.roll_offs import Contest
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.roll_off import roll_off
from ui.views.mission_terms import needing
from ui.widgets.dice import dice_row
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.text import Prose, hint

_DICE_ACROSS = 10
"""More dice than this are written out, since a row of them would crowd out the answer."""


def deployment(battle: OpenBattle, game: EpicScaleGame) -> QWidget:
    return _contest(battle, game, Contest.DEPLOYMENT, "deployment", "chooses zones")


def initiative(battle: OpenBattle, game: EpicScaleGame) -> QWidget:
    return _contest(battle, game, Contest.FIRST_TURN, "initiative", "has the initiative")


def reserve_rolls(battle: OpenBattle, game: EpicScaleGame) -> QWidget:
    def reserves_of(side: Side) -> QWidget:
        extra = game.reserve_bonus(battle.briefing, side)
        needed, label = reserves.needed(battle.briefing, side, game.turn, extra), "Roll for a unit"
        if needed:
            label += f": {needing(needed)}"
        step = steps.RollReserve(side, f"A unit of {battle.name(side)}"[:100])
        roll = battle.roll_box(label, step, name=f"Reserve roll of the {side}") if needed else None
        return column(
            battle.heading(side), hint(reserves.schedule(battle.briefing, side, extra)), roll, gap=4
        )

    return section("Reserves", card(*map(reserves_of, Side), working(game, "reserves")))


def working(game: EpicScaleGame, tool: str) -> QWidget | None:
    """The last answer with its dice, if it was this tool that gave it."""
    last = game.working
    if last is None or last.tool != tool:
        return None
    if sum(len(roll.faces) for roll in last.rolls) > _DICE_ACROSS:
        last = last.but(lines=(*last.lines, *map(str, last.rolls)), rolls=())
    words = column(Prose(last.answer, "strong", "accent"), *map(hint, last.lines), gap=1)
    return row(dice_row(last.rolls, 30) if last.rolls else None, grow(words), gap=10)


def last_answer(game: EpicScaleGame, tool: str) -> QWidget | None:
    """A tool's `working`, on a card of its own."""
    shown = working(game, tool)
    return section("Just done", card(shown)) if shown else None


def _contest(
    battle: OpenBattle, game: EpicScaleGame, contest: Contest, name: str, prize: str
) -> QWidget:
    bonuses = {side: steps.bonus(battle.briefing, game, side, contest) for side in Side}
    made = steps.roll_off(game, contest)
    return section(name, card(roll_off(battle, made, bonuses, steps.RollFor(contest), name, prize)))
