"""The Publish screen: what the club will see, and one button that writes it all."""

import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSettings, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from campaign.errors import Refusal
from ui import user_folders
from ui.publish import news_files
from ui.publish.news_picture import with_standings
from ui.screens.publish.discord_card import discord_card
from ui.screens.publish.discord_poster import poster_of
from ui.screens.publish.order_codes_page import OrderCodesPage
from ui.views import news_text
from ui.views.news import News
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Prose, Text, hint


class PublishScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._chosen_turn: int | None = None
        self._bar, self._shown = Refreshable(self._controls), Refreshable(self._preview)
        self._news = column(self._bar, grow(self._shown), gap=14)
        self._order_codes = OrderCodesPage(campaign, self.show_news)
        fill(self, self._news, self._order_codes, margin=(20, 14))
        self._order_codes.hide()
        campaign.changed.connect(self._bar.refresh)
        campaign.changed.connect(self._shown.refresh)

    def show_order_codes(self) -> None:
        self._news.hide()
        self._order_codes.show()
        self._order_codes.setFocus()

    def show_news(self) -> None:
        self.setFocus()
        self._order_codes.hide()
        self._news.show()

    @property
    def _folder(self) -> Path:
        """The folder that was chosen for this campaign, or else one beside its file."""
        file = self._campaign.document.path
        return Path(str(_choices().value(_key(file), file.with_name(f"{file.stem} published"))))

    @property
    def _turn(self) -> int | None:
        """The turn to publish, or None for the latest news. An undo may take a turn away."""
        chosen = self._chosen_turn
        return chosen if chosen and chosen <= self._campaign.position.turn else None

    def _choose_turn(self, turn: int | None) -> None:
        self._chosen_turn = turn
        self._shown.refresh()

    def _controls(self) -> QWidget:
        turns: dict[int | None, str] = {None: "The latest news"}
        turns |= {turn: f"Turn {turn}" for turn in range(self._campaign.position.turn, 0, -1)}
        folder, refusal = self._folder, news_files.refusal(self._campaign.position)
        unpublished = None if (folder / news_files.PAGE).is_file() else "Publish first."
        return row(
            grow(
                column(
                    Text("Publish", "title"),
                    Name(f"A picture, chat text and a web page, in {folder}", "small", "muted"),
                    gap=2,
                )
            ),
            Button("Order codes", self.show_order_codes, about="Take orders from the chat."),
            wide(Picker("Turn to publish", turns, self._turn, self._choose_turn), 160),
            Button("Change folder", self._choose),
            Button("Open folder", partial(self._open, folder), refusal=unpublished),
            Button("Open page", partial(self._open, folder / news_files.PAGE), refusal=unpublished),
            Button("Publish now", self._publish, "primary", refusal=refusal),
        )

    def _preview(self) -> QWidget:
        if refusal := news_files.refusal(self._campaign.position):
            return column(hint(f"{refusal} Add some in the Editor."), STRETCH)
        with showing_progress(self, "Gathering the news") as progress:
            return self._news_cards(News.of(self._campaign.document.timeline, self._turn, progress))
        return column(row(Button("Show the preview", self._shown.refresh), STRETCH), STRETCH)

    def _news_cards(self, news: News) -> QWidget:
        image, pieces = with_standings(news), news_text.chat_messages(news)
        copy = Button("Copy picture", partial(self._copy_picture, image))
        picture = card(row(Text("Picture", "strong"), STRETCH, copy), grow(_Picture(image)))
        messages = [self._message(pieces, number) for number in range(1, len(pieces) + 1)]
        text = scrolling(column(*messages, STRETCH, gap=12), "bulletin")
        text.setAccessibleName("The text")
        text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        poster = poster_of(self._campaign)
        discord = Refreshable(partial(discord_card, poster, news))
        poster.changed.connect(discord.refresh)
        return row(grow(picture, 2), grow(column(discord, text, gap=12), 3), gap=14)

    def _message(self, pieces: list[str], number: int) -> QWidget:
        piece = pieces[number - 1]
        title = f"Message {number} of {len(pieces)}" if pieces[1:] else "Message"

        def copy() -> None:
            QApplication.clipboard().setText(piece)
            self._campaign.message.emit(f"{title} is copied. Paste it into the club's chat.", None)

        head = row(
            Text(title, "strong"),
            Text(f"{len(piece):,} characters", "small", "muted"),
            STRETCH,
            Button("Copy text", copy, name=f"Copy message {number}"),
        )
        return card(head, Prose(piece))

    def _copy_picture(self, image: QImage) -> None:
        QApplication.clipboard().setImage(image)
        self._campaign.message.emit("The picture is copied. Paste it into the club's chat.", None)

    def _choose(self) -> None:
        start = self._folder if self._folder.is_dir() else self._folder.parent
        if chosen := QFileDialog.getExistingDirectory(self, "Publish in", str(start)):
            _choices().setValue(_key(self._campaign.document.path), chosen)
            self._bar.refresh()

    def _publish(self) -> None:
        folder = self._folder
        try:
            with showing_progress(self, "Publishing") as progress:
                document = self._campaign.document
                news_files.publish_to(
                    document.timeline, folder, self._turn, progress, jpeg=document.photos.get
                )
                self._bar.refresh()
                next_step = ("Open the page", partial(self._open, folder / news_files.PAGE))
                self._campaign.message.emit(f"Published in {folder}", next_step)
        except Refusal as refusal:
            self._campaign.refused.emit(refusal)

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute())):
            self._campaign.refused.emit(Refusal(f"No program on this computer would open {path}"))


class _Picture(QWidget):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image
        self.setAccessibleName("The picture")

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        fitted = self._image.scaled(
            self.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        width, height = fitted.width() / ratio, fitted.height() / ratio
        with QPainter(self) as painter:
            painter.drawImage(QRectF((self.width() - width) / 2, 0, width, height), fitted)


def _choices() -> QSettings:
    return QSettings(str(user_folders.data() / "publishing.ini"), QSettings.Format.IniFormat)


def _key(campaign: Path) -> str:
    return f"folders/{zlib.crc32(bytes(campaign.resolve())):08x}"
