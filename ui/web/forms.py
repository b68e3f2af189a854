"""A form that a phone has sent: whether it is a repeat, whether it is stale, and what it orders."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from werkzeug.datastructures import MultiDict

from campaign.errors import Illegal
from campaign.exchange.order_form import OrderForm
from campaign.planet import Hex
from campaign.play import history_log
from campaign.play.orders import Order
from campaign.play.timeline import Timeline
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport

_MOST_NEWS = 5


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:32]


def basis(position: Position, empire: int, fields: Mapping[str, object]) -> str:
    """A digest of what a player must have seen in order to mean the form with these fields."""
    match fields.get("order"):
        case "attack":
            tile = position.tile(Hex.parse(str(fields.get("tile", ""))))
            return digest(position.turn, tile.owner, tile.features)
        case "confirm":
            number = str(fields.get("battle"))
            reports = (b.player_reports for b in position.open_battles() if str(b.id) == number)
            return digest(*(each for some in reports for each in some if each.empire != empire))
        case "claim" | "build" | "attend" | "roll-table" | "roll-move" | "move" | "finish-moving":
            return digest(position.turn)
    return ""  # The rest name their battle or their training, and mean the same in any turn.


@dataclass(frozen=True)
class SentForm:
    """Its hidden field ``revision`` is the journal's length when the form was made."""

    fields: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, form: MultiDict[str, str]) -> Self:
        return cls(tuple(form.items(multi=True)))

    def values(self, name: str) -> list[str]:
        return [value for each, value in self.fields if each == name]

    def value(self, name: str) -> str:
        return next(iter(self.values(name)), "")

    def answers_to(self, fixed: Mapping[str, object]) -> "SentForm":
        """This, if it came from the form that has those hidden fields, and otherwise a blank."""
        same = all(self.value(name) == str(value) for name, value in fixed.items())
        return self if same else SentForm()

    def or_else(self, report: PlayerReport | None) -> "SentForm":
        """This, or if it is blank, the answers that made an earlier report."""
        if self.fields or not report:
            return self
        answers: dict[str, Sequence[object]] = {
            "winner": [report.winner or "draw"],
            "destroyed": report.destroyed,
            "army": report.armies,
            "score": report.scores or (),
            "dice": report.dice or (),
        }
        return SentForm(tuple((name, str(each)) for name in answers for each in answers[name]))

    def request_id(self, empire: int) -> str:
        """The same form with the same answers has the same id, however often it is sent."""
        return digest(empire, self.fields)

    def order(self, empire: int, timeline: Timeline) -> Order:
        position = timeline.state
        order = OrderForm(empire, {n: self.values(n) for n, _ in self.fields}).order(position)
        if self.value("basis") != basis(position, empire, dict(reversed(self.fields))):
            raise Illegal(
                "Things have changed since that form was shown, so nothing was done. "
                "Check it, and send it again."
            )
        return order

    def news_since(self, timeline: Timeline) -> list[str]:
        """The latest things to have happened since the form was made."""
        revision = self.value("revision")[:9]
        later = timeline.entries[int(revision) :] if revision.isdecimal() else []
        told = [entry.headline for entry in later if not history_log.is_secret(timeline, entry)]
        return told[-_MOST_NEWS:]
