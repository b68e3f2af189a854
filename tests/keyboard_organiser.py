"""An organiser with no mouse, who reaches every control with Tab and every tile with the arrows."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from campaign.planet import Hex
from tests.organiser import Organiser
from ui.widgets.button_grid import ButtonGrid
from ui.widgets.map.tile_picker import TilePicker

MOST_PRESSES = 300


class KeyboardOrganiser(Organiser):
    def reach(self, name, index=0):
        """It is looked for at each press, since leaving a field may rebuild the page."""
        self.window.activateWindow()  # Off screen, a popup that closes does not hand back the keys.
        self.settle()
        for _ in range(MOST_PRESSES):
            widget = self.find(name, index)
            if widget.hasFocus():
                return widget
            swatches = widget.parent().parent()
            among = isinstance(swatches, ButtonGrid) and swatches.isAncestorOf(
                self.window.focusWidget()
            )
            self.press("Right" if among else "Tab")
        raise AssertionError(f"Tab never reaches {name!r}, and is on {QApplication.focusWidget()}")

    def click(self, name, index=0, *, double=False):
        if isinstance(self.reach(name, index), QAbstractButton):
            self.press("Space")

    def click_row(self, name, starting):
        view = self.reach(name)
        self.press("Home")
        for _ in range(view.model().rowCount()):
            if view.currentIndex().siblingAtColumn(0).data().startswith(starting):
                return self.press("Return")
            self.press("Down")
        raise AssertionError(f"The arrows never reach {starting!r} in {name}")

    def click_tile(self, reference):
        canvas, wanted = self.canvas, Hex.parse(reference)
        self.reach("Map", [w for w in self.visible() if w.accessibleName() == "Map"].index(canvas))
        for turn in range(MOST_PRESSES):
            here = canvas.cursor_hex
            if here == wanted:
                break
            self.press(_arrow(here, wanted, turn) if here else "Down")
        assert canvas.cursor_hex == wanted, f"The arrows never reach {reference}"
        if canvas.tool or isinstance(canvas, TilePicker):
            self.press("Return")


def _arrow(here, wanted, turn):
    """Across and down by turns, since either way may be barred by the map's edge."""
    if here.row == wanted.row or (here.column != wanted.column and turn % 2):
        return "Right" if here.column < wanted.column else "Left"
    return "Down" if here.row < wanted.row else "Up"
