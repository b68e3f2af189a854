"""The form for one row of a table of events or spoils. It shows only what the row can use."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules import event_table_changes
from campaign.rules.event_tables import (
    BY_DISTANCE,
    FOR_ONE_BATTLE,
    MOST_TURNS,
    ON_BUILDINGS,
    ON_UNITS,
    Change,
    Chooser,
    Duration,
    Subject,
    TableRow,
    When,
)
from campaign.rules.places import Layer
from campaign.rules.ruleset import Ruleset
from ui.views.event_tables import CHANGES, CHOOSERS, DURATIONS, SUBJECTS
from ui.widgets import fields
from ui.widgets.effect_editor import effect_list
from ui.widgets.layouts import STRETCH, column, grow, row, section, wide
from ui.widgets.text import hint

_ONLY_AFTER_A_BATTLE = (Chooser.OPPONENT, Chooser.NEAREST, Duration.REMATCH)

T = TypeVar("T")
Edit = Callable[..., object]


def row_form(
    rules: Ruleset, when: When, current: Callable[[], TableRow], changed: Callable[[TableRow], None]
) -> QWidget:
    """`current` is asked afresh for each change, as a click first saves what was being typed."""
    shown = current()

    def edit(**changes: object) -> None:
        changed(event_table_changes.fitted(current().but(**changes)))

    def do(change: Change | None) -> None:
        if change is not current().does:
            changed(event_table_changes.doing(current(), change, rules))

    roll = fields.answer("Roll of the row", shown.roll, "Such as 1-3", lambda t: edit(roll=t))
    name = fields.answer("Name of the row", shown.name, "", lambda t: edit(name=t))
    text = fields.answer("Sentence", shown.text, "What the player reads", lambda t: edit(text=t))
    does: fields.Picker[Change | None] = fields.Picker(
        "What Hexfront does", {None: "Gives effects, or only prints it"} | CHANGES, shown.does, do
    )
    details = [*map(grow, _details(rules, when, shown, edit))]
    effects = effect_list(
        lambda: current().effects,
        lambda new: edit(effects=new),
        with_reach=shown.on is Subject.TILE,
    )
    return column(
        row(
            None if when is When.BY_HAND else wide(section("Roll", roll), 110),
            grow(section("Name", name)),
        ),
        section("Sentence", text),
        section("What Hexfront does", does),
        *(row(*details[at : at + 2]) for at in range(0, len(details), 2)),
        None if shown.does else section("Effects", effects),
        gap=12,
    )


def _details(rules: Ruleset, when: When, shown: TableRow, edit: Edit) -> Iterator[QWidget]:
    unfit = () if when.after_a_battle else _ONLY_AFTER_A_BATTLE
    if shown.does in ON_BUILDINGS:
        kinds = {n: names.capitalised(n) for n in rules.place_kinds.on_layer(Layer.BUILDING)}
        kinds = kinds if shown.does is Change.GAIN_BUILDING else {"": "Any building"} | kinds
        yield _picker("Building", kinds, shown.building, lambda kind: edit(building=kind))
    if shown.does in (None, Change.HALT_ARMY):
        yield from _duration(shown, (*unfit, *(FOR_ONE_BATTLE if shown.does else ())), edit)
    if shown.duration and not shown.does:
        yield _picker("It stays with", SUBJECTS, shown.on, lambda on: edit(on=on))
    if shown.on is not Subject.EMPIRE or shown.does not in (
        None,
        Change.SLOW_ARMIES,
        Change.SPEED_ARMIES,
    ):
        choosers = {key: words for key, words in CHOOSERS.items() if key not in unfit}
        yield _picker("Who chooses", choosers, shown.chooser, lambda who: edit(chooser=who))
    yield from _further_roll(shown, edit)


def _duration(shown: TableRow, unfit: tuple[str, ...], edit: Edit) -> Iterator[QWidget]:
    offered: dict[Duration | None, str] = {None: "It is over at once"}
    if shown.but(lasts=None).duration:
        offered.clear()
    offered.update((key, words) for key, words in DURATIONS.items() if key not in unfit)
    yield _picker("How long it lasts", offered, shown.duration, lambda lasts: edit(lasts=lasts))
    if shown.duration is Duration.TURN:
        turns = fields.Number("Turns", shown.turns, 1, MOST_TURNS)
        turns.valueChanged.connect(lambda number: edit(turns=number))
        yield section("Turns, counting the first", turns)


def _further_roll(shown: TableRow, edit: Edit) -> Iterator[QWidget]:
    def options(typed: str) -> None:
        edit(options=tuple(filter(None, map(names.tidy, typed.split(",")))), dice="")

    if shown.does in BY_DISTANCE or shown.effects:
        title = "Tiles that it goes" if shown.does else "Dice that multiply the amounts"
        usual = "Such as D6+2" if shown.does else "None"
        yield section(title, fields.answer(title, shown.dice, usual, lambda t: edit(dice=t)))
    elif shown.does in (None, *ON_UNITS):
        title = "Skills to roll among" if shown.does else "Outcomes to roll among"
        field = fields.answer(title, ", ".join(shown.options), "", options)
        yield section(title, field, hint("Put commas between them."))


def _picker(
    title: str, options: Mapping[T, str], chosen: T, changed: Callable[[T], object]
) -> QWidget:
    return section(title, fields.Picker(title, options, chosen, changed), STRETCH)
