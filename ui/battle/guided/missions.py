"""The middle of a 40k briefing: each player's mission, or a Planetstrike's terms."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side, engagement
from campaign.battle.guided.game import GuidedGame
from campaign.battle.scenario import Engagement, Strike
from campaign.play.actions import ChooseMissions
from ui.battle import terms
from ui.battle.seat import Seat
from ui.widgets.boxes import card, column, grow, row, section, wide
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.text import Icon, Prose, Text, hint

_RESTARTS = "This game has begun. Another deployment or a redraw starts it again."


def cards(seat: Seat, game: GuidedGame) -> QWidget:
    scenario = seat.briefing.scenario
    if isinstance(scenario, Strike):
        lines = terms.strike(seat.briefing, scenario, game)
        parts = [column(Text(title, "strong"), hint(text), gap=1) for title, text in lines]
        return section(seat.briefing.title, card(*parts, gap=10))
    assert isinstance(scenario, Engagement)
    desk, number = seat.desk, seat.battle.id
    deployments = [scenario.deployment, *desk.position.rules.battles.deployments]
    deployment = _chooser(seat, "Deployment", "deployment", [each.name for each in deployments])
    redraw = Button(
        "Redraw",
        lambda: desk.do(ChooseMissions(number)),
        icon="dice",
        about="Draw both missions and the deployment again. The log will show it.",
    )
    return section(
        "Missions (Hexfront's own)",
        *(_mission(seat, scenario, side) for side in Side),
        card(
            row(grow(deployment), redraw),
            hint(f"{scenario.deployment.text} {terms.game_length(scenario)}"),
            Prose(_RESTARTS, "small", "bad") if seat.battle.moves else None,
        ),
    )


def _mission(seat: Seat, scenario: Engagement, side: Side) -> QWidget:
    mission = engagement.card(scenario, side)
    offered = [each.name for each in (mission, *seat.desk.position.rules.battles.missions)]
    return card(
        seat.heading(side, wide(_chooser(seat, f"Mission of the {side}", side, offered), 190)),
        hint(mission.story),
        *(
            row(Icon("flag", size=14), grow(Prose(str(order), "strong")))
            for order in mission.orders
        ),
        hint(mission.options),
        gap=6,
    )


def _chooser(seat: Seat, name: str, field: str, offered: list[str]) -> QWidget:
    """The first that is `offered` is the present one."""

    def choose(chosen: str) -> None:
        if chosen != offered[0]:
            seat.desk.do(ChooseMissions(seat.battle.id).but(**{str(field): chosen}))

    return Picker(name, {each: each for each in sorted(offered)}, offered[0], choose)
