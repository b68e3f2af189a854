"""When reserves arrive, with the campaign's bonus applied."""

from campaign.battle.briefing import Briefing
from campaign.battle.rule_data.forty_k import Engagement, FortyKScenario, Strike
from campaign.battle.side import Side

DICE = "D6"
AUTOMATIC = 1
_HIGHEST_FACE = 6


def scenario_of(briefing: Briefing) -> FortyKScenario:
    assert isinstance(briefing.scenario, FortyKScenario)
    return briefing.scenario


def starts_in_reserve(briefing: Briefing, side: Side) -> bool:
    """Whether a side starts wholly in reserve, as a Planetstrike's attacker does."""
    return isinstance(briefing.scenario, Strike) and side is Side.ATTACKER


def needed(briefing: Briefing, side: Side, turn: int, extra: int = 0) -> int | None:
    """The lowest face that brings a unit on in a turn, or None if nothing can arrive.

    `extra` is added to the roll, on top of the campaign's bonus. A penalty never stops a 6, nor
    an automatic arrival.
    """
    scenario, force = briefing.scenario, briefing.force(side)
    assert scenario
    if isinstance(scenario, Strike) and side is Side.ATTACKER:
        table = scenario.rules.attacker_reserves
    else:
        table = scenario.reserves
    target = table[min(turn, len(table)) - 1] if turn else 0
    bonus = force.all_bonuses.reserves + extra
    if target <= AUTOMATIC:
        return target or None
    return min(max(AUTOMATIC, target - bonus), _HIGHEST_FACE)


def earliest(briefing: Briefing, side: Side, *, with_bonus: bool) -> int:
    """The first turn in which a unit may come on, in an edition with no reserve rolls."""
    usual = 1 if starts_in_reserve(briefing, side) else scenario_of(briefing).edition.reserves_from
    return max(1, usual - (with_bonus and briefing.force(side).all_bonuses.reserves > 0))


def must_arrive(briefing: Briefing, side: Side, turn: int) -> bool:
    """Whether all that a side still has in reserve comes on as a turn of 40k begins."""
    edition = scenario_of(briefing).edition
    if edition.reserve_rolls:
        return needed(briefing, side, turn) == AUTOMATIC
    return starts_in_reserve(briefing, side) and turn >= edition.strike_arrives_by


def longest_game(briefing: Briefing) -> int:
    scenario = briefing.scenario
    assert isinstance(scenario, Engagement | Strike)
    further = len(scenario.rules.further_turns) if isinstance(scenario, Strike) else 0
    return scenario.rules.turns + further


def schedule(briefing: Briefing, side: Side, extra: int = 0) -> str:
    """A side's reserve table in words, such as ``Turn 2: 3+, turn 3: 2+, turn 4: automatic.``"""
    scenario = briefing.scenario
    assert scenario
    if isinstance(scenario, FortyKScenario) and not (edition := scenario.edition).reserve_rolls:
        if starts_in_reserve(briefing, side):
            return f"Any time in turns 1 to {edition.strike_arrives_by}, with no roll."
        usual, early = (earliest(briefing, side, with_bonus=bonus) for bonus in (False, True))
        sooner = f" One unit may come in turn {early}." if early < usual else ""
        return f"Any time from turn {usual}, with no roll.{sooner}"
    parts = []
    turns = (
        longest_game(briefing) if isinstance(scenario, FortyKScenario) else len(scenario.reserves)
    )
    for turn in range(1, turns + 1):
        face = needed(briefing, side, turn, extra)
        if face == AUTOMATIC:
            parts.append(f"turn {turn}: automatic")
            break
        if face:
            parts.append(f"turn {turn}: {face}+")
    return f"{', '.join(parts).capitalize()}."
