"""A battle's briefing, for people and for scripts."""

from campaign.battle import Side
from campaign.battle.rule_data.forty_k import Engagement
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import armies_at_war
from ui.views.battle_sheet import chat_text, content, forty_k
from ui.views.battle_summary import battle_summary
from ui.views.briefing import SideBonuses, bonus_table
from ui.views.stakes import stakes


def lines(position: Position, battle: Battle, *, declared: bool = True) -> list[str]:
    """The briefing with its arithmetic."""
    summary, table = battle_summary(position, battle), bonus_table(battle.briefing)
    terms = stakes(battle.capture)
    heading = f"Battle {battle.id}" if declared else "Not declared"
    return [
        f"{heading}: {summary.sides} at {summary.place}",
        f"Mission: {summary.mission}{' (Planetstrike)' if battle.planetstrike else ''}",
        "",
        *_side_lines(Side.ATTACKER, table.sides[Side.ATTACKER]),
        "",
        *_side_lines(Side.DEFENDER, table.sides[Side.DEFENDER]),
        "",
        *filter(None, [armies_at_war.briefing_note(position, battle)]),
        *table.notes,
        f"A win {terms.takes('the tile')}{'' if terms.working else '.'}",
        *(f"  {part}" for part in terms.working),
        # A dry run's missions are not the ones that the real attack would draw.
        *(_scenario_lines(battle) if declared else []),
    ]


def _side_lines(side: Side, bonuses: SideBonuses) -> list[str]:
    race = f" ({bonuses.race})" if bonuses.race else ""
    return [
        f"{side.title()}: {bonuses.name}{race}, {bonuses.limit}",
        *(f"  {label} {sentence}" for label, sentence in bonuses.working),
    ]


def _scenario_lines(battle: Battle) -> list[str]:
    sections = content.game_sections(battle.briefing, battle.game)
    found = [line for section in sections[:1] for line in chat_text.lines(section)]
    scenario = battle.briefing.scenario
    if isinstance(scenario, Engagement) and not battle.briefing.own_mission:
        found.append(str(forty_k.deployment(scenario)))
    return ["", *found]
