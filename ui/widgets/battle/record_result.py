"""The button that records a result, with the capture roll and any question that comes first."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.play.actions import Award, FinishGame, RecordResult
from campaign.rules import capture
from ui.views import player_reports
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.layouts import column
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose

Recording = RecordResult | FinishGame | Award


class RecordBox(Refreshable):
    """`answers` gives the action as it stands and its winner, or None until there is one.

    `checked` is asked just before recording, and may hold the result back. `reported_dice` are
    used in place of a roll, for as long as they fit.
    """

    def __init__(
        self,
        campaign: OpenCampaign,
        answers: Callable[[], tuple[Recording, Side | None] | None],
        label: str = "Record result",
        name: str = "",
        checked: Callable[[], bool] = lambda: True,
        reported_dice: tuple[int, ...] | None = None,
    ) -> None:
        super().__init__(self._box, lambda: self)
        self._campaign, self._answers = campaign, answers
        self._label, self._name, self._checked = label, name, checked
        self._reported_dice = reported_dice
        self._take_anyway: bool | None = None

    def _box(self) -> QWidget:
        position, answers = self._campaign.position, self._answers()
        if answers is None:
            return RollBox(self._label, [], self._record, refusal="First say who won.")
        action, winner = answers[0].but(take_anyway=self._take_anyway), answers[1]
        refusal, question = action.refusal(position), None
        if winner is Side.ATTACKER and capture.reassigned(
            position, position.battles[action.battle]
        ):
            options = {True: Button("The win still takes it"), False: Button("Leave it")}
            question = Choice(options, self._take_anyway, self._decide)
        throws, reported, outdated = action.throws(position), self._reported_dice, None
        record = self._record
        if reported and player_reports.dice_fit(position, action, reported):
            throws, record = [], lambda dice: self._record(list(reported))
        elif reported and throws:
            outdated = Prose("The dice as typed no longer fit, so roll again.", "small", "accent")
        return column(
            Prose(refusal, "small", "bad") if refusal else None,
            question,
            outdated,
            RollBox(self._label, throws, record, refusal=refusal, name=self._name),
        )

    def _decide(self, take: bool) -> None:
        self._take_anyway = take
        self.refresh()

    def _record(self, dice: list[int] | None) -> None:
        if (answers := self._answers()) and self._checked():
            self._campaign.do(answers[0].but(take_anyway=self._take_anyway), dice)
