"""The story: its contents on the left, and the introduction or one turn to read and add to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from campaign import limits
from campaign.play.actions import WritePassage
from campaign.rules.story import INTRODUCTION, Topic
from ui.screens.history import story_photos
from ui.screens.history.story_editor import StoryEditor, StoryText
from ui.screens.history.story_photos import BattleCard
from ui.views import story
from ui.views.punctuation import dotted
from ui.views.story import BattleStory, Chapter, Writing
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, column, divider, fill, grow, row, scrolling, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import Name, Prose, Text, hint

_WIDEST = 1100


@dataclass
class _Draft:
    text: str
    begun_with: str
    """A draft that is still this is not saved, in case a player has since rewritten it."""
    part: int | None
    """The row of the contents that it is under."""


class StoryPage(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._turn: int | None = campaign.position.turn if campaign.position.passages else None
        """None stands for the introduction."""
        self._drafts: dict[Topic, _Draft] = {}
        """What is being written. It is saved on leaving its part, and stays here if refused."""
        self._contents: Table[tuple[int | None, str]] = Table(
            "Contents",
            [
                Column("Part", lambda each: f"Turn {each[0]}" if each[0] else "Introduction", 100),
                Column("What it has", lambda each: each[1]),
            ],
            chosen=lambda each: self._show_turn(each[0]),
        )
        self._reading = Refreshable(self._build, lambda: self._turn)
        side = column(grow(self._contents), margin=12, surface="panel")
        fill(self, wide(side, 350), grow(self._reading), across=True, gap=0)
        self.setFocusProxy(self._contents)
        campaign.closing.connect(self._save_for_closing)

    def refresh(self) -> None:
        rows = story.table_of_contents(self._campaign.position)
        if self._turn not in rows:  # An undo may take a turn away.
            self._turn = self._campaign.position.turn
        for part in rows.keys() & {draft.part for draft in self._drafts.values()}:
            rows[part] = dotted("Not saved yet", rows[part])
        self._contents.rows.show(list(rows.items()))
        self._contents.setCurrentIndex(self._contents.rows.index(self._turn or 0, 0))
        self._reading.refresh()

    def save_drafts(self) -> bool:
        """Save all that is being written, and say whether none of it was refused."""
        for topic in list(self._drafts):
            self._save(topic)
        return not self._drafts

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window is not leaving the page.
            QTimer.singleShot(0, self, self.save_drafts)  # Another change may be under way.

    def show_battle(self, number: int) -> None:
        self._show_turn(story.turn_of(self._campaign.position.battle(number)))
        QTimer.singleShot(0, self, partial(self._scroll_to, number))  # Once it is laid out.

    def _scroll_to(self, number: int) -> None:
        for area in self._reading.findChildren(QScrollArea):
            for card in area.findChildren(BattleCard):
                if card.battle == number:
                    area.verticalScrollBar().setValue(card.y())

    def _show_turn(self, turn: int | None) -> None:
        left, self._turn = self._turn, turn
        if turn != left:
            self.save_drafts()
        self.refresh()

    def _build(self) -> QWidget:
        parts = self._chapter(self._turn) if self._turn else self._introduction()
        content = column(*parts, STRETCH, gap=14, margin=(20, 14))
        content.setMaximumWidth(_WIDEST)
        return scrolling(content)

    def _introduction(self) -> Iterator[QWidget]:
        yield from self._passage(
            Text("Introduction", "title"),
            INTRODUCTION,
            "the introduction",
            "Set the scene: the planet, who has come for it, and why. Players read the story on "
            "their phones and on the published page, and it makes the campaign's book.",
        )

    def _chapter(self, turn: int) -> Iterator[QWidget]:
        position = self._campaign.position
        yield from self._passage(
            Text(f"Turn {turn}", "title"),
            Topic(turn=turn),
            "the dispatch",
            "A dispatch tells the club how the war went in this turn.",
        )
        battles = Chapter.of(position, turn, story.battles_by_turn(position)[turn]).battles
        yield from map(self._battle, battles)

    def _battle(self, battle: BattleStory) -> QWidget:
        result, number, campaign = battle.result, battle.number, self._campaign
        own, name = Topic(battle=number), f"the report of battle {number}"
        heading = row(
            Emblem(result.victor, 30) if result.victor else None,
            grow(
                column(
                    Name(f"Battle {number}: {result.place}", "figure"),
                    Name(f"{result.sides} · {result.headline}", tone="muted"),
                    gap=1,
                )
            ),
            None
            if battle.text_by(None) or own in self._drafts
            else Button(
                "Write a report", partial(self._edit, own, name), icon="edit", name=f"Write {name}"
            ),
            Button(
                "Add photos",
                partial(story_photos.choose, self, campaign, number),
                icon="photo",
                name=f"Add photos to battle {number}",
                about="You can also drop photos on this card.",
            ),
            gap=10,
        )
        reports = {each.topic: each for each in battle.reports}
        if own in self._drafts:
            reports = {own: Writing(own, "")} | reports
        return BattleCard(
            campaign,
            number,
            heading,
            Prose(f"“{result.story}”", tone="muted") if result.story else None,
            *(part for each in reports.values() for part in self._report(each, name)),
            *story_photos.gallery(campaign, battle.photos),
        )

    def _report(self, report: Writing, name: str) -> Iterator[QWidget]:
        yield divider()
        name += f" by {report.author.name}" if report.author else ""
        yield from self._passage(
            Name(report.byline.upper(), "section", "muted"), report.topic, name
        )

    def _passage(
        self, heading: QWidget, topic: Topic, name: str, invitation: str = ""
    ) -> Iterator[QWidget]:
        passage, edit = self._campaign.position.passage(topic), partial(self._edit, topic, name)
        if draft := self._drafts.get(topic):
            yield heading
            typed = partial(setattr, draft, "text")
            save, cancel = partial(self._save, topic), partial(self._stop_editing, topic)
            yield StoryEditor(name, draft.text, typed, save, cancel)
        elif passage:
            remove = partial(self._campaign.do, WritePassage(topic))
            yield row(
                grow(heading),
                Button("Edit", edit, name=f"Edit {name}", compact=True),
                Button("Remove", remove, name=f"Remove {name}", compact=True),
            )
            yield StoryText(passage.text)
        else:
            yield row(grow(heading), Button(f"Write {name}", edit, "primary", icon="edit"))
            yield hint(invitation)

    def _edit(self, topic: Topic, name: str) -> None:
        saved = self._saved_text(topic)
        self._drafts[topic] = _Draft(saved, saved, self._turn)
        self.refresh()
        QTimer.singleShot(0, self, partial(self._go_to_editor, name))  # Once it is laid out.

    def _go_to_editor(self, name: str) -> None:
        for area in self._reading.findChildren(QScrollArea):
            for editor in area.findChildren(StoryEditor):
                if editor.isVisible() and editor.field.accessibleName() == name:
                    editor.field.setFocus()
                    area.ensureWidgetVisible(editor)

    def _save(self, topic: Topic) -> None:
        draft = self._drafts[topic]
        unchanged = draft.text.strip() in (draft.begun_with, self._saved_text(topic))
        if unchanged or self._campaign.do(WritePassage(topic, draft.text)):
            self._stop_editing(topic)

    def _stop_editing(self, topic: Topic) -> None:
        del self._drafts[topic]
        self.refresh()

    def _save_for_closing(self) -> None:
        """It is too late to refuse a text that is too long, so as much as fits is kept."""
        for draft in self._drafts.values():
            draft.text = draft.text.strip()[: limits.STORY_LENGTH]
        self.save_drafts()
        self._drafts.clear()

    def _saved_text(self, topic: Topic) -> str:
        passage = self._campaign.position.passage(topic)
        return passage.text if passage else ""
