"""What every game system provides: the state in which its game opens, and its final report."""

from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import final_report as epic_outcome
from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.forty_k import engagement, planetstrike
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.report import Report
from campaign.battle.rule_data.epic_40000 import EpicScenario
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.rule_data.space_marine import SpaceMarineScenario
from campaign.battle.space_marine import game
from campaign.battle.space_marine import victory_points as space_marine
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.value import Value

AnyGame = FortyKGame | SpaceMarineGame | EpicGame


class Move(Value, frozen=True):
    """A step that was taken, and the game after it."""

    title: str
    game: AnyGame


def opening(briefing: Briefing) -> AnyGame:
    """The game before any step."""
    match briefing.scenario:
        case Engagement() as scenario:
            return engagement.opening(scenario)
        case Strike() as scenario:
            return planetstrike.opening(scenario)
        case SpaceMarineScenario() as scenario:
            return game.opening(scenario)
        case EpicScenario():
            return EpicGame()
    raise ValueError("A briefing has no game until its scenario is drawn.")


def report(briefing: Briefing, game: AnyGame) -> Report:
    """The result, if the game ended as it stands."""
    if isinstance(game, SpaceMarineGame):
        return space_marine.report(briefing, game)
    if isinstance(game, EpicGame):
        return epic_outcome.report(briefing, game)
    if isinstance(briefing.scenario, Engagement):
        return engagement.report(briefing, briefing.scenario, game)
    return planetstrike.report(briefing, game)
