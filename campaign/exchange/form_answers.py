"""The answers that an online form exports, under headings that are its own questions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import files, sheet_cells, sheets
from campaign.exchange.sheet_cells import Grid, Line
from campaign.exchange.sheets import Column, Header, Row, heading_key, quoted

_FIGURES = re.compile(r"(?:battle)?[\W\d]*\d[\W\d]*", re.IGNORECASE)
_AUTOMATIC_COLUMNS = re.compile(r"time|date|e-?mail|name|^id$|^#$|^$", re.IGNORECASE)


@dataclass(frozen=True)
class Question(Column):
    clues: tuple[str, ...] = ()
    """Patterns that suggest it within a longer heading, the surest first."""


@dataclass(frozen=True)
class Form:
    heading_line: Line
    answers: tuple[Line, ...]
    best_columns: Mapping[Question, tuple[int, ...]]
    """For each question, the columns that fit it best. It is read only if there is just one."""
    ragged: bool
    page_notices: tuple[str, ...] = ()
    guessed_encoding: str | None = None

    @property
    def headings(self) -> list[str]:
        return [names.tidy(cell[: limits.NAME_LENGTH]) for cell in self.heading_line.cells]

    @property
    def places(self) -> dict[Column, int]:
        return {question: at[0] for question, at in self.best_columns.items() if len(at) == 1}

    def matched(self, question: Question, place: int | None) -> "Form":
        """A copy with a column chosen by hand. That column then answers no other question."""
        others = {q: tuple(p for p in at if p != place) for q, at in self.best_columns.items()}
        return replace(self, best_columns=others | {question: () if place is None else (place,)})

    def matched_as(self, other: "Form") -> "Form":
        return replace(self, best_columns=other.best_columns)

    def doubts(self) -> list[str]:
        """Why the rows cannot be read until a heading is matched by hand."""
        row, found = f"Row {self.heading_line.number}", []
        for question, at in self.best_columns.items():
            if len(at) > 1:
                either = names.listed((quoted(self.headings[place]) for place in at), "or")
                found.append(f'{row}: the "{question.name}" column could be {either}.')
            elif question.required and not at:
                found.append(f'{row}: no heading says which column is "{question.name}".')
        return found

    def notices(self) -> list[str]:
        """A notice for each column that was guessed or left out, except times and addresses."""
        read = {place: question for question, place in self.places.items()}
        found = list(self.page_notices)
        for place, heading in enumerate(self.headings):
            if place not in read and not _AUTOMATIC_COLUMNS.search(heading):
                found.append(f"The column {quoted(heading)} was not read.")
            elif place in read and heading_key(heading) != heading_key(read[place].name):
                found.append(f'The column {quoted(heading)} was read as "{read[place].name}".')
        return found

    def rows(self) -> list[Row]:
        header = Header(self.heading_line, self.places)
        rows = (sheets.row_under(line, header, ragged=self.ragged) for line in self.answers)
        return [row for row in rows if row]


class _HeadingRow(NamedTuple):
    """A line that may be the headings."""

    rank: tuple[bool, bool, int, int]
    """Whether it has every required question and is visible, then its questions and cells."""
    line: Line
    grid: Grid
    below: Iterator[Line]


def read_form(
    path: Path, questions: Sequence[Question], *, limit: int, noun: str, encoding: str | None = None
) -> Form:
    """Read a form's answers. A heading that fits several `questions` goes to the first."""
    candidates, failures = [], []
    for grid in sheet_cells.grids_in(files.read_bytes(path), path.name, encoding):
        try:
            candidates += _find_headings(grid, questions)
        except Invalid as failure:
            # Text that is split at the wrong separator can look broken when it is not.
            if grid.page is not None:
                raise
            failures.append(failure)
    best = max(candidates, key=lambda each: each.rank, default=None)
    if failures and not (best and best.rank[0]):
        raise failures[0]
    if best is None:
        wanted = names.listed(f'"{each.name}"' for each in reversed(questions) if each.required)
        raise Invalid(
            f"{path.name} has no row of headings. Above the table, one row must name the "
            f"columns, with at least {wanted}."
        )
    lines = list(islice(best.below, limit + 1))
    if len(lines) > limit:
        raise sheets.too_many(path.name, limit, noun)
    answers = tuple(_on_one_line(line) for line in lines if line.cells != best.line.cells)
    page = best.grid.page or ""
    others = [
        quoted(f.grid.page) for f in candidates if f.grid.page and f.rank[0] and f is not best
    ]
    page_notices = (
        (f"The sheet {quoted(page)} was read, not {names.listed(others)}.",) if others else ()
    )
    best_columns = _best_columns(best.line, questions)
    return Form(
        best.line, answers, best_columns, bool(page), page_notices, best.grid.guessed_encoding
    )


def _find_headings(grid: Grid, questions: Sequence[Question]) -> list[_HeadingRow]:
    """The likeliest of a grid's opening lines, if any has several words and no bare figure."""
    opening = list(islice(grid.lines, sheets.TITLE_ROWS))
    candidates = []
    for index, line in enumerate(opening):
        filled = [text for cell in line.cells if (text := cell[: limits.NAME_LENGTH].strip())]
        if len(filled) > 1 and not any(map(_FIGURES.fullmatch, filled)):
            best_columns = _best_columns(line, questions)
            whole = all(best_columns[question] for question in questions if question.required)
            rank = (whole, not grid.hidden, sum(map(bool, best_columns.values())), len(filled))
            candidates.append(
                _HeadingRow(rank, line, grid, chain(opening[index + 1 :], grid.lines))
            )
    return [max(candidates, key=lambda each: each.rank)] if candidates else []


def _best_columns(line: Line, questions: Sequence[Question]) -> dict[Question, tuple[int, ...]]:
    ranks: dict[Question, dict[int, int]] = {question: {} for question in questions}
    for place, heading in enumerate(line.cells):
        if guess := _guess(heading, questions):
            ranks[guess[0]][place] = guess[1]
    return {
        question: tuple(place for place, rank in found.items() if rank == min(found.values()))
        for question, found in ranks.items()
    }


def _guess(heading: str, questions: Sequence[Question]) -> tuple[Question, int] | None:
    """The question that a heading asks, and a rank that is lower the surer that is."""
    for question in questions:
        known = [heading_key(name) for name in (question.name, *question.synonyms)]
        if heading_key(heading) in known:
            return question, known.index(heading_key(heading))
    words = names.fold(heading[: limits.NAME_LENGTH]).replace("_", " ")
    # What follows a question mark or a bracket only explains, so it is the last resort.
    for text in (re.split(r"[?(]", words)[0], words):
        for question in questions:
            for rank, clue in enumerate(question.clues, 1 + len(question.synonyms)):
                if re.search(clue, text):
                    return question, rank
    return None


def _on_one_line(line: Line) -> Line:
    """Join the lines of each answer with semicolons, because such an answer is a list."""
    return Line(line.number, [cell.strip().replace("\n", "; ") for cell in line.cells])
