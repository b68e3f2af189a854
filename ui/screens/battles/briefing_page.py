"""An open battle's first page: the bonuses, the missions and the armies."""

from PySide6.QtWidgets import QWidget

from campaign.armies.army import numbered
from campaign.battle import GameSystem, Side
from campaign.battle.epic_common.game import EpicScaleGame
from campaign.battle.forty_k import reserves
from campaign.battle.forty_k.game import FortyKGame
from campaign.play.actions import ChooseSystem, UseOwnMission
from campaign.rules import training
from ui.screens.battles import forces_page
from ui.screens.battles.forty_k import table
from ui.screens.battles.open_battle import OpenBattle
from ui.views import mission_terms, unit_details
from ui.widgets.battle import briefing
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, check_box
from ui.widgets.layouts import card, column, columns, grow, row, scrolling, section, wide
from ui.widgets.text import Prose, Text, explain, hint


def page(battle: OpenBattle, missions: QWidget, next_page: str) -> QWidget:
    campaign, game, now = battle.campaign, battle.game, battle.briefing.system
    system = Picker(
        "Game system of this battle",
        {each: str(each) for each in GameSystem},
        now,
        lambda chosen: chosen is now or campaign.do(ChooseSystem(battle.record.id, chosen)),
    )
    own = battle.briefing.own_mission
    mission_choice = check_box(
        "Our own mission", own, lambda on: campaign.do(UseOwnMission(battle.record.id, on))
    )
    explain(mission_choice, "Keep only the bonuses and what is at stake.")
    scroller = scrolling(
        columns(
            [section("Bonuses", briefing.full(campaign.position, battle.record))],
            [missions, mission_choice],
            [
                section("The armies", *(_army(battle, side) for side in Side)),
                row(grow(Text("Fought in", "small", "muted")), wide(system, 170)),
                table.picture(battle, game) if isinstance(game, FortyKGame) and not own else None,
            ],
        ),
        "briefing",
    )
    advice = "Take the sheet" if own else "Play it here, or take the sheet"
    advice += " to the table and enter a quick result later."
    go = Button(f"{next_page} ›", lambda: battle.go(next_page), "primary")
    return column(scroller, row(grow(hint(advice)), go))


def own_mission() -> QWidget:
    return section("The mission", card(Prose(mission_terms.OWN_MISSION)))


def _army(battle: OpenBattle, side: Side) -> QWidget:
    position = battle.campaign.position
    effects = {each.name: each.effect for each in training.skills(position, battle.record)}
    veterans = []
    for unit in numbered(battle.briefing.force(side).units):
        if unit.veteran:
            veterans.append(Prose(f"{unit.title}: {unit_details.skills(unit)}", "small", "accent"))
            veterans += [hint(effects[s.name]) for s in unit.skills if effects.get(s.name)]
            honours = dict.fromkeys(f"{each.name}: {each.effect}" for each in unit.honours)
            veterans += map(hint, honours)
    undecided = [
        each.empire
        for each in battle.record.participants(side)
        if each.army is None and position.armies_of(each.empire)
    ]
    choose = Button(
        "Choose the army", lambda: battle.go("Forces"), name=f"Choose the {side}'s army"
    )
    game = battle.game
    extra = game.reserve_bonus(battle.briefing, side) if isinstance(game, EpicScaleGame) else 0
    return card(
        *forces_page.heading(battle, side),
        None
        if battle.briefing.own_mission
        else hint(f"Reserves. {reserves.schedule(battle.briefing, side, extra)}"),
        choose if undecided else None,
        *veterans,
        *forces_page.notices(battle, side),
        gap=5,
    )
