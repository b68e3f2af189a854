"""A battle's photos in the window: adding, viewing, captioning and removing them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from campaign.errors import Invalid, Refusal
from campaign.exchange import files, photos
from campaign.play.actions import CaptionPhoto, RemovePhoto
from ui.drawing import photos as decoding
from ui.drawing import theme
from ui.views.story import ShownPhoto
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import Item, column, columns, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.widgets.text import Prose, hint

_KINDS = f"Photos ({' '.join(f'*.{ending}' for ending in photos.ENDINGS)})"
_THUMBNAIL, _ACROSS = QSize(180, 190), 3


def choose(parent: QWidget, campaign: OpenCampaign, battle: int) -> None:
    window = parent.window()
    if paths := file_dialogs.files_to_read(window, f"Add photos to battle {battle}", _KINDS):
        add(window, campaign, battle, paths)


def add(window: QWidget, campaign: OpenCampaign, battle: int, paths: Sequence[Path]) -> None:
    """Add them all or, naming each file that is no use, none."""
    prepared, problems = [], list[str]()
    try:
        photos.require_few(len(paths))
        with showing_progress(window, "Preparing the photos") as progress:
            for done, path in enumerate(paths):
                progress(done / len(paths))
                try:
                    prepared.append(photos.prepare(files.read_bytes(path), path.name))
                except Invalid as flaw:
                    problems += flaw.problems
        if problems:
            raise Invalid(*problems, "No photo was added.")
    except Refusal as refusal:
        campaign.refused.emit(refusal)
        return
    if len(prepared) == len(paths):  # It falls short if the organiser cancels.
        campaign.do(photos.adding(battle, prepared))


class BattleCard(QFrame):
    """A card on which photos can be dropped."""

    def __init__(self, campaign: OpenCampaign, battle: int, *items: Item) -> None:
        super().__init__()
        self._campaign, self.battle = campaign, battle
        self.setProperty("surface", "card")
        self.setAcceptDrops(True)
        fill(self, *items, gap=10, margin=(16, 12))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(each.isLocalFile() for each in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(each.toLocalFile()) for each in event.mimeData().urls() if each.isLocalFile()]
        add(self.window(), self._campaign, self.battle, paths)


def gallery(campaign: OpenCampaign, shown: Sequence[ShownPhoto]) -> list[QWidget]:
    tiles = [_tile(campaign, photo) for photo in shown]
    tiles += [[] for _ in range(-len(tiles) % _ACROSS)]
    return [columns(*tiles[at : at + _ACROSS], gap=10) for at in range(0, len(tiles), _ACROSS)]


def _tile(campaign: OpenCampaign, photo: ShownPhoto) -> list[Item]:
    name = photo.description
    picture = CardButton(
        name, _Picture(campaign, photo), lambda: _enlarge(picture, campaign, photo)
    )
    caption = fields.answer(
        f"Caption of {name}",
        photo.caption,
        "Add a caption",
        lambda text: campaign.do(CaptionPhoto(photo.id, text)),
    )
    remove = partial(campaign.do, RemovePhoto(photo.id))
    controls = row(
        grow(caption), Button("", remove, "quiet", icon="close", name=f"Remove {name}"), gap=2
    )
    credit = hint(f"From {photo.author.name}") if photo.author else None
    return [column(picture, controls, credit, gap=4)]


def _enlarge(parent: QWidget, campaign: OpenCampaign, photo: ShownPhoto) -> None:
    dialog = QDialog(parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(photo.description)
    foot = row(grow(Prose(photo.legend)), Button("Close", dialog.reject))
    fill(dialog, grow(_Picture(campaign, photo)), foot, margin=12)
    dialog.resize(parent.window().size() * 0.85)
    dialog.open()


class _Picture(QWidget):
    """It is decoded only when it comes into view."""

    def __init__(self, campaign: OpenCampaign, photo: ShownPhoto) -> None:
        super().__init__()
        self._photos, self._digest = campaign.document.photos, photo.picture.digest
        self.setMinimumSize(_THUMBNAIL)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, pixmap = QRectF(self.rect()).adjusted(3, 3, -3, -3), self._pixmap()
        with QPainter(self) as painter:
            if pixmap.isNull():
                painter.setPen(QColor(theme.current().bad))
                painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, decoding.DAMAGED)
                return
            size = pixmap.size().toSizeF().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio)
            place = QRectF(whole.topLeft(), size)
            place.moveCenter(whole.center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))

    def _pixmap(self) -> QPixmap:
        room, pixmap = self.size() * self.devicePixelRatio(), QPixmap()
        key = f"{self._digest} {room.toTuple()}"
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap.fromImage(decoding.fitted(self._photos.get(self._digest), room))
            QPixmapCache.insert(key, pixmap)
        return pixmap
