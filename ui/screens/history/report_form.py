"""The fields in which the organiser says what a report should have been."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.dice import Roll, Throw, parse_faces
from campaign.errors import Invalid, Refusal
from campaign.play.corrections import correction, entered_results
from campaign.play.corrections.correction import Correction
from campaign.play.timeline import Timeline
from campaign.rules.position import Position
from campaign.rules.records import Status
from ui.views import corrections
from ui.views.corrections import ResultChoice
from ui.widgets import fields
from ui.widgets.battle.losses import LossesForm
from ui.widgets.buttons import Button
from ui.widgets.layouts import column, fill, grow, row, section, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, hint

_LONGEST_NAME = 28


class ReportForm(QWidget):
    """The winner, the dice and the scores. `losses` is too wide for it, so the page places that.

    For a counter-attack, a training or a spoil, it asks only for the dice.
    """

    def __init__(
        self,
        timeline: Timeline,
        unchanged: Correction,
        before: Position,
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._timeline, self._unchanged, self._before = timeline, unchanged, before
        self._changed, self._winner = changed, unchanged.winner
        self._battle = battle = timeline.state.battle(unchanged.battle)
        self._recorded = correction.recorded_rolls(timeline, unchanged)
        self._typed: dict[int, str] = {}
        """What is typed for each roll, by its place among the recorded rolls."""
        self._winners, self._dice = (
            Refreshable(self._winner_buttons),
            Refreshable(self._dice_fields),
        )
        self._scores = [fields.line(f"Score of {self._name(side)}") for side in Side]
        self.losses: LossesForm | None = None
        scores = None
        if battle.status is Status.PLAYED and not unchanged.entry:
            standing = entered_results.result_with(timeline, battle.id, battle.winner)
            self.losses = LossesForm(before, standing, self._losses_changed)
            scores = self._score_fields()
        fill(self, None if unchanged.entry else self._winners, self._dice, scores, gap=16)

    def wanted(self) -> Correction:
        """The correction that the fields describe, or a refusal if one cannot be read."""
        wanted = self._without_dice()
        if wanted.result:
            wanted = wanted.but(result=wanted.result.but(scores=self._typed_scores()))
        shown = self._shown_rolls()
        if not any(self._typed.get(place, "").strip() for place in shown):
            return wanted
        return wanted.but(rolls=tuple(map(self._roll, shown)))

    def _without_dice(self) -> Correction:
        return self._unchanged.but(winner=self._winner, result=self.losses and self.losses.result)

    def _name(self, side: Side) -> str:
        return self._timeline.state.name_of(self._battle.lead(side))

    def _winner_buttons(self) -> QWidget:
        choices = corrections.choices(self._timeline.state, self._battle)
        return section("The right result", *map(self._winner_button, choices))

    def _winner_button(self, choice: ResultChoice) -> Button:
        winner, who = choice.winner, choice.victor
        name = f"{who} won" if winner else "A draw"
        label = name if len(who) <= _LONGEST_NAME else f"{who[:_LONGEST_NAME]}… won"
        if choice.as_entered:
            label += " (as entered)"
        button = Button(label, partial(self._choose, winner), name=name, refusal=choice.refusal)
        button.setCheckable(True)
        button.setChecked(self._winner is winner)
        return button

    def _choose(self, winner: Side | None) -> None:
        self._winner = winner
        if self.losses and not any(field.isModified() for field in self._scores):
            self._show_scores()
        self._winners.refresh()
        self._losses_changed()

    def _losses_changed(self) -> None:
        self._dice.refresh()
        self._changed()

    def _shown_rolls(self) -> list[int]:
        """The places of the recorded rolls that the result, as it is now filled in, would use."""
        try:
            throws = correction.throws(self._timeline, self._without_dice(), self._before)
        except Refusal:
            return []  # The preview says what is wrong.
        places = []
        for place, roll in enumerate(self._recorded):
            if (throw := Throw(roll.purpose, roll.expression)) in throws:
                throws.remove(throw)
                places.append(place)
        return places

    def _dice_fields(self) -> QWidget | None:
        rolls = [self._dice_field(place) for place in self._shown_rolls()]
        advice = hint("Type a mistyped roll as it really fell.")
        return section("The right dice", advice, *rolls) if rolls else None

    def _dice_field(self, place: int) -> QWidget:
        roll = self._recorded[place]
        faces = ", ".join(map(str, roll.faces))
        field = fields.line(f"Right dice for {roll.purpose}", self._typed.get(place, ""), faces)
        field.textEdited.connect(partial(self._type, place))
        label = hint(f"{roll.purpose} ({roll.expression})\nEntered as {faces}")
        return row(grow(label), wide(field, 90))

    def _type(self, place: int, text: str) -> None:
        self._typed[place] = text
        self._changed()

    def _roll(self, place: int) -> Roll:
        recorded, faces = self._recorded[place], parse_faces(self._typed.get(place, ""))
        return correction.typed_rolls([recorded], faces)[0] if faces else recorded

    def _score_fields(self) -> QWidget:
        self._show_scores()
        rows = []
        for side, field in zip(Side, self._scores, strict=True):
            field.setPlaceholderText("None")
            field.textEdited.connect(lambda _text: self._changed())
            rows.append(row(grow(Name(self._name(side))), wide(field, 90)))
        assert self._battle.report
        from_game = self._battle.report.scores and not self._scores[0].text()
        note = hint("The game's own scores stand, unless you change the winner or type others.")
        return section("The right scores", column(*rows, gap=6), note if from_game else None)

    def _show_scores(self) -> None:
        scores = entered_results.result_with(self._timeline, self._battle.id, self._winner).scores
        for field, score in zip(self._scores, scores or ("", ""), strict=True):
            field.setText(str(score))

    def _typed_scores(self) -> tuple[int, int] | None:
        attacker, defender = (field.text().strip() for field in self._scores)
        if not (attacker or defender):
            return None
        if not all(each.isdecimal() and len(each) < 10 for each in (attacker, defender)):
            raise Invalid("Type a whole number for each side's score, or leave both empty.")
        return int(attacker), int(defender)
