"""The game itself: the turn and its rolls between the two armies, and how it ends."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import GameSystem, Side
from campaign.battle.epic.game import EpicGame, detachments, is_broken
from campaign.battle.epic.turns import DeclareResult, NextTurn, outstanding
from ui.battle.epic import troops
from ui.battle.epic.ability_tools import FLAK
from ui.battle.epic.parts import labelled
from ui.battle.epic_scale import rolls
from ui.battle.reference import browse_button
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, card, column, grow, row, scrolling, section, wide
from ui.widgets.buttons import Button
from ui.widgets.text import Prose, Text, hint


def page(seat: Seat, game: EpicGame) -> QWidget:
    attacker, defender = (grow(troops.army(seat, game, side, "Play")) for side in Side)
    rolled = scrolling(
        column(
            rolls.initiative(seat, game),
            rolls.reserve_rolls(seat, game),
            _reminders(seat, game),
            STRETCH,
            gap=10,
        ),
        "rolls",
    )
    middle = column(_turn(seat, game), rolled, browse_button(GameSystem.EPIC))
    return row(attacker, wide(middle, 330), defender, gap=14)


def _turn(seat: Seat, game: EpicGame) -> QWidget:
    title = Text(f"Turn {game.turn}" if game.turn else "Not started", "title")
    broken = [seat.name(side) for side in Side if is_broken(seat.briefing, game, side)]
    onward = Button(
        f"Start turn {game.turn + 1}",
        lambda: seat.take(NextTurn()),
        "plain" if broken else "primary",
        name="Next turn",
    )
    ended = (
        card(
            Prose(f"The morale of {names.listed(broken)} has broken.", "strong", "bad"),
            Button("See the result", lambda: seat.go("Finish"), "primary"),
        )
        if broken
        else None
    )
    chores = [Prose(each, "small", "accent") for each in outstanding(seat.briefing, game)]
    due = card(Text("Still to do this turn", "strong"), *chores, gap=3) if chores else None
    return column(row(grow(title), onward), ended or due)


def _reminders(seat: Seat, game: EpicGame) -> QWidget:
    everyone = (each for side in Side for each in detachments(seat.briefing, game, side))
    flak = [each.name for each in everyone if each.formation.has("flak")]
    return section(
        "Remember", card(hint(f"Flak{f' ({names.listed(flak)})' if flak else ''}. {FLAK}"))
    )


def finishing(seat: Seat, game: EpicGame) -> QWidget:
    results = {
        DeclareResult(): "Army morale",
        **{DeclareResult(side): f"The players: {seat.name(side)} won" for side in Side},
        DeclareResult(draw=True): "The players: a draw",
    }
    now = DeclareResult(game.declared_winner, game.declared_draw)
    picker = seat.picker("Decided by", results, now, lambda step: step)
    armies = (grow(troops.army(seat, game, side, "Finish")) for side in Side)
    return column(
        card(labelled("The result is decided by", wide(picker, 320))), grow(row(*armies, gap=12))
    )
