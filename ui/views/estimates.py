"""A forecast's figures as text, each with its margin of error. A margin is never rounded down."""

import math

from campaign.forecast.estimates import Estimate


def percent(share: Estimate) -> str:
    """
    >>> percent(Estimate(0.214, 0.031))
    '21% ± 4'
    """
    return f"{share.value:.0%} ± {math.ceil(round(share.margin * 100, 6))}"


def number(amount: Estimate) -> str:
    """
    >>> number(Estimate(5.26, 0.21))
    '5.3 ± 0.3'
    """
    return f"{amount.value:,.1f} ± {math.ceil(round(amount.margin * 10, 6)) / 10:,.1f}"


def unbroken(text: str) -> str:
    """Text that wraps without parting a figure from its margin."""
    return text.replace(" ± ", "\N{NO-BREAK SPACE}±\N{NO-BREAK SPACE}")
