"""The tools for forward observers, Commanders, Recon and Engineers."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic_40000 import abilities, observers
from campaign.battle.epic_40000.game import Detachment, EpicGame, rules_of
from campaign.battle.system_rules.epic_40000 import Call
from campaign.dice import odds
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import by_key, last_answer, refused, titled
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import card, column, columns, grid
from ui.widgets.text import RIGHT, Prose, Text, hint

FLAK = "The optional flyer rules on page 108 of the battle book always apply."


def forward_observers(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, observers.TOOL), rules_of(battle.briefing)
    who, side, found = form.actor("Observer", observers.level)
    key, level = (found.key, observers.level(found)) if found else (None, len(observers.NUMERALS))
    actions: dict[Call | None, str] = {
        call: f"Call {call.name}" for call in rules.abilities.calls[::-1] if call.level <= level
    }
    if found:
        actions[None] = "Spot for a detachment"
    action = form.picker("His action", actions)
    call, friends = form["His action"], by_key(form.present(side))
    inputs = titled(
        "Forward observers",
        "In a turn an observer either spots for one detachment or makes one call, and a failed "
        "call spends it. That is his firing, even in the movement phase. He still moves, "
        "snap-fires and fights.",
        who,
        action,
        form.other("Target", form.present(side.other)) if call else form.picker("Firers", friends),
        form.tick("He has line of sight", True) if call else None,
    )

    def answer() -> QWidget:
        if game.barrage:
            return _barrage(form, game.barrage.dice)
        if key is not None and call is None:
            return column(
                Prose("Artillery that he spots for fires indirectly, not by the map."),
                form.go("Spot", observers.Spot(side, key, form["Firers"])),
            )
        step = observers.MakeCall(
            side, call.level, key, form["Target"], form["He has line of sight"]
        )
        return column(
            chance_bar(f"A D6 needs {call.needs}+ to bring {call.name}", observers.chance(call)),
            form.go("Make the call", step),
        )

    return columns(
        [inputs, _levels(battle)], [card(form.answer(answer)), last_answer(game, observers.TOOL)]
    )


def _barrage(form: ToolForm, dice: int) -> QWidget:
    chances = observers.marker_chances(rules_of(form.battle.briefing), dice)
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
        form.go("Roll its firepower", observers.RollBarrage()),
    )


def _levels(battle: OpenBattle) -> QWidget:
    calls = {call.level: call for call in rules_of(battle.briefing).abilities.calls}
    rows = [
        [
            Text(f"Level {numeral}: {f'may call {call.name}' if call else 'only spots'}", "small"),
            Text(f"{call.needs}+", "small", align=RIGHT) if call else None,
        ]
        for level, numeral in enumerate(observers.NUMERALS, 1)
        for call in [calls.get(level)]
    ]
    return card(grid(rows), hint("An observer may call any lower attack, at its easier roll."))


def others(battle: OpenBattle, game: EpicGame) -> QWidget:
    flak = titled("Flak", FLAK)
    return columns(
        [_commander(battle, game), flak], [_engineers(battle, game)], [_recon(battle, game)]
    )


def _army_of(battle: OpenBattle, key: int) -> int | None:
    armies = battle.campaign.position.armies.values()
    return next((army.empire for army in armies for unit in army.units if unit.id == key), None)


def _commander(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, abilities.COMMAND), rules_of(battle.briefing)
    who, side, found = form.actor("Commander", abilities.commands)
    sources = [each for each in form.present(side) if found and each.key != found.key]

    def answer() -> QWidget:
        distance = form["How far away, cm"]
        if found is None or form["Units of"] is None:
            why = abilities.command_refusal(rules, distance, allied=False)
            return refused(why) if why else Prose("He may take them over.", "strong", "good")
        empires = {_army_of(battle, found.key), _army_of(battle, form["Units of"])} - {None}
        step = abilities.TakeOver(
            side, found.key, form["Units of"], form["How many"], distance, allied=len(empires) > 1
        )
        return form.go("Take them over", step)

    return titled(
        "Commander",
        f"He may take over units that are out of command within {rules.abilities.command_range} "
        "cm, for the rest of the battle: his own army's, never an ally's.",
        who,
        form.other("Units of", sources, likely=True),
        form.number("How many", 1, 1) if form["Units of"] is not None else None,
        form.number("How far away, cm", 0),
        form.answer(answer),
        working(game, abilities.COMMAND),
    )


def _engineers(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, abilities.ENGINEERS), rules_of(battle.briefing).abilities
    who, side, found = form.actor("Engineers", lambda each: each.may_have("engineers"))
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
        *(_work(form, side, found) if found else ()),
        working(game, abilities.ENGINEERS),
    )


def _work(form: ToolForm, side: Side, found: Detachment) -> list[QWidget | None]:
    tasks = rules_of(form.battle.briefing).abilities.tasks
    return [
        form.picker("Task", {task.name: task.name.capitalize() for task in tasks}),
        form.number("They moved, cm", 0),
        Prose(f"Engineer points left this turn: {abilities.engineer_points(found):g}", "strong"),
        form.special_orders(found),
        form.answer(
            lambda: form.go(
                "Do the work",
                abilities.Engineer(side, found.key, form["Task"], form["They moved, cm"]),
            )
        ),
    ]


def _recon(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, "recon"), rules_of(battle.briefing)
    near, far = (abilities.spotting_range(rules, recon=recon) for recon in (False, True))
    scouts = [e.name for side in Side for e in form.present(side) if e.formation.has("recon")]

    def answer() -> QWidget:
        distance = form["Hidden unit at, cm"]
        if abilities.spots(rules, distance, recon=False):
            return Prose("Any unit spots it.", "strong", "good")
        if abilities.spots(rules, distance, recon=True):
            return Prose("Only Recon units spot it.", "strong", "accent")
        return Prose("It stays hidden.", "strong")

    return titled(
        "Recon",
        f"Recon units spot hidden units at {far} cm, instead of {near}.",
        form.number("Hidden unit at, cm", far),
        form.answer(answer),
        hint(f"With Recon: {names.listed(scouts)}.") if scouts else None,
    )
