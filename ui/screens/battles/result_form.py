"""Entering an open battle's result directly."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import Side, game_systems
from campaign.play.actions import RecordResult
from campaign.rules import fielded_armies
from campaign.rules.records import Battle
from ui.views.battle_summary import leads
from ui.views.score_query import score_query
from ui.widgets import fields
from ui.widgets.battle.losses import LossesForm
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.buttons import Button, CardButton, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    fill,
    grow,
    row,
    scrolling,
    section,
    wide,
)
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import CENTRE, Icon, Name, Prose, Text

Answer = Side | Literal["draw"]


@dataclass
class _Entered:
    """The answers so far. They outlast the form, which is rebuilt after every change."""

    winner: Answer | None = None
    scores: dict[Side, int | None] = field(default_factory=lambda: dict.fromkeys(Side))
    losses: RecordResult | None = None
    reported: RecordResult | None = None
    """The losses that the guided game had when the form was last built."""
    units: set[int] = field(default_factory=set)


class ResultForm(QWidget):
    def __init__(self, campaign: OpenCampaign, battle: Battle) -> None:
        super().__init__()
        self._campaign, self._battle = campaign, battle
        so_far = game_systems.report(
            fielded_armies.briefing(campaign.position, battle), battle.game
        )
        lost = so_far.attacker.destroyed + so_far.defender.destroyed
        casualties = so_far.attacker.casualties | so_far.defender.casualties
        damaged = tuple(each for each in casualties.items() if each[0] not in lost)
        result = RecordResult(battle.id, None, lost, casualties=damaged)
        self._entered = entered = campaign.unsaved((_Entered, battle.id), _Entered)
        # Ticks start afresh once the game has moved on, or a unit has left an army that fought.
        fought = [each.empire for side in Side for each in battle.participants(side)]
        armies = [army for empire in fought for army in campaign.position.armies_of(empire)]
        units = {unit.id for army in armies for unit in army.units}
        if entered.reported != result or not entered.units <= units:
            entered.losses = None
        entered.reported, entered.units = result, units
        self._record = RecordBox(campaign, self._answers, checked=self._scores_checked)
        self._losses = LossesForm(campaign.position, entered.losses or result, self._keep_losses)
        self._query = Prose("", "strong", "accent")
        self._sure = fields.check_box("That is right")
        self._asking = card(row(grow(self._query), self._sure))
        self._asking.hide()
        answers: dict[Answer, Button] = {
            Side.ATTACKER: self._answer(Side.ATTACKER),
            "draw": self._answer(None),
            Side.DEFENDER: self._answer(Side.DEFENDER),
        }
        scores = row(*(grow(self._score(side)) for side in Side), gap=12)
        fill(
            self,
            section("Who won?", Choice(answers, entered.winner, self._choose)),
            grow(section("Units destroyed", scrolling(self._losses))),
            self._asking,
            row(
                grow(column(STRETCH, section("Scores, if kept", scores), gap=0)),
                wide(column(STRETCH, self._record, gap=0), 340),
                gap=16,
            ),
            gap=14,
        )

    def _score(self, side: Side) -> QWidget:
        so_far = self._entered.scores[side]
        box = fields.Number(
            f"Score of the {side}", -1 if so_far is None else so_far, -1, limits.POINTS
        )
        box.setSpecialValueText("–")
        box.valueChanged.connect(partial(self._keep_score, side))
        return column(Name(self._name(side), "small"), box, gap=3)

    def _name(self, side: Side) -> str:
        return self._campaign.position.name_of(self._battle.lead(side))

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
        self._entered.winner = answer
        self._withdraw_query()
        self._record.refresh()

    def _keep_score(self, side: Side, score: int) -> None:
        self._entered.scores[side] = None if score < 0 else score
        self._withdraw_query()

    def _keep_losses(self) -> None:
        self._entered.losses = self._losses.result
        self._record.refresh()

    def _withdraw_query(self) -> None:
        self._sure.setChecked(False)
        self._asking.hide()

    def _scores_checked(self) -> bool:
        """Scores that do not fit the winner are recorded only once they are said to be right."""
        entered = self._entered
        winner = None if entered.winner == "draw" else entered.winner
        query = score_query({side: self._name(side) for side in Side}, entered.scores, winner)
        if not query or self._sure.isChecked():
            return True
        self._query.setText(f"{query} Correct it or tick the box, and record the result again.")
        self._asking.show()
        return False

    def _answers(self) -> tuple[RecordResult, Side | None] | None:
        attacker, defender = (self._entered.scores[side] for side in Side)
        scores = None if attacker is None and defender is None else (attacker or 0, defender or 0)
        if self._entered.winner is None:
            return None
        winner = None if self._entered.winner == "draw" else self._entered.winner
        return self._losses.result.but(winner=winner, scores=scores), winner
