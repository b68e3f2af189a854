"""How far the setting up of a 40k game has got, and the order in which units are placed."""

from campaign.armies import Unit
from campaign.battle.briefing import Briefing
from campaign.battle.forty_k.game import FortyKGame, engagement_of
from campaign.battle.roll_offs import Contest
from campaign.battle.rule_data.forty_k import Strike
from campaign.battle.side import Side


def placing_order(briefing: Briefing, game: FortyKGame, side: Side) -> list[Unit]:
    """The units that a side places on the table, slot by slot. Reserves are left out."""
    held = {each.unit for each in game.side_state(side).reserves}
    return [
        unit
        for slot in engagement_of(briefing).rules.placing_order
        for unit in briefing.force(side).units
        if unit.slot is slot and unit.id not in held
    ]


def still_to_do(briefing: Briefing, game: FortyKGame) -> list[str]:
    """The steps of setting up that have not been taken. The players may skip any of them."""
    done: dict[str, object]
    if isinstance(briefing.scenario, Strike):
        done = {"the drop zone": game.drop_edge, "the firestorm": game.firestorm}
    else:
        rolls = {contest: game.roll_off(contest) for contest in Contest}
        done = {f"the {contest} roll": roll and roll.winner for contest, roll in rolls.items()}
        done["generals"] = all(game.side_state(side).general_name for side in Side)
    return [step for step, taken in done.items() if not taken]
