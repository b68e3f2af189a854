"""The last screen of a campaign: who won, the map as it ended, and what was done on the way."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import PlayOn
from campaign.rules import unit_records, victory
from campaign.rules.battle_counts import count_battles
from campaign.rules.position import Position
from campaign.rules.records import Status
from ui.drawing import theme
from ui.views import people, wording
from ui.views.map_scene import Scene
from ui.views.map_selection import Selection
from ui.widgets.banner import GradientPanel
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.fields import Number
from ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    fill,
    grid,
    grow,
    row,
    scrolling,
    section,
    wide,
)
from ui.widgets.map.mini_map import MiniMap
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import CENTRE, RIGHT, Icon, Name, Prose, Text, Tone, hint

_VETERANS = 3
_MORE_TURNS, _MOST_TURNS = 3, 52
_MOST_EMBLEMS = 8


def page(campaign: OpenCampaign) -> QWidget:
    position = campaign.position
    planet = MiniMap(Scene.of(position))
    planet.setAccessibleName("The final map")
    left = column(section("The final table", _table(position)), STRETCH)
    right = column(_figures(position), _veterans(position), STRETCH, gap=14)
    body = row(
        wide(column(scrolling(left)), 370),
        grow(planet),
        wide(column(scrolling(right)), 310),
        gap=16,
        margin=(24, 8),
    )
    return column(_banner(position), grow(body), _ways_on(campaign), gap=0)


def _banner(position: Position) -> QWidget:
    victors = [position.empires[each] for each in position.header.victors]
    sides = list(dict.fromkeys(empire.team or empire.name for empire in victors))
    verb = "holds the planet" if len(sides) == 1 else "share the victory"
    played = (
        f"{each.name} ({each.player})" if each.player not in ("", each.name) else each.name
        for each in victors
    )
    alone = len(victors) == 1 and not victors[0].team
    who = (
        " · ".join(filter(None, (victors[0].player, wording.race(victors[0]))))
        if alone
        else names.listed(played)
    )
    held = sum(len(position.planet.territory(each.id)) for each in victors)
    land = sum(not tile.is_water for tile in position.planet.values())
    above = f"{position.header.name} · Victory in turn {position.turn}"
    return fill(
        GradientPanel(victors[0].colour),
        row(
            STRETCH,
            Icon("trophy", theme.current().accent, 34),
            *(Emblem(each, 64) for each in victors[:_MOST_EMBLEMS]),
            Icon("trophy", theme.current().accent, 34),
            STRETCH,
            gap=14,
        ),
        Name(above.upper(), "small", "muted", CENTRE),
        Name(f"{names.listed(sides)} {verb}", "hero", align=CENTRE),
        Name(f"{who} · {held:,} of {land:,} tiles", "lead", "muted", CENTRE),
        gap=5,
        margin=(24, 14),
    )


def _table(position: Position) -> QWidget:
    def line(each: victory.Contender) -> list[QWidget]:
        tone: Tone = "accent" if each.empires[0] in position.header.victors else "text"
        first = position.empires[each.empires[0]]
        wins = names.counted(sum(map(position.wins, each.empires)), "win")
        about = people.members(position, each) if first.team else first.faction or first.race
        return [
            row(
                wide(Text(names.ordinal(each.place), "small", "muted"), 28),
                Emblem(first, 30),
                grow(column(Name(each.name, "strong", tone), hint(f"{about} · {wins}"), gap=1)),
            ),
            Text(f"{each.tiles:,}", "figure", tone, RIGHT),
        ]

    gone = names.listed(each.name for each in position.empires.values() if each.withdrawn)
    return card(
        grid(map(line, victory.contenders(position))),
        hint(f"Withdrew: {gone}.") if gone else None,
        hint("By tiles. Ties go to more hive cities, then to more wins."),
    )


def _figures(position: Position) -> QWidget:
    battles = position.battles.values()
    countered = sum(bool(b.counter_attack and b.counter_attack.roll.success) for b in battles)
    figures = {
        "Battles played": sum(battle.status is Status.PLAYED for battle in battles),
        "Tiles captured": sum(battle.captured for battle in battles) + countered,
        "Veterans": len(unit_records.roll_of_honour(position)),
    }
    played = {empire: count_battles(position, empire).played for empire in position.empires}
    most = max(played.values())
    keenest = names.listed(position.name_of(each) for each in played if played[each] == most)
    return section(
        "The war in figures",
        card(
            grid(
                [Text(what), Text(f"{n:,}", "figure", align=RIGHT)] for what, n in figures.items()
            ),
            hint(f"Most games: {keenest}, with {most}.") if most else None,
        ),
    )


def _veterans(position: Position) -> QWidget | None:
    def line(record: unit_records.UnitRecord) -> QWidget:
        fought = f"Survived {record.survived} of {names.counted(len(record.outings), 'battle')}"
        about = column(
            Name(record.unit.title, "strong"),
            Prose(wording.skills(record.unit), "small", "accent"),
            hint(fought) if record.outings else None,
            gap=1,
        )
        return row(Emblem(position.empires[record.army.empire], 26), grow(about), gap=10)

    best = unit_records.roll_of_honour(position)[:_VETERANS]
    return section("Roll of honour", card(*map(line, best))) if best else None


def _ways_on(campaign: OpenCampaign) -> QWidget:
    turns = Number("More turns", _MORE_TURNS, 1, _MOST_TURNS)

    def play_on() -> None:
        if campaign.do(PlayOn(turns.value())):
            campaign.map_wanted.emit(Selection())

    return row(
        Button("Play on", play_on),
        Text("for", tone="muted"),
        wide(turns, 70),
        Text("more turns", tone="muted"),
        STRETCH,
        Button("Explore the map", lambda: campaign.map_wanted.emit(Selection()), icon="hex"),
        Button("Tell the club", lambda: campaign.screen_wanted.emit("Publish"), "primary"),
        margin=(16, 7),
        surface="panel",
    )
