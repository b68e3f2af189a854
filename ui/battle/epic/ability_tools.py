"""The tools for forward observers, Commanders, Recon and Engineers."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic import abilities, observers
from campaign.battle.epic.game import Detachment, EpicGame, rules_of
from campaign.battle.epic.rules import Call
from campaign.dice import odds
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import by_key, last_answer, refused, titled
from ui.battle.epic_scale.rolls import working
from ui.battle.seat import Seat
from ui.widgets.boxes import card, column, columns, grid
from ui.widgets.dice import chance_bar
from ui.widgets.text import RIGHT, Prose, Text, hint

FLAK = "The optional flyer rules on page 108 of the battle book always apply."


def forward_observers(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, observers.TOOL), rules_of(seat.briefing)
    who, side, found = pad.actor("Observer", observers.level)
    key, level = (found.key, observers.level(found)) if found else (None, len(observers.NUMERALS))
    actions: dict[Call | None, str] = {
        call: f"Call {call.name}" for call in rules.abilities.calls[::-1] if call.level <= level
    }
    if found:
        actions[None] = "Spot for a detachment"
    action = pad.picker("His action", actions)
    call, friends = pad["His action"], by_key(pad.present(side))
    form = titled(
        "Forward observers",
        "In a turn an observer either spots for one detachment or makes one call, and a failed "
        "call spends it. That is his firing, even in the movement phase. He still moves, "
        "snap-fires and fights.",
        who,
        action,
        pad.other("Target", pad.present(side.other)) if call else pad.picker("Firers", friends),
        pad.tick("He has line of sight", True) if call else None,
    )

    def answer() -> QWidget:
        if game.barrage:
            return _barrage(pad, game.barrage.dice)
        if key is not None and call is None:
            return column(
                Prose("Artillery that he spots for fires indirectly, not by the map."),
                pad.go("Spot", observers.Spot(side, key, pad["Firers"])),
            )
        step = observers.MakeCall(side, call.level, key, pad["Target"], pad["He has line of sight"])
        return column(
            chance_bar(f"A D6 needs {call.needs}+ to bring {call.name}", observers.chance(call)),
            pad.go("Make the call", step),
        )

    return columns(
        [form, _levels(seat)], [card(pad.answer(answer)), last_answer(game, observers.TOOL)]
    )


def _barrage(pad: Pad, dice: int) -> QWidget:
    chances = observers.marker_chances(rules_of(pad.seat.briefing), dice)
    rows = [
        [
            Text(names.counted(count, "blast marker") if count else "1 only if anything hits"),
            Text(odds.percent(chance), "strong", align=RIGHT),
        ]
        for count, chance in sorted(chances.items())
    ]
    return column(
        Prose(f"A barrage of {dice}D6 FP is on its way.", "strong"),
        grid(rows),
        pad.go("Roll its firepower", observers.RollBarrage()),
    )


def _levels(seat: Seat) -> QWidget:
    calls = {call.level: call for call in rules_of(seat.briefing).abilities.calls}
    rows = [
        [
            Text(f"Level {numeral}: {f'may call {call.name}' if call else 'only spots'}", "small"),
            Text(f"{call.needs}+", "small", align=RIGHT) if call else None,
        ]
        for level, numeral in enumerate(observers.NUMERALS, 1)
        for call in [calls.get(level)]
    ]
    return card(grid(rows), hint("An observer may call any lower attack, at its easier roll."))


def others(seat: Seat, game: EpicGame) -> QWidget:
    flak = titled("Flak", FLAK)
    return columns([_commander(seat, game), flak], [_engineers(seat, game)], [_recon(seat, game)])


def _army_of(seat: Seat, key: int) -> int | None:
    armies = seat.desk.position.armies.values()
    return next((army.empire for army in armies for unit in army.units if unit.id == key), None)


def _commander(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, abilities.COMMAND), rules_of(seat.briefing)
    who, side, found = pad.actor("Commander", abilities.commands)
    sources = [each for each in pad.present(side) if found and each.key != found.key]

    def answer() -> QWidget:
        distance = pad["How far away, cm"]
        if found is None or pad["Units of"] is None:
            why = abilities.command_refusal(rules, distance, allied=False)
            return refused(why) if why else Prose("He may take them over.", "strong", "good")
        empires = {_army_of(seat, found.key), _army_of(seat, pad["Units of"])} - {None}
        step = abilities.TakeOver(
            side, found.key, pad["Units of"], pad["How many"], distance, allied=len(empires) > 1
        )
        return pad.go("Take them over", step)

    return titled(
        "Commander",
        f"He may take over units that are out of command within {rules.abilities.command_range} "
        "cm, for the rest of the battle: his own army's, never an ally's.",
        who,
        pad.other("Units of", sources, likely=True),
        pad.number("How many", 1, 1) if pad["Units of"] is not None else None,
        pad.number("How far away, cm", 0),
        pad.answer(answer),
        working(game, abilities.COMMAND),
    )


def _engineers(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, abilities.ENGINEERS), rules_of(seat.briefing).abilities
    who, side, found = pad.actor("Engineers", lambda each: each.may_have("engineers"))
    costs = [
        [Text(task.name.capitalize(), "small"), Text(f"{task.points:g}", "small", align=RIGHT)]
        for task in rules.tasks
    ]
    return titled(
        "Engineers",
        f"They work on Special orders, moving at most {rules.engineers_move} cm. Each infantry "
        "unit has one engineer point a turn, and a transport as many as the capacity it gave up.",
        grid(costs),
        who,
        *(_work(pad, side, found) if found else ()),
        working(game, abilities.ENGINEERS),
    )


def _work(pad: Pad, side: Side, found: Detachment) -> list[QWidget | None]:
    tasks = rules_of(pad.seat.briefing).abilities.tasks
    return [
        pad.picker("Task", {task.name: task.name.capitalize() for task in tasks}),
        pad.number("They moved, cm", 0),
        Prose(f"Engineer points left this turn: {abilities.engineer_points(found):g}", "strong"),
        pad.special_orders(found),
        pad.answer(
            lambda: pad.go(
                "Do the work",
                abilities.Engineer(side, found.key, pad["Task"], pad["They moved, cm"]),
            )
        ),
    ]


def _recon(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "recon"), rules_of(seat.briefing)
    near, far = (abilities.spotting_range(rules, recon=recon) for recon in (False, True))
    scouts = [e.name for side in Side for e in pad.present(side) if e.formation.has("recon")]

    def answer() -> QWidget:
        distance = pad["Hidden unit at, cm"]
        if abilities.spots(rules, distance, recon=False):
            return Prose("Any unit spots it.", "strong", "good")
        if abilities.spots(rules, distance, recon=True):
            return Prose("Only Recon units spot it.", "strong", "accent")
        return Prose("It stays hidden.", "strong")

    return titled(
        "Recon",
        f"Recon units spot hidden units at {far} cm, instead of {near}.",
        pad.number("Hidden unit at, cm", far),
        pad.answer(answer),
        hint(f"With Recon: {names.listed(scouts)}.") if scouts else None,
    )
