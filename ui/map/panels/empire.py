"""The panel for a chosen empire: what it can do now, and what it holds."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Illegal
from campaign.planet import Building, Site
from campaign.rules import attacks, expansion, holdings, presence
from campaign.rules.agenda import Privilege, agenda
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui import wording
from ui.desk import Desk
from ui.map import sidebar
from ui.map.focus import Aim, Focus
from ui.people import words
from ui.widgets.boxes import card, grid, grow, row, section
from ui.widgets.buttons import Button, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.panel import framed
from ui.widgets.text import RIGHT, Icon, Prose, Text, hint

_GUIDANCE = {
    Aim.GROUND: "Click a lit tile. Its figure is the chance that a win captures it: bold on your "
    "border, and quiet at long range.",
    Aim.PLANETSTRIKE: "Click any marked tile. A win takes it with no roll, whatever shields it, "
    "but the attacker has no bonuses.",
    Aim.EXPAND: "Click a tile marked Claim, or one of your own to build on it.",
    Aim.COUNTER_ATTACK: "Counter-attack: click one of the attacker's lit tiles to roll for it.",
}


def panel(desk: Desk, focus: Focus, empire: Empire) -> QWidget:
    position = desk.position
    aims = Choice(
        {
            Aim.GROUND: Button("Attack", icon="attack"),
            Aim.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            Aim.EXPAND: Button("Expand", icon="flag"),
        },
        focus.aim,
        lambda aim: desk.map_wanted.emit(replace(focus, aim=aim, battle=None)),
    )
    for button in aims.buttons.values():
        button.setProperty("compact", True)
    obstacle = _obstacle(position, empire.id, focus.aim)
    left = names.counted(attacks.attacks_left(position, empire.id), "attack")
    attacking = focus.aim.is_attack and not obstacle
    dues = [
        Button(f"{due.privilege.capitalize()} after battle {due.battle}", act)
        for due in agenda(position)
        if due.empire == empire.id and due.privilege is not Privilege.EXPAND
        for act in [partial(sidebar.take_up, desk, due)]
    ]
    return framed(
        empire.name,
        " · ".join(
            filter(None, (wording.race(empire), empire.player, empire.team, words.absence(empire)))
        ),
        aims,
        card(
            Text(f"{left} left this turn", "strong") if attacking else None,
            Prose(obstacle, tone="bad") if obstacle else hint(_GUIDANCE[focus.aim]),
        ),
        section("Earned this turn", *dues) if dues else None,
        section("Holdings", _holdings(position, empire.id)),
        Button("Armies and veterans", lambda: desk.army_wanted.emit(empire.id), icon="veteran"),
        badge=Emblem(empire, 38),
    )


def _obstacle(position: Position, empire: int, aim: Aim) -> str:
    try:
        if aim is Aim.EXPAND:
            expansion.require_earned(position, empire)
        elif aim is not Aim.COUNTER_ATTACK:
            presence.require_present(position, empire)
            attacks.require_attacks_left(position, empire)
        if aim is Aim.PLANETSTRIKE:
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
