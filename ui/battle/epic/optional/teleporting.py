"""The numbered stands that teleport, and what became of each."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle.epic import headcount
from campaign.battle.epic.game import EpicGame, detachments, rules_of
from campaign.battle.epic.optional import teleporting
from campaign.battle.epic.optional.records import Fate, Teleport
from campaign.battle.epic.rules import Option
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import AIR, even, objection, sides, switch, tool
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, card, column, grow, row, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, hint

_ACROSS = 3


def page(seat: Seat, game: EpicGame) -> QWidget:
    arrivals = [_arrival(seat, game, each) for each in reversed(game.operations.teleports)]
    none = None if arrivals else hint("Teleport some stands, and each is given a number here.")
    counters = column(section("The counters", *arrivals, none), STRETCH, margin=(0, 6))
    return column(
        switch(seat, game, Option.TELEPORTING),
        row(wide(column(_sender(seat, game), STRETCH), 420), grow(counters), gap=16),
    )


def _sender(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "teleport", AIR), rules_of(seat.briefing).teleporting
    whose = pad.picker("Side", sides(seat))
    listed: dict[int | None, str] = {
        each.key: f"{each.name} ({each.strength})"
        for each in detachments(seat.briefing, game, pad["Side"])
    }
    troops = pad.picker("Detachment", {None: "Not listed", **listed})
    key = pad["Detachment"]
    stands = pad.number("Stands", 4, 1, headcount.MOST_UNITS) if key is None else None

    def send() -> QWidget:
        step = teleporting.TeleportIn(pad["Side"], key, pad.recall("Stands", 1))
        return column(seat.button("Number the stands", step, "primary"), objection(seat, step))

    drill = (
        "Give them Special orders.",
        f"As the shooting phase ends, drop each stand's counter from {rules.height} cm.",
        "Off the table, it is destroyed. On another stand, put it alongside.",
        f"Enemies within {rules.snap_fire} cm may snap-fire.",
        "Survivors move first in the assault phase, whoever has the initiative.",
        "From the next turn they take ordinary orders.",
    )
    steps = (Prose(f"{number}. {text}", "small") for number, text in enumerate(drill, 1))
    return tool("Teleport", "teleporting", column(whose, troops), stands, pad.answer(send), *steps)


def _arrival(seat: Seat, game: EpicGame, teleport: Teleport) -> QWidget:
    known = {each.key: each.name for each in detachments(seat.briefing, game, teleport.side)}
    name = "Unlisted stands" if teleport.key is None else known.get(teleport.key, "Stands")
    lost = sum(fate.fatal for fate in teleport.fates if fate)
    safe = sum(not fate.fatal for fate in teleport.fates if fate)
    stands = [_stand(seat, *each) for each in zip(teleport.numbers, teleport.fates, strict=True)]
    stands += [QWidget() for _ in range(-len(stands) % _ACROSS)]
    rest = teleporting.LandTheRest(teleport.first)
    return card(
        row(
            grow(
                Name(f"{name} · {seat.name(teleport.side)} · turn {teleport.turn or 1}", "strong")
            ),
            Text(f"{safe} safe, {lost} lost", "strong", "accent"),
            None if seat.refusal(rest) else seat.button("The rest landed", rest),
        ),
        *(even(*stands[start : start + _ACROSS]) for start in range(0, len(stands), _ACROSS)),
    )


def _stand(seat: Seat, number: int, fate: Fate | None) -> QWidget:
    fates, record = (
        {each: each.capitalize() for each in Fate},
        partial(teleporting.RecordFate, number),
    )
    picker = seat.picker(f"Stand {number}", fates, fate, record, prompt="What became of it?")
    counter = Text(str(number), "lead", "bad" if fate and fate.fatal else "text", RIGHT)
    return row(wide(counter, 30), grow(picker))
