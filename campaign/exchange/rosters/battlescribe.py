"""BattleScribe's roster, as XML or as New Recruit's JSON: forces, which hold selections."""

import math
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from campaign import limits, names
from campaign.armies import Listing
from campaign.errors import Invalid
from campaign.exchange import xml_and_json
from campaign.exchange.rosters import selection
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.selection import Selection
from campaign.exchange.sheets import quoted

_DATA_FILES = {
    "catalogue": "catalogue (.cat)",
    "gamesystem": "game system (.gst)",
    "dataindex": "data index (.bsi)",
}
_LISTS = {"forces", "selections", "categories", "costs", "profiles", "characteristics"}
_CAMEL_CASE = {
    name.lower(): name for name in ("catalogueName", "customName", "typeName", "profileTypeName")
}


def parse_xml(text: str, source: str) -> Roster:
    root = xml_and_json.parse_xml(text, source)
    if root.tag != "roster":
        raise _no_roster(source, "XML", root.tag)
    return _roster(root, source)


def parse_json(text: str, source: str) -> Roster:
    document = xml_and_json.parse_json(text, source)
    keys = {key.lower(): v for key, v in document.items()} if isinstance(document, dict) else {}
    roster = keys if "forces" in keys else keys.get("roster")
    if not isinstance(roster, dict):
        raise _no_roster(source, "JSON", *keys)
    return _roster(_as_element(roster), source)


def _no_roster(source: str, language: str, *roots: str) -> Invalid:
    for root in roots:
        if kind := _DATA_FILES.get(root.lower()):
            return Invalid(
                f"{source} is a BattleScribe {kind}, which holds a game's data and no army list. "
                "Save the roster itself (.ros or .rosz), and open that."
            )
    return Invalid(f"{source} is {language}, but not a BattleScribe or New Recruit roster.")


def _as_element(fields: dict[str, object]) -> Element:
    """A JSON object as the XML that it stands for."""
    node = Element("item")
    for key, value in fields.items():
        name = key.lower()
        if isinstance(value, str | int | float):
            node.set(_CAMEL_CASE.get(name, name), str(value))
        elif isinstance(value, list) and name in _LISTS:
            SubElement(node, name).extend([_as_element(v) for v in value if isinstance(v, dict)])
    return node


def _roster(root: Element, source: str) -> Roster:
    currency = selection.currency_of(root)
    units: list[Selection] = []
    factions: Counter[str] = Counter()
    notices = []
    for force in _forces(root):
        faction = selection.text(force, "catalogueName")[: limits.NAME_LENGTH]
        factions[faction] += 0
        for choice in _choices(force, currency):
            if choice.is_unit:
                units.append(choice)
                factions[faction] += round(choice.points) or 1
            elif choice.points:
                notices.append(f"{quoted(choice.name)} costs {choice.points:g}, but is no unit.")
            if len(units) > limits.UNITS:
                raise Invalid(f"{source} has too many units: the limit is {limits.UNITS:,}.")
    priced = any(unit.points for unit in units)
    listings = tuple(_listing(unit, priced=priced) for unit in units)
    if not units:
        notices.append("The list has no units.")
    if any(not math.isclose(unit.points, round(unit.points)) for unit in units):
        notices.append("Costs with fractions were rounded to whole points.")
    return Roster(
        name=names.checked(root.get("name", ""), "The list's name", required=False),
        # Allies may come first, so the army is of the faction that has the most in it.
        faction=next((name for name, _ in factions.most_common() if name), ""),
        units=listings,
        stated=round(selection.cost(root, currency) or 0) or None,
        notices=tuple(notices),
    )


def _forces(parent: Element) -> Iterator[Element]:
    for force in parent.iterfind("forces/*"):
        yield force
        yield from _forces(force)


def _choices(parent: Element, currency: str, category: str = "") -> Iterator[Selection]:
    """A force's top-level selections, including those that older versions put in categories."""
    for node in parent.iterfind("selections/*"):
        yield Selection.read(node, currency, category)
    for node in parent.iterfind("categories/*"):
        yield from _choices(node, currency, selection.text(node, "name"))


def _listing(unit: Selection, *, priced: bool) -> Listing:
    name = names.checked(unit.name or unit.custom_name, "A unit's name")
    points = round(unit.points) if priced else None
    return Listing(name, points, unit.models, unit.slot, unit.nickname).checked()
