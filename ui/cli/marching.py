"""Commands for marching armies and sealed orders: move, end-movement and reveal."""

from typing import Annotated

from typer import Option

from campaign import names
from campaign.document import Document
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex
from campaign.play import actions
from campaign.play.actions.sealed_orders import revealing, sealed_if_need_be
from campaign.play.actions.sealed_plan import Plan
from campaign.rules import counters, movement
from ui.cli import lookup, options, output


def move(
    file: options.File,
    empire: options.EmpireName,
    army: Annotated[str, Option("--army", metavar="NAME", help="The army's name, or its number.")],
    tile: Annotated[
        str | None,
        Option("--tile", metavar="TILE", help="Where it goes. Without this, roll its move."),
    ] = None,
    launch: Annotated[
        bool, Option("--launch", help="Launch from its spaceport, though it could march there.")
    ] = False,
    dice: options.TypedDice = None,
    as_json: options.AsJson = False,
) -> None:
    """Roll an army's move and list where it reaches, or move it to a tile."""
    document = Document(file)
    position, faces = document.position, options.faces(dice)
    owner = lookup.empire(position, empire)
    counter = lookup.counter(position, owner, army)
    if tile is None:
        _roll(document, owner, counter, faces, as_json)
        return
    if faces:
        raise Invalid("The dice are for the roll, which comes first: give --dice without --tile.")
    place = Hex.parse(tile)
    entry = document.do(sealed_if_need_be(position, actions.MoveArmy(counter, place, launch)))
    output.report_entry(as_json, entry, tile=str(place), sealed=position.settings.sealed_orders)


def end_movement(
    file: options.File,
    empire: Annotated[
        str | None, Option("--empire", metavar="EMPIRE", help="End only this empire's moves.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Leave every army that has not moved where it is, so that attacks can be declared."""
    document = Document(file)
    if empire is None:
        entry = document.do(actions.EndMovement())
    else:
        entry = document.do(actions.FinishMoving(lookup.empire(document.position, empire)))
    output.report_entry(as_json, entry)


def reveal(file: options.File, as_json: options.AsJson = False) -> None:
    """Reveal the sealed orders, and carry out those that are still legal."""
    document = Document(file)
    position = document.position
    sealed = position.settings.sealed_orders or position.sealed_orders.count(position.turn)
    entries = [document.do(action) for action in revealing(position)] if sealed else []
    if not entries:
        raise Illegal("There is no sealed order to reveal.")
    output.report(
        as_json,
        {"entries": [{"entry": each.position, "title": each.title} for each in entries]},
        *(output.sentence(each.title) for each in entries),
    )


def _roll(
    document: Document, empire: int, counter_id: int, faces: list[int] | None, as_json: bool
) -> None:
    """A move that is rolled already is listed again, and nothing changes."""
    position = document.position
    counter = movement.require_turn(Plan.of(position, empire).moved, counter_id)
    if faces is not None or not counter.march(position.turn).unused_roll:
        document.do(sealed_if_need_be(position, actions.RollMove(counter_id)), faces)
    planned = Plan.of(position, empire).moved
    counter = planned.counters[counter_id]
    rolled = counter.march(position.turn).rolls[-1]
    reach = movement.reach(planned, counter, rolled)
    on_foot, by_launch = ([str(place) for place in sorted(tiles)] for tiles in reach)
    output.report(
        as_json,
        {
            "army": counters.name(position, counter),
            "from": str(counter.tile),
            "move": rolled.anywhere.total,
            "move_at_home": rolled.own_land.total,
            "reach": on_foot,
            "launch": by_launch,
        },
        f"{counters.title(position, counter)}, on {counter.tile}, may move "
        f"{movement.distances(rolled)}.",
        f"It can march to {names.listed(on_foot, 'or')}.",
        *([f"It can launch to {names.listed(by_launch, 'or')}."] if by_launch else []),
    )
