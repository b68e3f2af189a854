"""What a result did to the map: the capture roll, the tile before and after, and the standings."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.planet import Hex
from campaign.play import aftermath
from campaign.play.aftermath import Moment
from campaign.rules.position import Position
from campaign.rules.records import Battle, CaptureRoll
from campaign.rules.victory import Standing
from ui import wording
from ui.desk import Desk
from ui.map.picture import MiniMap
from ui.map.scene import Marks, Scene
from ui.widgets.boxes import STRETCH, card, column, grid, grow, row
from ui.widgets.dice import faces
from ui.widgets.emblem import Emblem
from ui.widgets.text import RIGHT, Icon, Prose, Text, Tone, hint


def capture_card(desk: Desk, battle: Battle) -> QWidget:
    position = desk.position
    timeline, counter = desk.document.timeline, battle.counter_attack
    roll: CaptureRoll | None
    if counter:
        place, roll = counter.tile, counter.roll
        before, after = aftermath.of_counter_attack(timeline, battle, place)
    else:
        place, roll = battle.tile, battle.capture_roll
        before, after = aftermath.of_result(timeline, battle)
    if roll:
        verdict = _roll(roll, place)
    elif battle.captured:
        verdict = Prose(f"{battle.tile} is taken, with no roll", "figure", "good")
    else:
        verdict = Prose(f"{battle.tile} does not change hands", "figure")

    def extract(moment: Moment) -> QWidget:
        return grow(MiniMap(Scene(moment.surroundings, position.empires), Marks(place)))

    maps = row(extract(before), Icon("arrow-right", size=20), extract(after), gap=2)
    return card(verdict, maps, _movement(position, battle, before, after))


def _roll(roll: CaptureRoll, place: Hex) -> QWidget:
    if roll.success:
        verdict = Prose(f"{place} is taken", "figure", "good")
    else:
        verdict = Prose(f"{place} holds out", "figure", "bad")
    raw = f"\nWith shields, that is {wording.capture_need(roll.terms)}" if roll.shields else ""
    working = column(verdict, hint(wording.capture_sum(roll) + raw), gap=1)
    return row(faces([roll.dice, *roll.shields]), grow(working), gap=12)


def _movement(position: Position, battle: Battle, before: Moment, after: Moment) -> QWidget:
    empires = [lead for side in Side if (lead := battle.lead(side)) is not None]

    def line(
        name: str, shown: Callable[[Standing], object], worth: Callable[[Standing], int]
    ) -> list[QWidget | None]:
        cells: list[QWidget | None] = [Text(name)]
        for empire in empires:
            old, new = before.standings[empire], after.standings[empire]
            gain = worth(new) - worth(old)
            tone: Tone = "good" if gain > 0 else "bad" if gain else "muted"
            text = f"{shown(old)} → {shown(new)}" if gain else str(shown(new))
            cells.append(Text(text, "strong" if gain else "body", tone, RIGHT))
        return cells

    return grid(
        [
            [None, *(row(STRETCH, Emblem(position.empires[empire], 24)) for empire in empires)],
            line("Tiles", lambda s: s.tiles, lambda s: s.tiles),
            line("Power", lambda s: wording.total(s.power), lambda s: s.power.buildings),
            line(
                "Manufactorums",
                lambda s: wording.total(s.manufactorum),
                lambda s: s.manufactorum.buildings,
            ),
            line("Standing", lambda s: names.ordinal(s.place), lambda s: -s.place),
        ]
    )
