"""Choosing a sheet of results, matching its headings, and recording what is new in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.exchange import results_review
from campaign.exchange.form_answers import Form, Question
from campaign.exchange.results_review import ReviewedRow
from campaign.exchange.results_sheet import QUESTIONS, read_results
from ui.screens.battles.results_sheet import review
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.encoding_picker import encoding_picker
from ui.widgets.layouts import STRETCH, Item, card, column, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Prose, Text, hint

_SHEETS = "Sheets (*.csv *.tsv *.xlsx *.txt)"
_UNDECIDED = -1
_MATCHING = (
    "Match each of these to a heading above, and the rows will show. "
    "If the form did not ask for dice or destroyed units, choose Not asked."
)
_HOW = (
    ("Make a form", "Any online form will do. Ask for the battle's number, which is on its "
     "briefing, and for who won. Dice and destroyed units are optional."),
    ("Let the players report", "The winner may be an empire, a player, attacker, defender or "
     "draw. If both players report, Hexfront checks that they agree."),
    ("Download the answers, and choose the file", "CSV or xlsx. You see what each row will do "
     "before anything is recorded, and battles already settled are skipped."),
)  # fmt: skip


class ResultsSheetPage(Refreshable):
    def __init__(self, campaign: OpenCampaign, leave: Callable[[], object]) -> None:
        super().__init__(self._page)
        self._campaign, self._leave = campaign, leave
        self._path: Path | None = None
        self._chosen_encoding: str | None = None
        self._form: Form | None = None
        self._problem = ""
        self._chosen_rows: dict[int, int] = {}
        """For each disputed battle, the row that the organiser has picked."""
        self._leaving_out = False
        campaign.changed.connect(self.refresh)

    def start(self) -> None:
        """Read the chosen sheet again, if there is one, because it may have been corrected."""
        if self._path:
            self._read(self._path, self._chosen_encoding)

    def _choose(self) -> None:
        if path := file_dialogs.file_to_read(self, "Choose a sheet of results", _SHEETS):
            self._read(path, None)

    def _read(self, path: Path, encoding: str | None) -> None:
        self._chosen_encoding = encoding
        old, self._path, self._leaving_out = self._form, path, False
        try:
            form = read_results(path, encoding)
        except Refusal as refusal:
            self._form, self._problem = None, str(refusal)
        else:
            if old and old.headings == form.headings:
                form = form.matched_as(old)
            if not old or old.answers != form.answers:
                self._chosen_rows = {}
            self._form, self._problem = form, ""
        self.refresh()

    def _match(self, question: Question, place: int | None) -> None:
        if self._form and place != _UNDECIDED:
            self._form = self._form.matched(question, place)
        self._leaving_out = False
        self.refresh()

    def _use_row(self, reviewed: ReviewedRow) -> None:
        assert reviewed.battle
        self._chosen_rows[reviewed.battle.id] = reviewed.row.number
        self.refresh()

    def _leave_out(self, wanted: bool) -> None:
        self._leaving_out = wanted
        self.refresh()

    def _record(self, found: list[ReviewedRow]) -> None:
        if self._campaign.do(results_review.recording(found)):
            self._leave()

    def _page(self) -> QWidget:
        form, path = self._form, self._path
        tools: list[Item] = []
        if form is None:
            body = self._introduction()
        elif doubts := form.doubts():
            advice = Prose(_MATCHING)
            unmatched = card(advice, *(Prose(each, tone="bad") for each in doubts))
            body = column(self._headings(form), unmatched, STRETCH, gap=12)
        else:
            chosen_rows = set(self._chosen_rows.values())
            found = results_review.review(form, self._campaign.document.timeline, chosen_rows)
            body, tools = self._preview(form, found), self._recording(found)
        title = row(
            Text("Results from a sheet", "title"),
            grow(Name(path.name if path else "", tone="muted")),
            Button("Read it again", self.start) if path else None,
            Button("Choose another sheet", self._choose, icon="open") if form else None,
            gap=12,
        )
        back = Button("‹ All battles", self._leave, "quiet")
        bar = row(back, STRETCH, *tools, gap=14, margin=(16, 7), surface="panel")
        page = column(title, self._encoding_picker(), grow(body), gap=12, margin=(24, 16))
        return column(grow(page), bar, gap=0)

    def _encoding_picker(self) -> QWidget | None:
        if self._path is None:
            return None
        return encoding_picker(
            self._path,
            partial(self._read, self._path),
            chosen=self._chosen_encoding,
            guessed=self._form.guessed_encoding if self._form else None,
            refused=self._form is None,
        )

    def _introduction(self) -> QWidget:
        steps = (
            grow(card(Prose(f"{number}. {title}", "strong"), Prose(words, tone="muted"), STRETCH))
            for number, (title, words) in enumerate(_HOW, 1)
        )
        choose = Button("Choose a sheet", self._choose, "primary", icon="open")
        problem = card(Prose(self._problem, tone="bad")) if self._problem else None
        return column(row(*steps, gap=12), problem, row(choose, STRETCH), STRETCH, gap=14)

    def _headings(self, form: Form) -> QWidget:
        offered: dict[int | None, str] = {
            place: heading or f"Column {place + 1}" for place, heading in enumerate(form.headings)
        }

        def picker(question: Question) -> QWidget:
            unchosen: dict[int | None, str] = {}
            place = form.places.get(question)
            if form.is_in_doubt(question):
                unchosen[place := _UNDECIDED] = "Choose a column"
            if not question.required:
                unchosen[None] = "Not asked"
            name = f"Column for {question.name}"
            box = fields.Picker(name, unchosen | offered, place, partial(self._match, question))
            return grow(section(question.name, box))

        return row(*map(picker, QUESTIONS), gap=12)

    def _preview(self, form: Form, found: list[ReviewedRow]) -> QWidget:
        flagged = review.cards(self._campaign, found, self._use_row)
        beside = None
        if flagged:
            beside = grow(wide(scrolling(column(*flagged, STRETCH)), 400), 0)
            beside.setObjectName("flagged rows")
        rows = review.table(self._campaign.position, found)
        return column(
            self._headings(form),
            *map(hint, form.page_notices),
            grow(row(grow(rows), beside, gap=12)),
            gap=12,
        )

    def _recording(self, found: list[ReviewedRow]) -> list[Item]:
        ready = len(results_review.recording(found).reports)
        blocked = sum(each.status.blocks for each in found)
        if not ready:
            refusal = "No row is ready to record." if blocked else "There is nothing new to record."
            return [Text(refusal, tone="muted"), Button("Record", None, "primary", refusal=refusal)]
        wording = f"Leave out {names.counted(blocked, 'bad or disputed row')}"
        record = Button(
            f"Record {names.counted(ready, 'result')}", partial(self._record, found), "primary"
        )
        record.refuse(
            "Settle the rows in red, or leave them out."
            if blocked and not self._leaving_out
            else None,
            "Any dice that were not reported are rolled. One Undo removes all of these results.",
        )
        return [
            fields.check_box(wording, self._leaving_out, self._leave_out) if blocked else None,
            record,
        ]
