"""The JSON routes, for scripts and bots."""

import hashlib
from collections.abc import Callable
from typing import Literal, TypeVar

import msgspec
from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from campaign.errors import Invalid
from campaign.exchange.order_form import WINNERS
from campaign.planet import Hex
from campaign.play import actions, events, orders
from campaign.play.actions.sealed_plan import Plan
from campaign.play.orders import Order
from campaign.play.timeline import Entry, Timeline
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport
from ui.views import json_answers
from ui.views.targets import attack_options
from ui.web.links import Links
from ui.web.shared_campaign import SharedCampaign

B = TypeVar("B")


class _Attack(msgspec.Struct):
    tile: str
    planetstrike: bool = False


class _Confirm(msgspec.Struct):
    battle: int


class _Report(_Confirm):
    winner: Literal["attacker", "defender", "draw"]
    dice: tuple[int, ...] | None = None


def routes(campaign: SharedCampaign, links: Links) -> Blueprint:
    api = Blueprint("api", __name__)

    def change(
        token: str, kind: type[B], order: Callable[[Position, int, B], Order]
    ) -> dict[str, object]:
        empire, data = links.empire_for_change(token), request.get_data()
        key = request.headers.get("Idempotency-Key")
        once = hashlib.sha256(f"{empire} {key}".encode()).hexdigest()[:32] if key else ""
        body = _body(data, kind)
        return _answer(campaign.take_order(once, lambda now: order(now.state, empire, body)))

    @api.get("/api/status")
    def status() -> ResponseReturnValue:
        campaign.revision()
        return campaign.view(_status)

    @api.get("/p/<token>/api/targets")
    def targets(token: str) -> ResponseReturnValue:
        return campaign.view(_targets, links.empire(token))

    @api.post("/p/<token>/api/attack")
    def attack(token: str) -> ResponseReturnValue:
        return change(token, _Attack, _attack)

    @api.post("/p/<token>/api/report")
    def report(token: str) -> ResponseReturnValue:
        return change(token, _Report, _report)

    @api.post("/p/<token>/api/confirm")
    def confirm(token: str) -> ResponseReturnValue:
        return change(token, _Confirm, _confirm)

    return api


def _status(timeline: Timeline) -> dict[str, object]:
    return json_answers.status(timeline.state)


def _targets(timeline: Timeline, empire: int) -> list[dict[str, object]]:
    return json_answers.targets(attack_options(Plan.of(timeline.state, empire).at_war, empire))


def _body(data: bytes, kind: type[B]) -> B:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Invalid(f"The body cannot be read: {error}.") from None


def _attack(position: Position, empire: int, body: _Attack) -> Order:
    attack = actions.DeclareAttack(empire, Hex.parse(body.tile), body.planetstrike)
    return orders.attack(position, attack)


def _report(position: Position, empire: int, body: _Report) -> Order:
    said = PlayerReport(empire, WINNERS[body.winner], dice=body.dice or None)
    return orders.report(position, body.battle, said)


def _confirm(position: Position, empire: int, body: _Confirm) -> Order:
    return orders.confirm(position, empire, body.battle)


def _answer(entry: Entry) -> dict[str, object]:
    """It is made from the entry alone, so a request that is sent again gets the same answer."""
    match entry.events:
        case (events.AttackDeclared(battle=battle), *_):
            return json_answers.attack(battle)
        case (events.OrderSealed(), *_):
            return json_answers.SEALED_ATTACK
        case (events.PlayerReportsSet(reports=reports),):
            return {"state": "disputed" if len(reports) > 1 else "waiting"}
    return {"state": "settled"}
