"""A briefing, with the arithmetic behind each bonus."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle import Advantage, Briefing, Force, Side, Total
from campaign.dice import odds
from campaign.rules import bonuses, capture
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture
from ui.views import wording
from ui.widgets.dice import chance_bar, faces
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grid, row, section
from ui.widgets.text import RIGHT, Name, Prose, Text, hint

_UNKNOWN = "?"


def full(position: Position, battle: Battle) -> QWidget:
    """The bonuses, and what the attacker stands to win."""
    return column(
        bonus_table(battle.briefing, leads(position, battle)),
        None
        if position.header.one_off
        else section("If the attacker wins", stakes(battle.capture)),
        gap=10,
    )


def leads(position: Position, battle: Battle) -> dict[Side, Empire | None]:
    """The empire at the head of each side; None for a garrison."""
    return {side: position.empires.get(battle.lead(side) or 0) for side in Side}


def bonus_table(briefing: Briefing, empires: dict[Side, Empire | None]) -> QWidget:
    forces = [briefing.force(side) for side in Side]
    pairs = list(zip(forces, reversed(forces), strict=True))

    def modifier(name: str, bonus: Callable[[Force], int], acts: bool = True) -> list[QWidget]:
        return [Text(name, "small"), *(_modifier(force, bonus(force), acts) for force in forces)]

    roll_offs = briefing.has_roll_offs

    table = grid(
        [
            [
                Prose(briefing.title, "strong"),
                *(row(STRETCH, Emblem(empires[side])) for side in Side),
            ],
            [
                Name("Power", "small"),
                *(_total(f.power, other.power, f.power_advantage) for f, other in pairs),
            ],
            [
                Name("Manufactorums", "small"),
                *(
                    _total(f.manufactorum, other.manufactorum, f.manufactorum_advantage)
                    for f, other in pairs
                ),
            ],
            [Text("Points limit", "small"), *(_limit(briefing, side) for side in Side)],
            modifier("First turn", lambda force: force.bonuses.first_turn, roll_offs),
            modifier("Deployment", lambda force: force.bonuses.deployment, roll_offs),
            modifier("Reserves", lambda force: force.bonuses.reserves),
        ]
    )
    notes = wording.briefing_notes(briefing)
    if any(None in (force.power_advantage, force.manufactorum_advantage) for force in forces):
        notes.append("Dice are yet to be rolled. Each chance is that of the higher total.")
    return card(table, hint(" ".join(notes)) if notes else None)


def stakes(terms: Capture | None) -> QWidget:
    if terms is None:
        return card(chance_bar("Captured with no roll", capture.chance(terms)))
    return card(
        chance_bar(f"Capture needs {wording.capture_need(terms)}", capture.chance(terms)),
        hint("\n".join(wording.capture_working(terms))),
    )


def _total(mine: Total, theirs: Total, advantage: Advantage | None) -> QWidget:
    if advantage is None:
        chance = bonuses.chance_of_advantage(mine, theirs)
        verdict = Text(f"{odds.percent(chance)} chance", "small", "muted", RIGHT)
    else:
        verdict = Text(advantage.name.lower() if advantage else "", "small", "good", RIGHT)
    rolled = None
    if mine.roll:
        plus = Text(f"{mine.roll.dice.plus:+} = {mine.roll.total}", "small", "muted")
        rolled = row(STRETCH, faces([mine.roll], 17), plus, gap=3)
    working = Text(str(mine), "small", align=RIGHT)
    return column(rolled, working, verdict if verdict.text() else None, gap=1)


def _limit(briefing: Briefing, side: Side) -> QWidget:
    force = briefing.force(side)
    extras = [wording.signed(force.bonuses.points)] if force.bonuses.points else []
    if force.manufactorum_advantage is None:
        extras.append(f"+ {_UNKNOWN}")
    if force.underdog_points:
        extras.append(f"{wording.signed(force.underdog_points)} underdog")
    return column(
        Text(f"{briefing.points(side):,}", "figure", align=RIGHT),
        *(Text(extra, "small", "good", RIGHT) for extra in extras),
        gap=0,
    )


def _modifier(force: Force, bonus: int, acts: bool) -> QWidget:
    if force.power_advantage is None:
        return Text(_UNKNOWN, tone="muted", align=RIGHT)
    if bonus and not acts:
        return Text(f"({wording.signed(bonus)})", tone="muted", align=RIGHT)
    return Text(wording.signed(bonus), "strong", "good" if bonus else "muted", RIGHT)
