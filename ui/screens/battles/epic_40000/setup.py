"""The Set up page of Epic 40,000: the optional rules, the detachments and deployment."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.detachment_steps import AddDetachment
from campaign.battle.epic_40000.game import EpicGame, detachments
from campaign.battle.epic_40000.morale import starting_morale
from campaign.battle.epic_40000.turn_steps import NextTurn, SetOption
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_common import guessed_types, rolls
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets import fields
from ui.widgets.battle.rules_reference import browse_button
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, column, columns, grid, grow, row, scrolling, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    choices = columns(
        [_options(battle, game), rolls.deployment(battle, game)],
        *([section(f"The {side}", _detachments(battle, game, side))] for side in Side),
    )
    scroller = scrolling(column(guessed_types.notice(battle), grow(choices)), "set up")
    advice = hint(
        f"{epic_terms.morale_value(battle.briefing)} "
        "A detachment that you add here is for this battle only."
    )
    rules = browse_button(GameSystem.EPIC)
    return column(scroller, row(grow(advice), rules, battle.start_button(NextTurn())))


def _options(battle: OpenBattle, game: EpicGame) -> QWidget:
    ticks = [
        battle.tick(
            option.label + (" (if both players agree)" if option.needs_consent else ""),
            option in game.options,
            partial(SetOption, option),
            name=f"Use {option}",
        )
        for option in Option
    ]
    return section("Optional rules", card(*ticks, gap=5))


def _detachments(battle: OpenBattle, game: EpicGame, side: Side) -> QWidget:
    listed = detachments(battle.briefing, game, side)
    rows: list[list[QWidget | None]] = [
        [
            Name(each.name),
            *(Text(f"{n:,}", align=RIGHT) for n in (each.unit.cost, each.morale_value)),
        ]
        for each in listed
    ]
    titles = [None, *(Text(title, "small", "muted", RIGHT) for title in ("Points", "Morale"))]
    morale = Text(f"Army morale {starting_morale(battle.briefing, game, side)}", "strong", "accent")
    advice = "No list is needed: add each detachment by its name and points."
    return card(
        battle.heading(side, morale),
        grid([titles, *rows]) if rows else hint(advice),
        _new_detachment(battle, side),
    )


def _new_detachment(battle: OpenBattle, side: Side) -> QWidget:
    form = ToolForm(battle, f"adding {side}", "Set up")
    typed = form.input("Name", "")
    name = fields.line(f"New detachment of the {side}", typed.value, "Add a detachment")
    typed.follow(name.textChanged)

    def number(label: str, default: int, least: int) -> fields.Number:
        kept, name = form.input(label, default), f"{label} of the {side}'s new detachment"
        field = fields.Number(name, kept.value, least, limits.POINTS)
        kept.follow(field.valueChanged)
        return wide(field, 84)

    points, size = number("Points", 200, 0), number("Units", 6, 1)

    def add() -> None:
        step = AddDetachment(side, name.text(), points.value(), size.value())
        if not battle.refusal(step):
            typed.set("")
        battle.take(step)

    name.returnPressed.connect(add)
    button = Button("Add", add, name=f"Add a detachment of the {side}")
    labels = [Text(label, "small", "muted") for label in ("Points", "Units")]
    return column(name, row(labels[0], points, labels[1], size, grow(button), gap=6), gap=6)


def terms(battle: OpenBattle, game: EpicGame) -> QWidget:
    briefing = battle.briefing
    morale = [
        battle.heading(
            side, Text(str(starting_morale(briefing, game, side) or "no list"), "figure")
        )
        for side in Side
    ]
    return column(
        section("Army morale", card(*morale, Prose(epic_terms.BROKEN_MORALE))),
        section(
            "House rules",
            card(
                Prose("Artillery and abilities always apply."),
                hint(
                    f"Options in use: {epic_terms.options_in_use(game)}. Change them under Set up."
                ),
            ),
        ),
        gap=14,
    )
