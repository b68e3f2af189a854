"""Joining short facts into one line."""


def dotted(*facts: object) -> str:
    """The facts with a dot between each two. Any that is empty, 0 or None is left out.

    >>> dotted("Orks", "", "Sam", None)
    'Orks · Sam'
    """
    return " · ".join(str(fact) for fact in facts if fact)
