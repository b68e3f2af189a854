import pytest

from campaign.battle.epic_40000.turn_steps import NextTurn
from tests.campaign.battle.epic_40000.games import Ground, unit


@pytest.fixture
def g():
    """A game in turn 1. Red has smoke rounds and two observers, and Blue has a target."""
    made = Ground([unit(1, "smoke"), unit(2, "observer-5"), unit(3, "observer-2")], [unit(9)])
    made.step(NextTurn())
    return made
