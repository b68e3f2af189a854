"""Each side's flyers, and where they are in their cycle."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.armies.formation import Stat
from campaign.battle import Side
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.detachment_steps import CountLosses, PutDetachment
from campaign.battle.epic_40000.game import Detachment, EpicGame, Place
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.epic_40000.optional.flyers import Readiness
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_40000.detachment_form import side_options
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import labelled_wide, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, Item, column, columns, divider, grow, row
from ui.widgets.text import Name, Text, Tone, hint

_TONES: dict[Readiness, Tone] = {
    Readiness.READY: "good",
    Readiness.FLYING: "accent",
    Readiness.REPAIR: "bad",
}


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    cycle = f"{epic_terms.FLYER_CYCLE} Hexfront moves it on as each turn starts."
    return column(
        switch(battle, game, Option.FLYERS),
        hint(cycle if game.turn else f"{cycle} Missions are flown from turn 1."),
        columns(*([_side(battle, game, side)] for side in Side), [_new_flight(battle)]),
    )


def _side(battle: OpenBattle, game: EpicGame, side: Side) -> QWidget:
    rows = [
        column(divider(), *_flight(battle, game, each), gap=4)
        for each in flyers.flights(battle.briefing, game, side)
    ]
    none = None if rows else hint("No flyers. Field an army that has some, or add a flight here.")
    return tool_card(
        battle, f"The {side}'s flyers", battle.heading(side), *rows, none, look_up="flyers cycle"
    )


def _flight(battle: OpenBattle, game: EpicGame, flyer: Detachment) -> list[Item]:
    state = flyers.readiness(battle.briefing, game, flyer)
    sortie = game.operations.sortie(flyer.side, flyer.key)
    facts, status = [names.counted(flyer.strength, "flyer")], str(state)
    for label, stat in (("Intercept", Stat.INTERCEPT), ("capacity", Stat.CAPACITY)):
        if value := flyer.formation.stat(stat):
            facts.append(f"{label} {value}")
    if sortie and state in (Readiness.FLYING, Readiness.REPAIR, Readiness.REARMING):
        facts.append(f"ready in turn {flyers.ready_in(battle.briefing, sortie)}")
    if sortie and state is Readiness.FLYING:
        status = "driven off" if sortie.driven_off else sortie.errand
    elif state is Readiness.AWAY:
        status = flyer.place
    state_text = Text(status.capitalize(), "strong", _TONES.get(state, "muted"))
    controls = _controls(battle, game, flyer, state)
    return [
        row(grow(Name(flyer.name, "strong")), state_text),
        hint(" · ".join(facts)),
        row(*controls, gap=6) if controls else None,
    ]


def _controls(
    battle: OpenBattle, game: EpicGame, flyer: Detachment, state: Readiness
) -> list[Item]:
    side, key, name = flyer.side, flyer.key, flyer.name
    if flyer.place is Place.RESERVE:
        return [
            battle.button(
                "It arrives", PutDetachment(side, key, Place.TABLE), name=f"{name} arrives"
            ),
            STRETCH,
        ]
    missions = {mission: str(mission) for mission in flyers.allowed_missions(game)}
    if state is Readiness.READY and game.turn and missions:
        fly = partial(flyers.Fly, side, key)
        return [battle.picker(f"Mission of {name}", missions, None, fly, prompt="Fly a mission…")]
    if state is not Readiness.FLYING:
        return []
    return [
        battle.button("Driven off", flyers.DriveOff(side, key), name=f"{name} is driven off"),
        battle.button(
            "One shot down",
            CountLosses(side, key, flyer.losses + 1),
            name=f"One of {name} is shot down",
        ),
    ]


def _new_flight(battle: OpenBattle) -> QWidget:
    form = ToolForm(battle, "new flight", AIR)
    side, name = form.picker("Side", side_options(battle)), form.input("Name", "")
    name_box = fields.line("Name", name.value, "Such as Thunderhawk")
    name.follow(name_box.textEdited)
    size = form.number("Flyers in it", 1, 1, unit_dice.MOST_UNITS)
    points = form.number("Points", 0, 0, limits.POINTS)
    intercept, capacity = form.number("Intercept", 0), form.number("Capacity of each", 0)
    gargoyles = form.tick("Gargoyles that may land")

    def add() -> None:
        numbers = size.value, points.value, intercept.value, capacity.value
        if battle.take(flyers.AddFlight(side.value, name.value, *numbers, gargoyles.value)):
            name.choose("")

    return tool_card(
        battle,
        "A flight that is on no list",
        column(side, labelled_wide("Name", name_box)),
        column(size, points),
        column(intercept, capacity),
        gargoyles,
        Button("Add the flight", add, icon="plus"),
        look_up="flyers",
    )
