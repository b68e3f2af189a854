"""The answers that an online form exports, under headings that are its own questions."""

import re
import unicodedata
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
_INSTRUCTION = re.compile(r"\b(?:e\.?g\b|for example|such as|separated? (?:by|with))[^)]*")
_WORD = re.compile(r"\w*[^\W\d]\w*")
_PLAIN_WORDS = (
    "a all an and any applicable are as be blank box choose did do empty enter from give here if "
    "in is it leave of on one only optional or please required s select that the there this to "
    "today tonight type was were what which write you your"
)
"""Words that change no question's meaning."""
_UNSURE = 1_000
"""The rank of a heading that has a question's clue, but may be asking something else."""


@dataclass(frozen=True)
class Question(Column):
    clues: tuple[str, ...] = ()
    """Patterns that suggest it within a longer heading, the surest first."""
    wording: str = ""
    """The words that it may be asked in. Any other word could change a heading's meaning."""

    def covers(self, heading: str) -> bool:
        """Whether every word of a folded heading belongs to this question."""
        known = " ".join((self.name, *self.synonyms, self.wording, _PLAIN_WORDS)).split()
        words = _WORD.findall(_INSTRUCTION.sub("", heading))
        return all(word in known or word.removesuffix("s") in known for word in words)


@dataclass(frozen=True)
class Form:
    heading_line: Line
    answers: tuple[Line, ...]
    best_columns: Mapping[Question, tuple[int, ...]]
    """For each question, the columns that fit it best. It is read only if there is just one."""
    ragged: bool
    page_notices: tuple[str, ...] = ()
    guessed_encoding: str | None = None
    unsure: frozenset[Question] = frozenset()
    """The questions whose best columns may mean something else, and are not read unless chosen."""

    @property
    def headings(self) -> list[str]:
        return [names.tidy(cell[: limits.NAME_LENGTH]) for cell in self.heading_line.cells]

    @property
    def places(self) -> dict[Column, int]:
        return {q: at[0] for q, at in self.best_columns.items() if at and not self.is_in_doubt(q)}

    def is_in_doubt(self, question: Question) -> bool:
        """Whether the organiser has yet to say which column, if any, answers `question`."""
        at = self.best_columns[question]
        return (len(at) > 1 or question in self.unsure) if at else question.required

    def matched(self, question: Question, place: int | None) -> "Form":
        """A copy with a column chosen by hand. That column then answers no other question."""
        others = {q: tuple(p for p in at if p != place) for q, at in self.best_columns.items()}
        chosen = {question: () if place is None else (place,)}
        return replace(self, best_columns=others | chosen, unsure=self.unsure - {question})

    def matched_as(self, other: "Form") -> "Form":
        return replace(self, best_columns=other.best_columns, unsure=other.unsure)

    def doubts(self) -> list[str]:
        """Why the rows cannot be read until a heading is matched by hand."""
        row, found = f"Row {self.heading_line.number}", []
        for question in filter(self.is_in_doubt, self.best_columns):
            at = self.best_columns[question]
            either = names.listed((quoted(self.headings[place]) for place in at), "or")
            if not at:
                is_long = self.heading_line.number + len(self.answers) > sheets.TITLE_ROWS
                limit = f" {sheets.TITLE_LIMIT}" if is_long else ""
                found.append(f'{row}: no heading says which column is "{question.name}".{limit}')
            elif question in self.unsure:
                found.append(f'{row}: it is not clear whether {either} means "{question.name}".')
            else:
                found.append(f'{row}: the "{question.name}" column could be {either}.')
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

    rank: tuple[bool, bool, int, int, int]
    """Whether it has every required question and is visible; its sure questions, all, and cells."""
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
        raise sheets.no_headings(path.name, questions[::-1])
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
    columns, unsure = _best_columns(best.line, questions)
    encoding = best.grid.guessed_encoding
    return Form(best.line, answers, columns, bool(page), page_notices, encoding, unsure)


def _find_headings(grid: Grid, questions: Sequence[Question]) -> list[_HeadingRow]:
    """The likeliest of a grid's opening lines, if any has several words and no bare figure."""
    opening = list(islice(grid.lines, sheets.TITLE_ROWS))
    candidates = []
    for index, line in enumerate(opening):
        filled = [text for cell in line.cells if (text := cell[: limits.NAME_LENGTH].strip())]
        if len(filled) > 1 and not any(map(_FIGURES.fullmatch, filled)):
            best_columns, unsure = _best_columns(line, questions)
            whole = all(best_columns[question] for question in questions if question.required)
            asked = sum(map(bool, best_columns.values()))
            rank = (whole, not grid.hidden, asked - len(unsure), asked, len(filled))
            candidates.append(
                _HeadingRow(rank, line, grid, chain(opening[index + 1 :], grid.lines))
            )
    return [max(candidates, key=lambda each: each.rank)] if candidates else []


def _best_columns(
    line: Line, questions: Sequence[Question]
) -> tuple[dict[Question, tuple[int, ...]], frozenset[Question]]:
    """The columns that fit each question best, and the questions that no column surely fits."""
    ranks: dict[Question, dict[int, int]] = {question: {} for question in questions}
    for place, heading in enumerate(line.cells):
        if guess := _guess(heading, questions):
            ranks[guess[0]][place] = guess[1]
    best = {
        question: tuple(place for place, rank in found.items() if rank == min(found.values()))
        for question, found in ranks.items()
    }
    return best, frozenset(q for q, found in ranks.items() if set(found.values()) == {_UNSURE})


def _guess(heading: str, questions: Sequence[Question]) -> tuple[Question, int] | None:
    """The question that a heading asks, and a rank that is lower the surer that is."""
    words = names.fold(unicodedata.normalize("NFKC", heading[: limits.NAME_LENGTH]))
    words = words.replace("_", " ")
    # What follows a question mark only explains, so it is the last resort.
    for text in (words.partition("?")[0], words):
        fits = [(each, rank) for each in questions if (rank := _rank(text, each)) is not None]
        if fits:
            return next((fit for fit in fits if fit[0].covers(text)), (fits[0][0], _UNSURE))
    return None


def _rank(heading: str, question: Question) -> int | None:
    """The place of the first of a question's names and clues that is found in a heading."""
    known = (question.name, *question.synonyms)
    found = [heading_key(heading) == heading_key(name) for name in known]
    found += [bool(re.search(clue, heading)) for clue in question.clues]
    return found.index(True) if any(found) else None


def _on_one_line(line: Line) -> Line:
    """Join the lines of each answer with semicolons, because such an answer is a list."""
    return Line(line.number, [cell.strip().replace("\n", "; ") for cell in line.cells])
