"""The report of a game of Epic 40,000: who won, why, and what was lost."""

from campaign.armies.engines import Engines
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import Detachment, EpicGame, Place, detachments
from campaign.battle.epic_40000.morale import army_morale, escaped, is_broken, starting_morale
from campaign.battle.report import Line, Losses, Report, SideScore
from campaign.battle.side import Side


def report(briefing: Briefing, game: EpicGame) -> Report:
    attacker, defender = Side
    winner, why = _result(briefing, game)
    plot = game.operations.plot
    return Report(
        winner,
        f"{why} Scenario: {plot.story}" if plot else why,
        scores=(army_morale(briefing, game, attacker), army_morale(briefing, game, defender)),
        attacker=_losses(briefing, game, attacker),
        defender=_losses(briefing, game, defender),
        tallies=(_tally(briefing, game, attacker), _tally(briefing, game, defender)),
    )


def _result(briefing: Briefing, game: EpicGame) -> tuple[Side | None, str]:
    if game.declared_winner or game.declared_draw:
        return game.declared_winner, "The players entered the result."
    match [side for side in Side if is_broken(briefing, game, side)]:
        case [loser]:
            morale = army_morale(briefing, game, loser)
            return loser.other, f"The army morale of {briefing.force(loser).name} fell to {morale}."
        case []:
            return None, "Neither army's morale has fallen to 0."
    return None, "The morale of both armies has fallen to 0."


def _losses(briefing: Briefing, game: EpicGame, side: Side) -> Losses:
    listed = [each for each in detachments(briefing, game, side) if each.key >= 0]
    lost = {each.key: max(_own_losses(each), len(each.engines.lost)) for each in listed}
    destroyed = {each.key for each in listed if lost[each.key] == each.size}
    casualties = {key: count for key, count in lost.items() if count and key not in destroyed}
    engines = {each.key: each.engines for each in listed if each.engines != Engines()}
    losses = Losses.of(briefing.force(side).units, destroyed)
    return losses.but(casualties=casualties, engines=engines)


def _own_losses(found: Detachment) -> int:
    """How many of a detachment's own units were lost.

    Units that it took over count as the first to fall. Units taken from it are not lost with it.
    """
    if found.place is Place.DESTROYED:
        return found.size + min(0, found.transferred)
    return max(0, found.losses - max(0, found.transferred))


def _tally(briefing: Briefing, game: EpicGame, side: Side) -> SideScore:
    changes = [
        Line(reason or ("Gained" if amount > 0 else "Lost"), value=f"{amount:+}")
        for reason, amount in _by_reason(game, side).items()
    ]
    changes += [
        Line(f"{each.name} got away", value=f"{each.morale_value:+}")
        for each in escaped(briefing, game, side)
    ]
    start = Line("At the start", value=str(starting_morale(briefing, game, side)))
    holds = not is_broken(briefing, game, side)
    end = Line("Above 0 at the end", holds, str(army_morale(briefing, game, side)))
    return SideScore("Army morale", (start, *changes, end))


def _by_reason(game: EpicGame, side: Side) -> dict[str, int]:
    totals: dict[str, int] = {}
    for change in game.morale:
        if change.side is side:
            totals[change.reason] = totals.get(change.reason, 0) + change.amount
    return totals
