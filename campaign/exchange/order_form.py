"""Reading a player's order from the fields of a form. An order code carries the same fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from campaign import names
from campaign.battle import Side
from campaign.dice import parse_faces
from campaign.errors import Invalid
from campaign.exchange.rosters import parse_roster
from campaign.planet import Hex
from campaign.play import actions, orders
from campaign.play.orders import Order, TypedDice
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport

WINNERS: dict[str, Side | None] = {**{side.value: side for side in Side}, "draw": None}


@dataclass(frozen=True)
class OrderForm:
    """One empire's form. A field has a list of values, as a group of tick boxes gives several."""

    empire: int
    fields: Mapping[str, Sequence[str]]

    def order(self, position: Position) -> Order:
        """The field ``order`` says which kind it is."""
        position.empire(self.empire)
        return _READERS[names.find(self.required("order"), _READERS, "order")](position, self)

    def text(self, name: str) -> str:
        return next(iter(self.fields.get(name, ())), "").strip()

    def required(self, name: str) -> str:
        if not self.text(name):
            raise Invalid(f"The {name} is missing.")
        return self.text(name)

    def number(self, name: str) -> int:
        return _whole(self.required(name), name)

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(_whole(each, name) for each in self.fields.get(name, ()) if each.strip())

    def switch(self, name: str) -> bool:
        return self.text(name) == "1"

    @property
    def tile(self) -> Hex:
        return Hex.parse(self.required("tile"))

    @property
    def dice(self) -> TypedDice:
        return tuple(parse_faces(" ".join(self.fields.get("dice", ())))) or None

    @property
    def report(self) -> PlayerReport:
        scores = self.numbers("score")
        if len(scores) not in (0, 2):
            raise Invalid("Give both sides' scores, or neither.")
        return PlayerReport(
            self.empire,
            WINNERS[names.find(self.required("winner"), WINNERS, "winner")],
            tuple(sorted(set(self.numbers("destroyed")))),
            tuple(sorted(set(self.numbers("army")))),
            (scores[0], scores[1]) if scores else None,
            self.dice,
        )


def _whole(text: str, name: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", text):
        raise Invalid(f'The {name} should be a whole number, not "{text[:40]}".')
    return int(text)


def _attack(position: Position, form: OrderForm) -> Order:
    army = next(iter(form.numbers("army")), None)
    attack = actions.DeclareAttack(form.empire, form.tile, form.switch("planetstrike"), army)
    return orders.attack(position, attack, form.dice)


def _roll_move(position: Position, form: OrderForm) -> Order:
    return orders.move(position, form.empire, actions.RollMove(form.number("counter")), form.dice)


def _move(position: Position, form: OrderForm) -> Order:
    move = actions.MoveArmy(form.number("counter"), form.tile, form.switch("launch"))
    return orders.move(position, form.empire, move)


def _finish_moving(position: Position, form: OrderForm) -> Order:
    return Order(form.empire, actions.FinishMoving(form.empire))


def _take_back(position: Position, form: OrderForm) -> Order:
    return Order(form.empire, actions.TakeBackOrder(form.empire, form.number("sealed")))


def _report(position: Position, form: OrderForm) -> Order:
    return orders.report(position, form.number("battle"), form.report)


def _confirm(position: Position, form: OrderForm) -> Order:
    return orders.confirm(position, form.empire, form.number("battle"))


def _counter_attack(position: Position, form: OrderForm) -> Order:
    return orders.counter_attack(position, form.empire, form.number("battle"), form.tile, form.dice)


def _claim(position: Position, form: OrderForm) -> Order:
    return Order(form.empire, actions.Claim(form.empire, form.tile))


def _build(position: Position, form: OrderForm) -> Order:
    building = position.rules.place_kinds.find(form.required("building"), "building")
    return Order(form.empire, actions.Build(form.empire, form.tile, building))


def _train(position: Position, form: OrderForm) -> Order:
    train = actions.Train(form.empire, battle=form.number("battle"), choose_later=True)
    return Order(form.empire, train, form.dice)


def _skill(position: Position, form: OrderForm) -> Order:
    skill = form.text("skill") or None
    return orders.choose_skill(position, form.empire, form.number("training"), skill)


def _roll_table(position: Position, form: OrderForm) -> Order:
    table = names.find(form.required("table"), position.rules.tables, "table")
    roll = actions.RollOnTable(table, form.empire, form.number("battle") or None)
    return Order(form.empire, roll, form.dice)


def _roll_further(position: Position, form: OrderForm) -> Order:
    return orders.roll_further(position, form.empire, form.number("event"), form.dice)


def _choose(position: Position, form: OrderForm) -> Order:
    """The choice is a tile, the id of an army or a unit, or the word ``chance``."""
    wanted = actions.ChooseForEvent(form.number("event"))
    if (typed := form.required("choice")) != "chance":
        wanted = wanted.but(choice=form.number("choice") if typed.isdecimal() else Hex.parse(typed))
    return orders.choose_for_event(position, form.empire, wanted)


def _attend(position: Position, form: OrderForm) -> Order:
    return Order(form.empire, actions.SetAttendance((form.empire,), form.switch("here")))


def _survivors(position: Position, form: OrderForm) -> Order:
    units = parse_roster(form.required("list")).units
    named = actions.NameSurvivors(form.number("battle"), form.empire, units, form.text("name"))
    return Order(form.empire, named)


_READERS: dict[str, Callable[[Position, OrderForm], Order]] = {
    "attack": _attack,
    "roll-move": _roll_move,
    "move": _move,
    "finish-moving": _finish_moving,
    "take-back": _take_back,
    "report": _report,
    "confirm": _confirm,
    "counter-attack": _counter_attack,
    "claim": _claim,
    "build": _build,
    "build-any": _build,
    "roll-table": _roll_table,
    "roll-further": _roll_further,
    "choose": _choose,
    "train": _train,
    "skill": _skill,
    "attend": _attend,
    "survivors": _survivors,
}
