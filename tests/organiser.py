"""Drives the real window as a person would: by what can be seen, with the mouse and keys."""

from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from campaign.planet import Hex
from ui.widgets.map.map_view import MapView
from ui.window import app

VERIDIAN = Path(__file__).parent / "data" / "veridian.csv"
LEFT = Qt.MouseButton.LeftButton


class Organiser:
    def __init__(self):
        self.window = None
        self.files = []
        """The answers to the next file dialogs."""

    def launch(self, file=None, *, demo=False):
        self.quit()
        self.window = app.start(file, demo=demo)
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()
        return self

    def quit(self):
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.settle()

    @property
    def document(self):
        return self.window.view.campaign.document

    @property
    def position(self):
        return self.document.position

    @property
    def canvas(self):
        (canvas,) = self.visible(MapView)
        return canvas

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def visible(self, kind=QWidget):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def find(self, name, index=0):
        found = [widget for widget in self.visible() if widget.accessibleName() == name]
        buttons = [button.accessibleName() for button in self.visible(QAbstractButton)]
        assert len(found) > index, f"No {name!r} is showing. The buttons are {buttons}"
        return found[index]

    def shoot(self, path):
        self.window.toast.hide()
        self.settle()
        self.window.grab().save(str(path))

    def reads(self):
        """All the words on the screen."""
        return "\n".join(label.text() for label in self.visible(QLabel))

    def click(self, name, index=0, *, double=False):
        widget = self.find(name, index)
        assert widget.isEnabled(), f"{name} is disabled: {widget.accessibleDescription()}"
        for area in self.visible(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        middle = widget.rect().center()
        self.click_at(
            widget,
            QPoint(8, middle.y()) if isinstance(widget, QCheckBox) else middle,
            double=double,
        )

    def answer(self, button):
        """Press a button of the question that is open."""
        self.find(button).click()
        self.window.activateWindow()
        self.settle()

    def click_at(self, widget, point, *, double=False):
        """The click goes to the window, so it lands on whatever really is on top."""
        if self._under_toast(widget, point):
            self.window.toast.hide()
        click = QTest.mouseDClick if double else QTest.mouseClick
        click(self.window.windowHandle(), LEFT, pos=widget.mapTo(self.window, point))
        self.settle()

    def click_tile(self, reference):
        self.click_at(self.canvas, self.canvas.point_of(Hex.parse(reference)))

    def drag(self, start, end, *, keys=Qt.KeyboardModifier.NoModifier):
        """Drag from one hex to another in one leap, as a quick mouse does."""
        canvas, handle = self.canvas, self.window.windowHandle()
        ends = [canvas.mapTo(self.window, canvas.point_of(Hex.parse(at))) for at in (start, end)]
        self.window.toast.hide()
        QTest.mousePress(handle, LEFT, keys, ends[0])
        QTest.mouseMove(handle, ends[1])
        QTest.mouseRelease(handle, LEFT, keys, ends[1])
        self.settle()

    def click_row(self, name, starting):
        """Click the row of a list or table whose first cell starts with some text."""
        view = self.find(name)
        model = view.model()
        rows = (model.index(row, 0) for row in range(model.rowCount()))
        index = next(index for index in rows if index.data().startswith(starting))
        view.scrollTo(index)
        self.click_at(view.viewport(), view.visualRect(index).center())

    def rows(self, name):
        model = self.find(name).model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def type(self, text):
        for character in text:
            if character == "\n":
                self.press("Return")
            else:
                self._strike(character)
        self.settle()

    def _strike(self, character):
        """The key goes to the window with its real code, so shortcuts and popups see it too."""
        capital = character.upper()
        key = Qt.Key(ord(capital if len(capital) == 1 else character))
        held = Qt.KeyboardModifier
        QTest.sendKeyEvent(
            QTest.KeyAction.Click,
            self.window.windowHandle(),
            Qt.Key.Key_Tab if character == "\t" else key,
            character,
            held.ShiftModifier if character.isupper() else held.NoModifier,
        )

    def fill(self, name, text):
        """Click a field and type. Only text that the click leaves in the way is selected first."""
        self.click(name)
        field = self.find(name)
        if not isinstance(field, QAbstractSpinBox | QComboBox):
            self.press("Ctrl+A")
        if not text:
            self.press("Delete")
        self.type(text)

    def press(self, keys):
        QTest.keySequence(self.window.windowHandle(), keys)
        self.settle()

    def pick(self, name, text):
        """Choose from a drop-down list, by keyboard."""
        box = self.find(name)
        wanted = box.findText(text)
        assert wanted >= 0, f"{name} does not offer {text!r}"
        box.setFocus()
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(wanted, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.window.activateWindow()  # Off screen, a list that closes does not hand back the keys.
        self.settle()

    def roll(self, name, faces):
        """Press a button that rolls, with real dice typed in."""
        self.click(f"Type dice for {name}")
        self.type("".join(map(str, faces)))
        self.click(name)

    def owner(self, reference):
        owner = self.position.planet[Hex.parse(reference)].owner
        return owner and self.position.name_of(owner)

    def _under_toast(self, widget, point):
        toast = self.window.toast
        covered = toast.geometry().contains(widget.mapTo(self.window, point))
        return covered and not toast.isAncestorOf(widget)
