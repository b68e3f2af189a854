"""The panel for a chosen empire: what it can do now, and what it holds."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Illegal
from campaign.planet import Building, Site
from campaign.rules import absences, attacks, expansion, holdings
from campaign.rules.empire import Empire
from campaign.rules.owed import OwedKind, still_owed
from campaign.rules.position import Position
from ui.views import people, wording
from ui.views.map_selection import MapMode, Selection
from ui.widgets import owed
from ui.widgets.buttons import Button, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import framed
from ui.widgets.text import RIGHT, Icon, Prose, Text, hint

_GUIDANCE = {
    MapMode.GROUND: "Click a lit tile. Its figure is the chance that a win captures it: bold on "
    "your border, and quiet at long range.",
    MapMode.PLANETSTRIKE: "Click any marked tile. A win takes it with no roll, whatever shields "
    "it, but the attacker has no bonuses.",
    MapMode.EXPAND: "Click a tile marked Claim, or one of your own to build on it.",
    MapMode.COUNTER_ATTACK: "Counter-attack: click one of the attacker's lit tiles to roll for it.",
}


def panel(campaign: OpenCampaign, focus: Selection, empire: Empire) -> QWidget:
    position = campaign.position
    aims = Choice(
        {
            MapMode.GROUND: Button("Attack", icon="attack"),
            MapMode.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            MapMode.EXPAND: Button("Expand", icon="flag"),
        },
        focus.aim,
        lambda aim: campaign.map_wanted.emit(replace(focus, aim=aim, battle=None)),
    )
    for button in aims.buttons.values():
        button.setProperty("compact", True)
    obstacle = _obstacle(position, empire.id, focus.aim)
    left = names.counted(attacks.attacks_left(position, empire.id), "attack")
    attacking = focus.aim.is_attack and not obstacle
    dues = [
        Button(f"{due.privilege.capitalize()} after battle {due.battle}", act)
        for due in still_owed(position)
        if due.empire == empire.id and due.privilege is not OwedKind.EXPAND
        for act in [partial(owed.go_to_owed, campaign, due)]
    ]
    return framed(
        empire.name,
        " · ".join(
            filter(None, (wording.race(empire), empire.player, empire.team, people.absence(empire)))
        ),
        aims,
        card(
            Text(f"{left} left this turn", "strong") if attacking else None,
            Prose(obstacle, tone="bad") if obstacle else hint(_GUIDANCE[focus.aim]),
        ),
        section("Earned this turn", *dues) if dues else None,
        section("Holdings", _holdings(position, empire.id)),
        Button("Armies and veterans", lambda: campaign.army_wanted.emit(empire.id), icon="veteran"),
        badge=Emblem(empire, 38),
    )


def _obstacle(position: Position, empire: int, aim: MapMode) -> str:
    try:
        if aim is MapMode.EXPAND:
            expansion.require_earned(position, empire)
        elif aim is not MapMode.COUNTER_ATTACK:
            absences.require_present(position, empire)
            attacks.require_attacks_left(position, empire)
        if aim is MapMode.PLANETSTRIKE:
            attacks.require_launch(position, empire)
    except Illegal as refusal:
        return str(refusal)
    return ""


def _holdings(position: Position, empire: int) -> QWidget:
    count = partial(holdings.count, position, empire)
    held = (
        ("hex", "Tiles", holdings.tiles(position, empire)),
        (Building.POWER_STATION, "Power", holdings.power(position, empire)),
        (Building.MANUFACTORUM, "Manufactorums", holdings.manufactorum(position, empire)),
        (Building.SHIELD_GENERATOR, "Shield generators", count(Building.SHIELD_GENERATOR)),
        (Building.COMMAND_BASTION, "Command bastions", count(Building.COMMAND_BASTION)),
        (Site.SPACEPORT, "Spaceports", count(Site.SPACEPORT)),
        (Site.HIVE_CITY, "Hive cities", count(Site.HIVE_CITY)),
    )
    return card(
        grid(
            [row(Icon(icon), grow(Text(name))), Text(str(amount), "strong", align=RIGHT)]
            for icon, name, amount in held
        ),
        hint("A hive city is also counted as a power station, manufactorum, bastion and spaceport.")
        if count(Site.HIVE_CITY)
        else None,
    )
