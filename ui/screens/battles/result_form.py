"""Entering an open battle's result directly."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.armies import Unit
from campaign.battle import Side, game_systems
from campaign.play.actions import RecordResult
from campaign.rules import after_battle, fielded_armies
from campaign.rules.records import Battle
from ui.views.battle_summary import leads
from ui.widgets import fields
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.buttons import Button, CardButton, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    columns,
    fill,
    grow,
    row,
    scrolling,
    section,
    wide,
)
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import CENTRE, Icon, Name, Text, hint

Answer = Side | Literal["draw"]


class ResultForm(QWidget):
    """The answers so far are kept in the `RecordResult` action that will record them."""

    def __init__(self, campaign: OpenCampaign, battle: Battle) -> None:
        super().__init__()
        self._campaign, self._battle = campaign, battle
        so_far = game_systems.report(
            fielded_armies.briefing(campaign.position, battle), battle.game
        )
        lost = so_far.attacker.destroyed + so_far.defender.destroyed
        casualties = so_far.attacker.casualties | so_far.defender.casualties
        damaged = tuple(each for each in casualties.items() if each[0] not in lost)
        self._result = RecordResult(battle.id, None, lost, casualties=damaged)
        self._answered = False
        self._record = RecordBox(campaign, self._answers)
        self._losses = Refreshable(self._loss_lists)
        self._scores = [fields.Number(f"Score of the {s}", -1, -1, limits.POINTS) for s in Side]
        for score in self._scores:
            score.setSpecialValueText("–")
        answers: dict[Answer, Button] = {
            Side.ATTACKER: self._answer(Side.ATTACKER),
            "draw": self._answer(None),
            Side.DEFENDER: self._answer(Side.DEFENDER),
        }
        scores = row(
            Text("Scores, if kept", "small", "muted"),
            wide(self._scores[0], 84),
            Text("to", tone="muted"),
            wide(self._scores[1], 84),
            STRETCH,
        )
        fill(
            self,
            section("Who won?", Choice(answers, None, self._choose)),
            grow(section("Units destroyed", scrolling(self._losses))),
            row(grow(scores), wide(self._record, 340), gap=16),
            gap=14,
        )

    def _answer(self, side: Side | None) -> Button:
        position = self._campaign.position
        if side is None:
            badge: QWidget = Icon("attack", size=34)
            name, about = "A draw", "Neither side wins"
        else:
            badge = Emblem(leads(position, self._battle)[side], 34)
            name, about = position.name_of(self._battle.lead(side)), side.capitalize()
            if allies := len(self._battle.participants(side)[1:]):
                about += f", with {names.counted(allies, 'ally', 'allies')}"
        content = column(
            row(STRETCH, badge, STRETCH),
            Name(name, "strong", align=CENTRE),
            Text(about, "small", "muted", CENTRE),
            gap=3,
            margin=10,
        )
        return CardButton(f"{name} won" if side else name, content, None)

    def _choose(self, answer: Answer) -> None:
        self._answered = True
        self._amend(winner=None if answer == "draw" else answer)

    def _amend(self, **changes: object) -> None:
        self._result = self._result.but(**changes)
        self._record.refresh()

    def _loss_lists(self) -> QWidget:
        lineup = self._result.lineup(self._campaign.position)
        return columns(*(self._loss_list(lineup, side) for side in Side), gap=6)

    def _loss_list(self, lineup: Battle, side: Side) -> list[QWidget]:
        cards = [self._army(lineup, side, each.empire) for each in lineup.participants(side)]
        return cards or [card(Text("Garrison", "strong"), hint("A garrison has no list."))]

    def _army(self, lineup: Battle, side: Side, empire: int) -> QWidget:
        position = self._campaign.position
        whose = f"the {side}" if empire == lineup.lead(side) else position.name_of(empire)
        armies, chosen = position.armies_of(empire), lineup.army_of(empire)
        heading: QWidget = Name(position.name_of(empire), "strong")
        if len(armies) > 1:
            options = {None: "Which army fought?"} if chosen is None else {}
            heading = fields.Picker(
                f"Army of {whose}",
                options | {army.id: army.name for army in armies},
                chosen,
                partial(self._choose_army, empire),
            )
        force = fielded_armies.briefing(position, lineup).force(side)
        titles = force.titles
        own = {unit.id for army in armies for unit in army.units}
        ticks = [self._loss(unit, titles[unit.id]) for unit in force.units if unit.id in own]
        unlisted = hint("No list was entered, and none is needed.")
        emblem = Emblem(position.empires[empire], 20)
        return card(row(emblem, grow(heading)), *ticks, None if ticks else unlisted, gap=6)

    def _loss(self, unit: Unit, title: str) -> QWidget:
        tick = fields.check_box(
            title, unit.id in self._result.destroyed, partial(self._set_destroyed, unit.id)
        )
        if not after_battle.counts_engines_lost(self._campaign.position, self._battle, unit):
            return tick
        so_far = min(dict(self._result.casualties).get(unit.id, 0), unit.size - 1)
        lost = fields.Number(f"Engines lost by {title}", so_far, 0, unit.size - 1)
        lost.setSuffix(f" of {unit.size} lost")
        lost.valueChanged.connect(partial(self._set_engines_lost, unit.id))
        lost.setDisabled(tick.isChecked())
        tick.toggled.connect(lost.setDisabled)
        return row(grow(tick), wide(lost, 130))

    def _set_engines_lost(self, unit: int, lost: int) -> None:
        self._amend(casualties=tuple((dict(self._result.casualties) | {unit: lost}).items()))

    def _choose_army(self, empire: int, army: int | None) -> None:
        own = self._campaign.position.armies_of(empire)
        armies = set(self._result.armies) - {each.id for each in own} | ({army} if army else set())
        theirs = {unit.id for each in own for unit in each.units}
        self._amend(
            armies=tuple(sorted(armies)),
            destroyed=tuple(sorted(set(self._result.destroyed) - theirs)),
            casualties=tuple(each for each in self._result.casualties if each[0] not in theirs),
        )
        self._losses.refresh()

    def _set_destroyed(self, unit: int, destroyed: bool) -> None:
        lost = set(self._result.destroyed) - {unit} | ({unit} if destroyed else set())
        self._result = self._result.but(destroyed=tuple(sorted(lost)))
        if self._campaign.position.unit(unit).honours:  # It may have escapes to roll.
            self._record.refresh()

    def _answers(self) -> tuple[RecordResult, Side | None] | None:
        attacker, defender = (field.value() for field in self._scores)
        scores = (max(0, attacker), max(0, defender)) if max(attacker, defender) >= 0 else None
        return (self._result.but(scores=scores), self._result.winner) if self._answered else None
