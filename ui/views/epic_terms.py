"""The rules of the two Epic systems in words, for both the pages and the battle sheet."""

from campaign import names
from campaign.battle import Briefing, Side
from campaign.battle.epic_40000.game import EpicGame, rules_of, scenario_of
from campaign.battle.epic_40000.optional_state import ScenarioName
from campaign.battle.rule_data.space_marine import SpaceMarineScenario

BROKEN_MORALE = "An army whose morale falls to 0 or less loses."
OBSERVER_TURN = "In a turn an observer either spots for one detachment or makes one call."
FLAK = "The optional flyer rules on page 108 of the battle book always apply."
FLYER_CYCLE = (
    "A flight that is ready flies a mission, rearms, and is then ready again. "
    "If it is driven off, it is repaired before it rearms."
)


def morale_value(briefing: Briefing) -> str:
    points = rules_of(briefing).points_per_morale
    return f"A detachment's morale value is its points ÷ {points}, rounded up."


def artillery_range(briefing: Briefing) -> str:
    return f"It reaches {rules_of(briefing).artillery.range_multiple} × its printed range."


def digging_in(briefing: Briefing) -> str:
    return (
        "A detachment on Overwatch may hold its fire. If it is then charged, it shoots just before "
        f"contact, at {scenario_of(briefing).dug_in_fire} firepower with no re-rolls."
    )


def options_in_use(game: EpicGame) -> str:
    return names.listed(game.options) if game.options else "none"


def leading_role(scenario: ScenarioName, side: Side) -> str:
    return f"The {side} plays the {scenario.parts[0]}"


def objective_worth(scenario: SpaceMarineScenario) -> str:
    return f"Each is worth {scenario.objective_points} VP while held."
