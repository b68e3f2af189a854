"""Random steps for random play. To cover a new kind of step, add a line to `any_steps`."""

from campaign.battle import Side
from campaign.battle.forty_k import play_steps, setup_steps, turn_steps
from campaign.battle.forty_k.game import ModelsAtMarker
from campaign.battle.roll_offs import Contest
from campaign.battle.table import TABLES, Edge, Table


def any_steps(rng, unit_ids):
    """A step of every kind in the order of play, often legal and sometimes nonsense."""
    side, marker, flag = rng.choice(list(Side)), rng.randrange(5), rng.random() < 0.7
    unit, reserve = rng.choice([*unit_ids, 99]), rng.choice([0, 0, 0, 1, 9])
    return [
        setup_steps.LayTable(rng.choice([*TABLES, Table(20, 20)]), rng.choice([None, 3, 7, 8])),
        setup_steps.RollFor(rng.choice(list(Contest))),
        setup_steps.SwapZones(),
        setup_steps.MoveMarker(marker, (rng.randrange(75), rng.randrange(50))),
        setup_steps.Scatter(marker, rng.choice([None, True, False])),
        setup_steps.NameGeneral(side, None if flag else unit, "Warboss"),
        setup_steps.PickEdge(rng.choice(list(Edge))),
        setup_steps.Firestorm(),
        turn_steps.HoldBack(side, None if flag else unit, "Kommandos"),
        turn_steps.NextTurn(),
        turn_steps.NextTurn(),
        turn_steps.CallReserve(side, reserve),
        turn_steps.CallAllReserves(side),
        turn_steps.RollEntry(reserve),
        play_steps.CountModels(
            marker, side, ModelsAtMarker(rng.randrange(-1, 5), rng.randrange(2))
        ),
        play_steps.RescueData(marker, side),
        play_steps.DestroyMarker(marker, side),
        play_steps.TouchObjective(marker, flag),
        play_steps.LoseUnit(side, unit, flag),
        play_steps.LoseGeneral(side, flag),
        play_steps.CountGround(side, rng.randrange(6), rng.randrange(4)),
        play_steps.JudgeOrder(side, rng.randrange(3), flag),
    ]
