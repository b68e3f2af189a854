"""The book from its cover to its last page."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from campaign import names
from campaign.play.timeline import Timeline
from campaign.progress import Progress
from campaign.rules import campaign_totals
from campaign.rules.story import INTRODUCTION
from ui.drawing import pens
from ui.drawing.map.legend import Legend
from ui.publish.book import blocks
from ui.publish.book.blocks import GAP, NIGHT, Card
from ui.publish.book.pages import Block, Pages
from ui.publish.book.text import PAPER, SetText, line
from ui.views import book, news, story, table_results
from ui.views.book import TurnMap
from ui.views.map_scene import NO_MARKS, Scene
from ui.views.punctuation import dotted
from ui.views.roll_of_honour import RollOfHonour
from ui.views.standings import FullRow, Standings
from ui.views.story import BattleStory, Chapter, Writing
from ui.views.table_results import RecordedResult
from ui.views.unit_details import UnitDetails
from ui.views.victory import VictorySummary
from ui.widgets.emblem import paint_emblem

_OPENING, _VETERANS, _HONOURS = "Introduction", "The veterans", "The honours"
_MOST_EMBLEMS, _MOST_CHANGES, _MOST_ORIGINS = 14, 30, 6


class Book:
    def __init__(
        self, pages: Pages, timeline: Timeline, jpeg: Callable[[str], bytes | None]
    ) -> None:
        self._pages, self._timeline, self._jpeg = pages, timeline, jpeg
        self._position = timeline.state
        self._standings = Standings.of(self._position)
        self._ending = "The outcome" if self._standings.finished else "How it stands"

    def write(self, page_numbers: Mapping[str, int], progress: Progress) -> None:
        position, pages = self._position, self._pages
        battles = story.battles_by_turn(position)
        pages.draw(self._paint_cover, pages.sheet)
        self._contents(page_numbers)
        for shown in book.turn_maps(self._timeline):
            progress(shown.turn / (position.turn + 1))
            if shown.turn:
                self._turn(shown, Chapter.of(position, shown.turn, battles.get(shown.turn, ())))
            else:
                self._introduction(shown)
        self._outcome()
        self._veterans()
        self._honours()

    def _paint_cover(self, painter: QPainter, sheet: QRectF) -> None:
        standings, middle, width = self._standings, Qt.AlignmentFlag.AlignHCenter, self._pages.width
        left = sheet.center().x() - width / 2
        painter.fillRect(sheet.adjusted(0, 0, 2, 2), QColor(NIGHT.canvas))
        painter.setPen(pens.pen(NIGHT.accent, 1))
        painter.drawRect(sheet.adjusted(30, 30, -30, -30))
        turns = names.counted(standings.turn, "turn")
        kicker = f"A war in {turns}" if standings.finished else f"The first {turns} of the war"
        style = "title" if len(standings.name) <= 50 else "chapter"
        words = line(kicker.upper(), "accent") + line(standings.name, style, 14)
        title = SetText(words, width, middle, NIGHT)
        title.paint(painter, QPointF(left, 110))
        ending = SetText(line(standings.headline, "lead"), width, middle, NIGHT)
        foot = sheet.bottom() - 100 - ending.height
        ending.paint(painter, QPointF(left, foot))
        empires = [row.empire for row in standings.rows[:_MOST_EMBLEMS]]
        for index, empire in enumerate(empires):
            across = sheet.center().x() + (index - (len(empires) - 1) / 2) * 46
            paint_emblem(painter, pens.square(QPointF(across, foot - 40), 36), empire)
        if self._position.planet:
            room = QRectF(QPointF(50, 130 + title.height), QPointF(sheet.right() - 50, foot - 80))
            scene = Scene.of(self._position)
            blocks.planet(scene, NO_MARKS, room.width(), room.height()).paint(painter, room)

    def _contents(self, page_numbers: Mapping[str, int]) -> None:
        pages, turns = self._pages, (f"Turn {n}" for n in range(1, self._position.turn + 1))
        pages.chapter("Contents", self._standings.name)
        for name in (_OPENING, *turns, self._ending, _VETERANS, _HONOURS):
            pages.place(blocks.contents_line(name, page_numbers.get(name, 0), pages.width))
        self._heading("The empires")
        cards = [
            Card(line(e.name, "name") + line(dotted(e.faction or e.race, e.played_by), "small"), e)
            for e in self._position.empires.values()
        ]
        self._cards(cards, 2)

    def _introduction(self, start: TurnMap) -> None:
        self._pages.chapter(_OPENING, "How it began")
        self._prose(Writing.of(self._position, INTRODUCTION))
        self._map(start)
        self._pages.skip(8)
        legend = Legend(self._pages.width, 11, start.scene.key)
        self._pages.place(
            Block(legend.height, lambda painter, at: legend.paint(painter, at, PAPER))
        )

    def _turn(self, shown: TurnMap, chapter: Chapter) -> None:
        pages = self._pages
        battles = [each for each in chapter.battles if each.is_told or not each.void]
        pages.chapter(f"Turn {shown.turn}", names.counted(len(battles), "battle"))
        self._prose(chapter.dispatch)
        self._map(shown)
        listed, more = shown.changes[:_MOST_CHANGES], len(shown.changes[_MOST_CHANGES:])
        rest = f" There were {names.counted(more, 'more change')}." if more else ""
        pages.write(line(" ".join(listed) + rest or "The map did not change.", "small"))
        self._results("Events", table_results.of_turn(self._position, shown.turn))
        for battle in battles:
            self._battle(battle)

    def _results(self, heading: str, results: Sequence[RecordedResult]) -> None:
        for index, result in enumerate(results):
            kicker = "" if index else line(heading.upper(), "kicker")
            self._pages.skip(5 if index else 12)
            self._pages.keep_together(66 if kicker else 50)
            self._pages.write(kicker + line(result.title, "name") + line(result.text, "small"))

    def _map(self, shown: TurnMap) -> None:
        """The map shrinks a little if that lets it share a page with what came before."""
        pages, rows = self._pages, shown.standings.rows
        cards = [_standing(row) for row in rows if not row.empire.withdrawn]
        if shown.scene.planet:
            spare = pages.room - 52 * (len(cards) + 2) // 3 - 40
            tallest = min(470, spare) if spare > 340 else 470
            pages.place(blocks.planet(shown.scene, shown.marks, pages.width, tallest))
            pages.skip(GAP)
        self._cards(cards, 3)

    def _battle(self, battle: BattleStory) -> None:
        pages, result = self._pages, battle.result
        told_below = news.spoils(self._position, battle.number)
        words = (
            line(f"Battle {result.number} · {result.place}".upper(), "kicker"),
            line(result.sides, "heading", 1),
            line(dotted(result.headline, result.players), above=2),
            line(" ".join(each for each in result.details if each not in told_below), "small", 3),
        )
        (head,) = blocks.card_rows(
            [Card("".join(words), result.victor or "attack")], 1, pages.width
        )
        spoils = table_results.of_battle(self._position, battle.number)
        has_words = spoils or result.story or battle.reports
        following = (90 if has_words else 0) + (
            blocks.LEAST_PHOTO_ROOM + 12 if battle.photos else 0
        )
        pages.skip(20)
        pages.keep_together(head.height + following)
        pages.place(head)
        self._results("Spoils", spoils)
        if result.story:
            pages.skip(12)
            pages.write(line(f"“{result.story}”", "note"))
        for report in battle.reports:
            pages.skip(12)
            pages.keep_together(80)
            pages.write(line(report.byline.upper(), "kicker"))
            pages.skip(5)
            self._prose(report, gap=0)
        for photos in blocks.photo_rows(battle.photos):
            pages.skip(12)
            pages.keep_together(blocks.LEAST_PHOTO_ROOM)
            pages.place(blocks.photo_row(photos, self._jpeg, pages.width, pages.room))

    def _outcome(self) -> None:
        position, pages, standings = self._position, self._pages, self._standings
        pages.chapter(self._ending, standings.turn_title)
        how = VictorySummary.of(position).how_it_was_won if standings.finished else ""
        pages.write(line(standings.headline, "heading") + line(how, above=4))
        pages.skip(16)
        figures = book.figures(position)
        cards = [Card(line(f"{n:,}", "figure") + line(what, "small")) for what, n in figures]
        self._cards(cards, len(cards))
        self._heading("The standings")
        self._cards([self._final_standing(row) for row in standings.rows], 1)

    def _final_standing(self, row: FullRow) -> Card:
        won, drawn, lost = campaign_totals.results(self._position, row.empire.id)
        tiles, record = names.counted(row.tiles, "tile"), f"won {won}, drew {drawn}, lost {lost}"
        about = dotted(row.empire.team, row.race, row.empire.played_by, record, row.absence)
        name = f"{row.ordinal} · {row.empire.name} · {tiles}"
        return Card(line(name, "name") + line(about, "small"), row.empire)

    def _veterans(self) -> None:
        roll = RollOfHonour.of(self._position)
        self._pages.chapter(_VETERANS, roll.subtitle if roll.veterans else "None", shares_page=True)
        self._cards(list(map(_unit, roll.veterans)), 2)
        if not roll.veterans:
            self._pages.write(line("No unit has become a veteran."))

    def _honours(self) -> None:
        honours, engines = book.honours(self._position), book.honoured_engines(self._position)
        self._pages.chapter(_HONOURS, "Those who did the most", shares_page=True)
        cards = [
            Card(
                line(each.title.upper(), "kicker")
                + line(each.holder, "name", 1)
                + line(each.reason, "small", 1),
                each.empire or "trophy",
            )
            for each in honours
        ]
        self._cards(cards, 2)
        if engines:
            self._heading("Battle honours")
            self._cards(list(map(_unit, engines)), 2)
        elif not honours:
            self._pages.write(line("No honour has been won."))

    def _heading(self, words: str) -> None:
        self._pages.skip(26)
        self._pages.keep_together(130)
        self._pages.write(line(words, "heading"))
        self._pages.skip(GAP)

    def _prose(self, writing: Writing | None, gap: int = 14) -> None:
        if writing:
            self._pages.write(f'<div class="prose">{writing.html}</div>')
            self._pages.skip(gap)

    def _cards(self, cards: Sequence[Card], across: int) -> None:
        for row in blocks.card_rows(cards, across, self._pages.width):
            self._pages.place(row)
            self._pages.skip(GAP * 0.8)


def _standing(row: FullRow) -> Card:
    trend = f'<span class="{"up" if row.gained > 0 else "down"}">{row.trend}</span>'
    tiles = f'<p class="small">{names.counted(row.tiles, "tile")} {trend}</p>'
    return Card(line(row.empire.name, "name") + tiles, row.empire)


def _unit(unit: UnitDetails) -> Card:
    held = unit.skills_and_honours
    if len(held) > _MOST_ORIGINS:
        skills = line(f"★ {unit.skill_names}", "accent", 4)
    else:
        skills = "".join(line(f"★ {s.name}", "accent", 4) + line(s.origin, "small") for s in held)
    service = line(unit.empire.name, "small", 1) + line(unit.service, "small")
    return Card(line(unit.unit.title, "name") + service + skills, unit.empire)
