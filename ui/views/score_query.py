"""The question that is asked before a result is recorded with scores that do not fit it."""

from collections.abc import Mapping

from campaign.battle import Side


def score_query(
    names: Mapping[Side, str], scores: Mapping[Side, int | None], winner: Side | None
) -> str:
    """What looks wrong, or nothing. A `winner` of None is a draw."""
    given = {side: score for side, score in scores.items() if score is not None}
    if not given:
        return ""
    if missing := [names[side] for side in Side if side not in given]:
        return f"{missing[0]} has no score, which would be recorded as 0."
    low, high = sorted(given.values())
    if low == high:
        return ""
    if winner is None:
        return f"It is a draw, but the scores are {high} and {low}."
    if given[winner] == low:
        return f"{names[winner]} won with the lower score, {low} to {high}."
    return ""
