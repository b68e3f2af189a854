"""A battle's briefing, for people and for scripts."""

from campaign.battle import Briefing, Side
from campaign.battle.system_rules.forty_k import Engagement
from campaign.dice import odds
from campaign.rules import capture
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture
from ui.views import wording
from ui.views.battle_sheet import bonuses, chat_text, content, forty_k


def lines(position: Position, battle: Battle, *, declared: bool = True) -> list[str]:
    """The briefing with its arithmetic."""
    briefing = battle.briefing
    heading = f"Battle {battle.id}" if declared else "Not declared"
    return [
        f"{heading}: {wording.sides(position, battle)} at {wording.place(position, battle)}",
        f"Mission: {briefing.title}{' (Planetstrike)' if battle.planetstrike else ''}",
        "",
        *_force_lines(briefing, Side.ATTACKER),
        "",
        *_force_lines(briefing, Side.DEFENDER),
        "",
        *wording.briefing_notes(briefing),
        *_capture_lines(battle.capture),
        # A dry run's missions are not the ones that the real attack would draw.
        *(_scenario_lines(battle) if declared else []),
    ]


def as_json(battle: Battle, *, declared: bool = True) -> dict[str, object]:
    return {
        "battle": battle.id if declared else None,
        "mission": battle.briefing.mission,
        **{side.value: _force_json(battle.briefing, side) for side in Side},
    }


def _force_json(briefing: Briefing, side: Side) -> dict[str, int | None]:
    force = briefing.force(side)
    power_known = force.power_advantage is not None
    return {
        "power": force.power.value,
        "manufactorum": force.manufactorum.value,
        "points": None if force.manufactorum_advantage is None else briefing.points(side),
        "first_turn": force.bonuses.first_turn if power_known else None,
        "deployment": force.bonuses.deployment if power_known else None,
        "reserves": force.bonuses.reserves if power_known else None,
    }


def _force_lines(briefing: Briefing, side: Side) -> list[str]:
    force = briefing.force(side)
    limit = f"{briefing.points(side):,} points"
    if force.manufactorum_advantage is None:
        limit += " before any manufactorum bonus"
    return [
        f"{side.title()}: {force.name}{f' ({force.race})' if force.race else ''}, {limit}",
        *(f"  {line}" for line in bonuses.working(briefing, side)),
    ]


def _scenario_lines(battle: Battle) -> list[str]:
    sections = content.middle(battle.briefing, battle.game)
    found = [line for section in sections[:1] for line in chat_text.lines(section)]
    if isinstance(scenario := battle.briefing.scenario, Engagement):
        found.append(str(forty_k.deployment(scenario)))
    return ["", *found]


def _capture_lines(terms: Capture | None) -> list[str]:
    if terms is None:
        return ["A win takes the tile, with no roll."]
    return [
        f"A win takes the tile on {wording.capture_need(terms)} "
        f"({odds.percent(capture.chance(terms))})",
        *(f"  {part}" for part in wording.capture_working(terms)),
    ]
