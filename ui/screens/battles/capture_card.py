"""What a result did to the map: the capture roll, the tile before and after, and the standings."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.planet import Hex
from campaign.play import battle_effects
from campaign.play.battle_effects import Snapshot
from campaign.rules.position import Position
from campaign.rules.records import Battle, CaptureRoll
from campaign.rules.victory import Standing
from ui.views import wording
from ui.views.map_scene import Marks, Scene
from ui.widgets.dice import faces
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grid, grow, row
from ui.widgets.map.mini_map import MiniMap
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Icon, Prose, Text, Tone, hint


def capture_card(campaign: OpenCampaign, battle: Battle) -> QWidget:
    position = campaign.position
    timeline, counter = campaign.document.timeline, battle.counter_attack
    roll: CaptureRoll | None
    if counter:
        place, roll = counter.tile, counter.roll
        before, after = battle_effects.of_counter_attack(timeline, battle, place)
    else:
        place, roll = battle.tile, battle.capture_roll
        before, after = battle_effects.of_result(timeline, battle)
    if roll:
        verdict = _roll(roll, place)
    elif battle.captured:
        verdict = Prose(f"{battle.tile} is taken, with no roll", "figure", "good")
    else:
        verdict = Prose(f"{battle.tile} does not change hands", "figure")

    def extract(moment: Snapshot) -> QWidget:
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


def _movement(position: Position, battle: Battle, before: Snapshot, after: Snapshot) -> QWidget:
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
