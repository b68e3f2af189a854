"""What each empire starts with, side by side."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.planet import Building, Site
from campaign.planet.fairness import ESSENTIALS, StartingTotals, gaps, shares
from campaign.rules import holdings
from campaign.rules.position import Position
from ui.views import wording
from ui.widgets.layouts import section
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, hint

_PLURALS: dict[Site | Building, str] = {Site.HIVE_CITY: "hive cities"}
_NARROW = ("Empire", "Tiles", "Buildings")
_COMPACT = "QTreeView::item { padding: 3px 4px; } QHeaderView::section { padding: 6px 7px; }"


def comparison(position: Position, *, settled: bool = True, narrow: bool = False) -> QWidget:
    """Until the empires are `settled`, what they lack is not held against them."""
    rows = shares(position.planet, list(position.empires))
    if not any(share.tiles for share in rows):
        return section("Fairness", hint("Once empires have tiles, their totals are compared here."))
    empires = position.empires

    def buildings(share: StartingTotals) -> int:
        return sum(share.features[building] for building in Building)

    columns: list[Column[StartingTotals]] = [
        Column(
            "Empire", lambda s: empires[s.empire].name, colour=lambda s: empires[s.empire].colour
        ),
        Column("Tiles", lambda s: s.tiles, 50, True),
        Column("Buildings", buildings, 86, True),
        Column("Ports", lambda s: s.features[Site.SPACEPORT], 56, True),
        Column("Power", lambda s: wording.total(holdings.power(position, s.empire)), 64, True),
        Column(
            "Manuf.", lambda s: wording.total(holdings.manufactorum(position, s.empire)), 64, True
        ),
        Column("Borders", lambda s: len(s.neighbours), 74, True),
    ]
    if narrow:
        columns = [each for each in columns if each.title in _NARROW]
    table = Table("Fairness", columns, rows, lambda share: about.say(described(share)))
    table.setStyleSheet(_COMPACT)
    totals = "Power and Manuf. are what power stations and manufactorums yield for that race. "
    about = hint(f"{'' if narrow else totals}Click an empire for its buildings and neighbours.")

    def described(share: StartingTotals) -> str:
        held = [
            names.counted(number, feature.value, _PLURALS.get(feature, ""))
            for feature, number in share.features.items()
            if number
        ]
        borders = names.listed(sorted(map(position.name_of, share.neighbours))) or "nobody"
        has = names.listed(held) or "no buildings"
        return f"{position.name_of(share.empire)} has {has}, and borders {borders}."

    warning = Prose("", "small", "accent")
    made = section("Fairness", warning, table.fitted(), about)
    warning.say("\n".join(_warnings(position)) if settled else "")
    return made


def _warnings(position: Position) -> Iterator[str]:
    planet, empires = position.planet, position.empires
    if landless := [each.name for each in empires.values() if not planet.territory(each.id)]:
        yield f"No tiles yet for {names.listed(landless)}."
    missing = gaps(planet, empires)
    for feature in ESSENTIALS:
        if without := [empires[each].name for each, lacks in missing.items() if feature in lacks]:
            yield f"No {feature} for {names.listed(without)}."
