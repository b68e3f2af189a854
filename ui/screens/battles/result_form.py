"""Entering an open battle's result directly."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import Side, game_systems
from campaign.play.actions import RecordResult
from campaign.rules import fielded_armies
from campaign.rules.records import Battle
from ui.views.battle_summary import leads
from ui.widgets import fields
from ui.widgets.battle.losses import LossesForm
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.buttons import Button, CardButton, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import (
    STRETCH,
    column,
    fill,
    grow,
    row,
    scrolling,
    section,
    wide,
)
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import CENTRE, Icon, Name, Text

Answer = Side | Literal["draw"]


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
        self._winner: Answer | None = None
        self._record = RecordBox(campaign, self._answers)
        self._losses = LossesForm(campaign.position, result, self._record.refresh)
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
        self._winner = answer
        self._record.refresh()

    def _answers(self) -> tuple[RecordResult, Side | None] | None:
        attacker, defender = (field.value() for field in self._scores)
        scores = (max(0, attacker), max(0, defender)) if max(attacker, defender) >= 0 else None
        if self._winner is None:
            return None
        winner = None if self._winner == "draw" else self._winner
        return self._losses.result.but(winner=winner, scores=scores), winner
