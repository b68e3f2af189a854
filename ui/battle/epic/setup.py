"""Before the first turn: the battle's options, its detachments and deployment."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import GameSystem, Side
from campaign.battle.epic.game import EpicGame, detachments, rules_of, starting_morale
from campaign.battle.epic.rules import Option
from campaign.battle.epic.troops import AddDetachment
from campaign.battle.epic.turns import NextTurn, SetOption
from ui.battle.epic.pad import Pad
from ui.battle.epic_scale import guesses, rolls
from ui.battle.reference import browse_button
from ui.battle.seat import Seat
from ui.widgets import fields
from ui.widgets.boxes import card, column, columns, grid, grow, row, scrolling, section, wide
from ui.widgets.buttons import Button
from ui.widgets.text import RIGHT, Name, Prose, Text, hint


def page(seat: Seat, game: EpicGame) -> QWidget:
    choices = columns(
        [_options(seat, game), rolls.deployment(seat, game)],
        *([section(f"The {side}", _detachments(seat, game, side))] for side in Side),
    )
    scroller = scrolling(column(guesses.notice(seat), grow(choices)), "set up")
    per_morale = rules_of(seat.briefing).points_per_morale
    advice = hint(
        f"A detachment's morale value is its points ÷ {per_morale}, rounded up. "
        "One that you add here is for this battle only."
    )
    rules = browse_button(GameSystem.EPIC)
    return column(scroller, row(grow(advice), rules, seat.start_button(NextTurn())))


def _options(seat: Seat, game: EpicGame) -> QWidget:
    ticks = [
        seat.tick(
            option.label + (" (if both players agree)" if option.needs_consent else ""),
            option in game.options,
            partial(SetOption, option),
            name=f"Use {option}",
        )
        for option in Option
    ]
    return section("Optional rules", card(*ticks, gap=5))


def _detachments(seat: Seat, game: EpicGame, side: Side) -> QWidget:
    listed = detachments(seat.briefing, game, side)
    rows: list[list[QWidget | None]] = [
        [
            Name(each.name),
            *(Text(f"{n:,}", align=RIGHT) for n in (each.unit.cost, each.morale_value)),
        ]
        for each in listed
    ]
    titles = [None, *(Text(title, "small", "muted", RIGHT) for title in ("Points", "Morale"))]
    morale = Text(f"Army morale {starting_morale(seat.briefing, game, side)}", "strong", "accent")
    advice = "No list is needed: add each detachment by its name and points."
    return card(
        seat.heading(side, morale),
        grid([titles, *rows]) if rows else hint(advice),
        _adding(seat, game, side),
    )


def _adding(seat: Seat, game: EpicGame, side: Side) -> QWidget:
    pad = Pad(seat, game, f"adding {side}", "Set up")
    name = fields.line(f"New detachment of the {side}", pad.recall("Name", ""), "Add a detachment")
    name.textChanged.connect(partial(pad.keep, "Name"))

    def number(label: str, usual: int, least: int) -> fields.Number:
        field = fields.Number(
            f"{label} of the {side}'s new detachment",
            pad.recall(label, usual),
            least,
            limits.POINTS,
        )
        field.valueChanged.connect(partial(pad.keep, label))
        return wide(field, 84)

    points, size = number("Points", 200, 0), number("Units", 6, 1)

    def add() -> None:
        step = AddDetachment(side, name.text(), points.value(), size.value())
        if not seat.refusal(step):
            pad.keep("Name", "")
        seat.take(step)

    name.returnPressed.connect(add)
    button = Button("Add", add, name=f"Add a detachment of the {side}")
    labels = [Text(label, "small", "muted") for label in ("Points", "Units")]
    return column(name, row(labels[0], points, labels[1], size, grow(button), gap=6), gap=6)


def terms(seat: Seat, game: EpicGame) -> QWidget:
    briefing = seat.briefing
    morale = [
        seat.heading(side, Text(str(starting_morale(briefing, game, side) or "no list"), "figure"))
        for side in Side
    ]
    used = names.listed(game.options) if game.options else "none"
    return column(
        section(
            "Army morale",
            card(*morale, Prose("An army whose morale falls to 0 or less loses.")),
        ),
        section(
            "House rules",
            card(
                Prose("Artillery and abilities always apply."),
                hint(f"Options in use: {used}. Change them under Set up."),
            ),
        ),
        gap=14,
    )
