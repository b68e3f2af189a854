"""What each order code from a chat would do, and carrying out the ones that may be."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.exchange import order_codes
from campaign.exchange.order_codes import OrderCode
from campaign.exchange.order_form import OrderForm
from campaign.exchange.pasted_chat import PostedCode
from campaign.play.orders import Order
from campaign.play.timeline import Entry, Timeline
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport, Status

TakeOrder = Callable[[Order, str], Entry]

_UNDONE = (
    "It was applied and then undone, so it is passed over. "
    "To have it after all, enter it yourself, or publish again and ask for a new code."
)


class Fate(StrEnum):
    READY = "ready"
    LEFT_OUT = "left-out"
    APPLIED = "applied"
    APPLIED_BEFORE = "applied-before"
    UNDONE = "undone"
    OTHER_CAMPAIGN = "other-campaign"
    EARLIER_TURN = "earlier-turn"
    MISTYPED = "mistyped"
    REFUSED = "refused"


@dataclass(frozen=True)
class ReviewedCode:
    posted: PostedCode
    fate: Fate
    reason: str = ""
    form: OrderForm | None = None
    entry: Entry | None = None
    """The entry that it made in the campaign itself, now or before."""


def preview(
    timeline: Timeline, codes: Sequence[PostedCode], left_out: Collection[str] = ()
) -> list[ReviewedCode]:
    """Try the codes in order, on a copy of the campaign.

    A code may hang on a roll for an earlier one, which is not made until they are applied. So they
    are tried with the lowest dice and with the highest, and only what fails both ways is refused.
    """
    if not codes:
        return []
    low, high = (_rehearse(timeline, codes, left_out, _LoadedDice(end)) for end in (min, max))
    return [_either(*pair) for pair in zip(low, high, strict=True)]


def apply(
    timeline: Timeline, codes: Sequence[PostedCode], take: TakeOrder, left_out: Collection[str] = ()
) -> Iterator[ReviewedCode]:
    """Carry out the codes one by one. `take` adds an order to `timeline`, under a request's id."""
    mark, undone = order_codes.campaign_mark(timeline), timeline.undone()
    entries = tuple(timeline.entries)

    @cache
    def published(edition: int) -> Position:
        # An edition that this file never reached was published from another copy.
        return Timeline(entries[: edition if edition <= len(entries) else 1]).state

    def attempt(posted: PostedCode) -> ReviewedCode:
        try:
            code = order_codes.decode(posted.code)
        except Invalid as refusal:
            return ReviewedCode(posted, Fate.MISTYPED, str(refusal))
        if code.campaign != mark:
            return ReviewedCode(posted, Fate.OTHER_CAMPAIGN, "It was made for another campaign.")
        if entry := timeline.by_request.get(posted.code):
            why = (Fate.UNDONE, _UNDONE) if entry.position in undone else (Fate.APPLIED_BEFORE, "")
            return ReviewedCode(posted, *why, code.form, entry)
        position = timeline.state
        if code.turn != position.turn:
            fate = Fate.EARLIER_TURN if code.turn < position.turn else Fate.REFUSED
            reason = f"It was made for turn {code.turn}, and this is turn {position.turn}."
            return ReviewedCode(posted, fate, reason, code.form)
        if posted.code in left_out:
            return ReviewedCode(posted, Fate.LEFT_OUT, "", code.form)
        try:
            order = code.form.order(position)
            if code.form.text("order") == "confirm":
                _require_same_report(code, published(code.edition), position)
            entry = take(order, posted.code)
        except (Illegal, Invalid) as refusal:
            return ReviewedCode(posted, Fate.REFUSED, " ".join(refusal.problems), code.form)
        return ReviewedCode(
            posted, Fate.APPLIED, _report_state(position, code.form), code.form, entry
        )

    return map(attempt, codes)


def opposing_report(position: Position, form: OrderForm) -> PlayerReport | None:
    """The report that a form would confirm."""
    battle = position.battles.get(form.number("battle"))
    side = battle.side_of(form.empire) if battle else None
    return battle.report_from(side.other) if battle and side else None


def _require_same_report(code: OrderCode, published: Position, now: Position) -> None:
    if opposing_report(published, code.form) != opposing_report(now, code.form):
        raise Illegal(
            "The report has changed since the player's page was published. "
            "Publish again, so that they can see what they would confirm."
        )


def _report_state(position: Position, form: OrderForm) -> str:
    if form.text("order") != "report":
        return ""
    battle = position.battle(form.number("battle"))
    if battle.status is not Status.OPEN:
        return "It counts as the result."
    if len(battle.player_reports) > 1:
        return "Both sides have reported, and it is for you to decide."
    return "It waits until the opponent confirms it or you accept it."


class _LoadedDice(random.Random):
    def __init__(self, end: Callable[[int, int], int]) -> None:
        super().__init__(0)
        self._end = end

    def randint(self, a: int, b: int) -> int:
        return self._end(a, b)


def _rehearse(
    timeline: Timeline, codes: Sequence[PostedCode], left_out: Collection[str], rng: random.Random
) -> Iterator[ReviewedCode]:
    copy = Timeline(timeline.entries)

    def take(order: Order, _request: str) -> Entry:
        return copy.play(order.action, Roller(order.dice, rng))

    for each in apply(copy, codes, take, left_out):
        yield replace(each, fate=Fate.READY, entry=None) if each.fate is Fate.APPLIED else each


def _either(low: ReviewedCode, high: ReviewedCode) -> ReviewedCode:
    if low.fate is not high.fate:
        reason = "It depends on how the dice fall for an earlier code, so it may yet be refused."
        return replace(low, fate=Fate.READY, reason=reason)
    if low.fate is Fate.REFUSED and low.reason != high.reason:
        return replace(low, reason="The rules forbid it, however the earlier codes' dice fall.")
    return low
