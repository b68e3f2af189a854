"""The card that shows the capture roll, the map before and after, and the standings."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.views.capture_result import CaptureResult, Movement
from ui.views.map_scene import Marks
from ui.widgets.dice import dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grid, grow, row, section
from ui.widgets.map.mini_map import MiniMap
from ui.widgets.text import RIGHT, Icon, Prose, Text, Tone, hint


def capture_section(capture: CaptureResult) -> QWidget:
    tone: Tone = "good" if capture.taken else "bad" if capture.dice else "text"
    verdict: QWidget = Prose(capture.verdict, "figure", tone)
    if capture.dice:
        working = column(verdict, hint("\n".join(capture.working)), gap=1)
        verdict = row(dice_row(capture.dice), grow(working), gap=12)
    before, after = (
        grow(MiniMap(scene, Marks(capture.tile))) for scene in (capture.before, capture.after)
    )
    standings: list[Sequence[QWidget | None]] = [
        [None, *(row(STRETCH, Emblem(empire, 24)) for empire in capture.empires)],
        *([Text(name), *map(_movement, moved)] for name, moved in capture.standings.items()),
    ]
    maps = row(before, Icon("arrow-right", size=20), after, gap=2)
    return section(capture.title, card(verdict, maps, grid(standings)))


def _movement(movement: Movement) -> QWidget:
    tone: Tone = "good" if movement.gain > 0 else "bad" if movement.gain else "muted"
    return Text(movement.text, "strong" if movement.gain else "body", tone, RIGHT)
