"""Order codes from a chat, as the organiser reads them. No sentence tells of a roll to come."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.errors import Refusal
from campaign.exchange.order_code_review import Fate, ReviewedCode, opposing_report
from campaign.exchange.order_form import OrderForm
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport
from ui.views.player_reports import ShownReport, shown_reports
from ui.views.table_results import ShownResult

LABELS = {
    Fate.READY: "Ready",
    Fate.APPLIED: "Applied",
    Fate.LEFT_OUT: "Left out",
    Fate.REFUSED: "Refused",
    Fate.MISTYPED: "Mistyped",
    Fate.UNDONE: "Undone",
    Fate.APPLIED_BEFORE: "Applied before",
    Fate.EARLIER_TURN: "Earlier turn",
    Fate.OTHER_CAMPAIGN: "Another campaign",
}
_SEALED_REFUSAL = (
    "It cannot be given now, and the reason would give it away. "
    "Publish again, and ask the player for a new code."
)


@dataclass(frozen=True)
class ShownCode:
    code: str
    fate: Fate
    sentence: str
    """What was ordered or, once it is applied, what happened."""
    remark: str
    player: str
    """Who should have posted it, such as ``Sam plays Iron Pact.``"""
    chat: tuple[str, ...]

    @classmethod
    def of(cls, position: Position, reviewed: ReviewedCode) -> Self:
        posted, form = reviewed.posted, reviewed.form
        empire = position.empires.get(form.empire) if form else None
        secret = form is not None and is_sealed(position, form)
        return cls(
            posted.code,
            reviewed.fate,
            _sentence(position, reviewed),
            _SEALED_REFUSAL if reviewed.fate is Fate.REFUSED and secret else reviewed.reason,
            f"{empire.player} plays {empire.name}." if empire and empire.played_by else "",
            tuple(filter(None, (posted.above, posted.line))),
        )


def is_sealed(position: Position, form: OrderForm) -> bool:
    """Whether the preview must not say what a code orders."""
    return position.settings.sealed_orders and form.text("order") == "attack"


def summary(codes: Iterable[ReviewedCode]) -> str:
    """Such as ``3 codes. Ready: 2. Mistyped: 1.``"""
    counts = Counter(each.fate for each in codes)
    if not counts:
        return "There are no order codes in this text. A code starts with HX."
    fates = (f"{label}: {counts[fate]:,}." for fate, label in LABELS.items() if counts[fate])
    return " ".join((f"{names.counted(counts.total(), 'code')}.", *fates))


def _sentence(position: Position, reviewed: ReviewedCode) -> str:
    if reviewed.entry:
        return f"{reviewed.entry.title}."
    try:
        return _ordered(position, reviewed.form) if reviewed.form else reviewed.posted.code[:40]
    except Refusal:  # It names something that the campaign does not have.
        return reviewed.posted.code[:40]


def _ordered(position: Position, form: OrderForm) -> str:
    who, kind = position.empire(form.empire).name, form.text("order")
    if is_sealed(position, form):
        return f"{who} gives a sealed order."
    battle = f"battle {form.text('battle')}"
    dice = f" Dice, as typed: {', '.join(map(str, form.dice))}." if form.dice else ""
    match kind:
        case "report":
            shown = _shown(position, form, form.report)
            return " ".join((f"{battle.capitalize()}: {shown.sentence}", *shown.details))
        case "confirm":
            theirs = opposing_report(position, form)
            said = f" {_shown(position, form, theirs).sentence}" if theirs else ""
            return f"{who} confirms the report of {battle}.{said}"
        case "attack":
            verb = "launches a Planetstrike on" if form.switch("planetstrike") else "attacks"
            army = "".join(f" with {position.army(each).name}" for each in form.numbers("army"))
            what = f"{verb} {position.tile(form.tile).title}{army}"
        case "counter-attack":
            what = f"counter-attacks {position.tile(form.tile).title} after {battle}"
        case "claim":
            what = f"claims {position.tile(form.tile).title}"
        case "build" | "build-any":
            what = f"builds {names.a(form.text('building'))} on {position.tile(form.tile).title}"
        case "train":
            what = f"trains after {battle}"
        case "skill":
            what = f"gives its new veteran {form.text('skill') or 'a rolled skill'}"
        case _:
            what = _attendance(form) if kind == "attend" else _about_an_event(position, form)
    return f"{who} {what}.{dice}"


def _attendance(form: OrderForm) -> str:
    return "is coming to club night" if form.switch("here") else "will miss club night"


def _about_an_event(position: Position, form: OrderForm) -> str:
    if form.text("order") == "roll-table":
        return f"rolls on {form.text('table')}"
    shown = ShownResult.of(position, position.table_result(form.number("event")))
    if form.text("order") == "roll-further":
        return f"rolls for {shown.name}"
    options = shown.choice.options.items() if shown.choice else ()
    chosen = next((label for key, label in options if str(key) == form.text("choice")), None)
    return f"chooses {chosen or form.text('choice')} for {shown.name}"


def _shown(position: Position, form: OrderForm, report: PlayerReport) -> ShownReport:
    battle = position.battle(form.number("battle"))
    return shown_reports(position, battle.but(player_reports=(report,)))[0]
