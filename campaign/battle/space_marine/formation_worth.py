"""The victory points that a formation is worth when it breaks."""


def worth(cost: int, cost_per_point: int, *, halved: bool = False) -> float:
    """
    >>> worth(250, 100), worth(250, 100, halved=True)
    (3, 1.5)
    """
    points = -(-max(0, cost) // cost_per_point)
    return points / 2 if halved else points


def boyz_worth(card: int, others: float) -> float:
    """An Ork clan's Boyz score what the clan's other formations leave of its card."""
    return max(0, card - others)


def points_text(points: float) -> str:
    """
    >>> points_text(0), points_text(0.5), points_text(12.5), points_text(3.0)
    ('0', '½', '12½', '3')
    """
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else f"{whole:,}"
