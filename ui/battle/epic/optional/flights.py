"""Each side's flyers, and where they are in their cycle."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.armies.formation import Stat
from campaign.battle import Side
from campaign.battle.epic import headcount
from campaign.battle.epic.game import Detachment, EpicGame, Place
from campaign.battle.epic.optional import flyers
from campaign.battle.epic.optional.flyers import Readiness
from campaign.battle.epic.rules import Option
from campaign.battle.epic.troops import CountLosses, PutDetachment
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import AIR, labelled, sides, switch, tool
from ui.battle.seat import Seat
from ui.widgets import fields
from ui.widgets.boxes import STRETCH, Item, column, columns, grow, row, rule, wide
from ui.widgets.buttons import Button
from ui.widgets.text import Name, Text, Tone, hint

_TONES: dict[Readiness, Tone] = {
    Readiness.READY: "good",
    Readiness.FLYING: "accent",
    Readiness.REPAIR: "bad",
}


def page(seat: Seat, game: EpicGame) -> QWidget:
    cycle = (
        "Ready › mission › rearming › ready. A flight that is driven off is repaired before it "
        "rearms. Flights move on by themselves as each turn starts."
    )
    return column(
        switch(seat, game, Option.FLYERS),
        hint(cycle if game.turn else f"{cycle} Missions are flown from turn 1."),
        columns(*([_side(seat, game, side)] for side in Side), [_adder(seat, game)]),
    )


def _side(seat: Seat, game: EpicGame, side: Side) -> QWidget:
    rows = [
        column(rule(), *_flight(seat, game, each), gap=4)
        for each in flyers.flights(seat.briefing, game, side)
    ]
    none = None if rows else hint("No flyers. Field an army that has some, or add a flight here.")
    return tool(f"The {side}'s flyers", "flyers cycle", seat.heading(side), *rows, none)


def _flight(seat: Seat, game: EpicGame, flyer: Detachment) -> list[Item]:
    state = flyers.readiness(seat.briefing, game, flyer)
    sortie = game.operations.sortie(flyer.side, flyer.key)
    facts, status = [names.counted(flyer.strength, "flyer")], str(state)
    for label, stat in (("Intercept", Stat.INTERCEPT), ("capacity", Stat.CAPACITY)):
        if value := flyer.formation.stat(stat):
            facts.append(f"{label} {value}")
    if sortie and state in (Readiness.FLYING, Readiness.REPAIR, Readiness.REARMING):
        facts.append(f"ready in turn {flyers.ready_in(seat.briefing, sortie)}")
    if sortie and state is Readiness.FLYING:
        status = "driven off" if sortie.driven_off else sortie.errand
    elif state is Readiness.AWAY:
        status = flyer.place
    said = Text(status.capitalize(), "strong", _TONES.get(state, "muted"))
    acts = _acts(seat, game, flyer, state)
    return [
        row(grow(Name(flyer.name, "strong")), said),
        hint(" · ".join(facts)),
        row(*acts, gap=6) if acts else None,
    ]


def _acts(seat: Seat, game: EpicGame, flyer: Detachment, state: Readiness) -> list[Item]:
    side, key, name = flyer.side, flyer.key, flyer.name
    if flyer.place is Place.RESERVE:
        return [
            seat.button(
                "It arrives", PutDetachment(side, key, Place.TABLE), name=f"{name} arrives"
            ),
            STRETCH,
        ]
    if state is Readiness.READY and game.turn:
        missions = {errand: str(errand) for errand in flyers.errands(game)}
        fly = partial(flyers.Fly, side, key)
        return [seat.picker(f"Mission of {name}", missions, None, fly, prompt="Fly a mission…")]
    if state is not Readiness.FLYING:
        return []
    return [
        seat.button("Driven off", flyers.DriveOff(side, key), name=f"{name} is driven off"),
        seat.button(
            "One shot down",
            CountLosses(side, key, flyer.losses + 1),
            name=f"One of {name} is shot down",
        ),
    ]


def _adder(seat: Seat, game: EpicGame) -> QWidget:
    pad, gargoyles = Pad(seat, game, "new flight", AIR), "Gargoyles that may land"

    name = fields.line("Name", pad.recall("Name", ""), "Such as Thunderhawk")
    name.textEdited.connect(lambda text: pad.keep("Name", text))

    def add() -> None:
        numbers = (
            pad[label] for label in ("Flyers in it", "Points", "Intercept", "Capacity of each")
        )
        size, points, intercept, capacity = numbers
        step = flyers.AddFlight(
            pad["Side"], pad["Name"], size, points, intercept, capacity, pad[gargoyles]
        )
        if seat.take(step):
            pad.choose("Name", "")

    return tool(
        "A flight that is on no list",
        "flyers",
        column(pad.picker("Side", sides(seat)), labelled("Name", wide(name, 250))),
        column(
            pad.number("Flyers in it", 1, 1, headcount.MOST_UNITS),
            pad.number("Points", 0, 0, limits.POINTS),
        ),
        column(pad.number("Intercept", 0), pad.number("Capacity of each", 0)),
        pad.tick(gargoyles),
        Button("Add the flight", add, icon="plus"),
    )
