"""The Play page of Epic 40,000, with the turn and its rolls, and the choice of the result."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.game import EpicGame, detachments
from campaign.battle.epic_40000.morale import is_broken
from campaign.battle.epic_40000.turn_steps import DeclareResult, NextTurn, still_to_do
from ui.screens.battles.epic_40000 import detachment_cards
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.epic_common.tool_widgets import labelled
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets.battle.rules_reference import browse_button
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, scrolling, section, wide
from ui.widgets.text import Prose, Text, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    attacker, defender = (grow(detachment_cards.army(battle, game, side, "Play")) for side in Side)
    rolled = scrolling(
        column(
            rolls.initiative(battle, game),
            rolls.reserve_rolls(battle, game),
            _flak_reminder(battle, game),
            STRETCH,
            gap=10,
        ),
        "rolls",
    )
    middle = column(_turn(battle, game), rolled, browse_button(GameSystem.EPIC))
    return row(attacker, wide(middle, 330), defender, gap=14)


def _turn(battle: OpenBattle, game: EpicGame) -> QWidget:
    title = Text(f"Turn {game.turn}" if game.turn else "Not started", "title")
    broken = [battle.name(side) for side in Side if is_broken(battle.briefing, game, side)]
    onward = Button(
        f"Start turn {game.turn + 1}",
        lambda: battle.take(NextTurn()),
        "plain" if broken else "primary",
        name="Next turn",
    )
    ended = (
        card(
            Prose(f"The morale of {names.listed(broken)} has broken.", "strong", "bad"),
            Button("See the result", lambda: battle.go("Finish"), "primary"),
        )
        if broken
        else None
    )
    reminders = [Prose(each, "small", "accent") for each in still_to_do(battle.briefing, game)]
    due = card(Text("Still to do this turn", "strong"), *reminders, gap=3) if reminders else None
    return column(row(grow(title), onward), ended or due)


def _flak_reminder(battle: OpenBattle, game: EpicGame) -> QWidget:
    everyone = (each for side in Side for each in detachments(battle.briefing, game, side))
    flak = [each.name for each in everyone if each.formation.has("flak")]
    carriers = f" ({names.listed(flak)})" if flak else ""
    return section("Remember", card(hint(f"Flak{carriers}. {epic_terms.FLAK}")))


def finishing(battle: OpenBattle, game: EpicGame) -> QWidget:
    results = {
        DeclareResult(): "Army morale",
        **{DeclareResult(side): f"The players: {battle.name(side)} won" for side in Side},
        DeclareResult(draw=True): "The players: a draw",
    }
    now = DeclareResult(game.declared_winner, game.declared_draw)
    picker = battle.picker("Decided by", results, now, lambda step: step)
    armies = (grow(detachment_cards.army(battle, game, side, "Finish")) for side in Side)
    return column(
        card(labelled("The result is decided by", wide(picker, 320))), grow(row(*armies, gap=12))
    )
