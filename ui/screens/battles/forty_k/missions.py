"""The middle of a 40k briefing: each player's mission, or a Planetstrike's terms."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.forty_k import engagement
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.play.actions import ChooseMissions
from ui.screens.battles.open_battle import OpenBattle
from ui.views import mission_terms
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layouts import card, column, grow, row, section, wide
from ui.widgets.text import Icon, Prose, Text, hint

_RESTARTS = "This game has begun. Changing the deployment or redrawing will restart it."


def terms(battle: OpenBattle, game: FortyKGame) -> QWidget:
    scenario = battle.briefing.scenario
    if isinstance(scenario, Strike):
        lines = mission_terms.strike(battle.briefing, scenario, game)
        parts = [column(Text(title, "strong"), hint(text), gap=1) for title, text in lines]
        return section(battle.briefing.title, card(*parts, gap=10))
    assert isinstance(scenario, Engagement)
    campaign, number = battle.campaign, battle.record.id
    deployments = [scenario.deployment, *campaign.position.rules.battles.deployments]
    deployment = _picker(battle, "Deployment", "deployment", [each.name for each in deployments])
    redraw = Button(
        "Redraw",
        lambda: campaign.do(ChooseMissions(number)),
        icon="dice",
        about="Draw both missions and the deployment again. The log will show it.",
    )
    return section(
        mission_terms.MISSIONS_TITLE,
        *(_mission(battle, scenario, side) for side in Side),
        card(
            row(grow(deployment), redraw),
            hint(f"{scenario.deployment.text} {mission_terms.game_length(scenario)}"),
            Prose(_RESTARTS, "small", "bad") if battle.record.moves else None,
        ),
    )


def _mission(battle: OpenBattle, scenario: Engagement, side: Side) -> QWidget:
    mission = engagement.card(scenario, side)
    offered = [each.name for each in (mission, *battle.campaign.position.rules.battles.missions)]
    return card(
        battle.heading(side, wide(_picker(battle, f"Mission of the {side}", side, offered), 190)),
        hint(mission.story),
        *(
            row(Icon("flag", size=14), grow(Prose(str(order), "strong")))
            for order in mission.orders
        ),
        hint(mission.options),
        gap=6,
    )


def _picker(battle: OpenBattle, name: str, field: str, offered: list[str]) -> QWidget:
    """Offers other missions or deployments. The first of `offered` is the one in use."""

    def choose(chosen: str) -> None:
        if chosen != offered[0]:
            battle.campaign.do(ChooseMissions(battle.record.id).but(**{str(field): chosen}))

    return Picker(name, {each: each for each in sorted(offered)}, offered[0], choose)
