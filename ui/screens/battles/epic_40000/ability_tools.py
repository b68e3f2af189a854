"""The tools for forward observers, Commanders, Recon and Engineers."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic_40000 import abilities, eligibility, observers
from campaign.battle.epic_40000.game import Detachment, EpicGame, rules_of
from campaign.battle.rule_data.epic_40000 import Call
from campaign.dice import odds
from ui.screens.battles.epic_40000.detachment_form import DetachmentForm
from ui.screens.battles.epic_common.rolls import last_answer, working
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import card, column, columns, grid
from ui.widgets.text import RIGHT, Prose, Text, hint


def forward_observers(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = DetachmentForm(battle, game, observers.TOOL)
    who, side, observer = form.acting("Observer", observers.level)
    key = observer.key if observer else None
    actions: dict[Call | None, str] = {
        call: f"Call {call.name}" for call in eligibility.observer_calls(battle.briefing, observer)
    }
    if observer:
        actions[None] = "Spot for a detachment"
    action = form.picker("His action", actions)
    asked: list[QWidget]
    if call := action.value:
        target = form.other("Target", form.on_table(side.other))
        sight = form.tick("He has line of sight", True)
        asked = [target, sight]
    else:
        firers = form.picker("Firers", {each.key: each.name for each in form.on_table(side)})
        asked = [firers]
    about = hint(
        f"{epic_terms.OBSERVER_TURN} A call that fails still counts. Either takes the place of "
        "his firing, even in the movement phase. He still moves, snap-fires and fights."
    )

    def answer() -> QWidget:
        if game.barrage:
            return _barrage(form, game.barrage.dice)
        if call is None:
            assert key is not None
            return column(
                Prose("Artillery that he spots for fires indirectly, not by the map."),
                form.main_button("Spot", observers.Spot(side, key, firers.value)),
            )
        step = observers.MakeCall(side, call.level, key, target.value, sight.value)
        return column(
            chance_bar(f"A D6 needs {call.needs}+ to bring {call.name}", observers.chance(call)),
            form.main_button("Make the call", step),
        )

    return columns(
        [tool_card(battle, "Forward observers", about, who, action, *asked), _levels(battle)],
        [card(form.answer(answer)), last_answer(game, observers.TOOL)],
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
        form.main_button("Roll its firepower", observers.RollBarrage()),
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


def other_abilities(battle: OpenBattle, game: EpicGame) -> QWidget:
    flak = tool_card(battle, "Flak", hint(epic_terms.FLAK))
    return columns(
        [_commander(battle, game), flak], [_engineers(battle, game)], [_recon(battle, game)]
    )


def _commander(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = DetachmentForm(battle, game, abilities.COMMAND), rules_of(battle.briefing)
    who, side, commander = form.acting("Commander", abilities.has_commander)
    others = [each for each in form.on_table(side) if commander and each.key != commander.key]
    source = form.other("Units of", others, listed_first=True)
    units, distance = form.number("How many", 1, 1), form.number("How far away, cm", 0)

    def answer() -> QWidget:
        if commander is None or source.value is None:
            why = abilities.command_refusal(rules, distance.value, allied=False)
            return form.refused(why) if why else Prose("He may take them over.", "strong", "good")
        keys = commander.key, source.value
        allied = eligibility.are_allied(battle.campaign.position.armies.values(), keys)
        step = abilities.TakeOver(side, *keys, units.value, distance.value, allied=allied)
        return form.main_button("Take them over", step)

    return tool_card(
        battle,
        "Commander",
        hint(
            "He may take over units that are out of command within "
            f"{rules.abilities.command_range} cm, for the rest of the battle: "
            "his own army's, never an ally's."
        ),
        who,
        source,
        None if source.value is None else units,
        distance,
        form.answer(answer),
        working(game, abilities.COMMAND),
    )


def _engineers(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = DetachmentForm(battle, game, abilities.ENGINEERS)
    rules = rules_of(battle.briefing).abilities
    who, _, engineers = form.acting("Engineers", lambda each: each.may_have("engineers"))
    costs = [
        [Text(task.name.capitalize(), "small"), Text(f"{task.points:g}", "small", align=RIGHT)]
        for task in rules.tasks
    ]
    return tool_card(
        battle,
        "Engineers",
        hint(
            f"They work on Special orders, moving at most {rules.engineers_move} cm. Each infantry "
            "unit has one engineer point a turn, and a transport as many as the capacity it "
            "gave up."
        ),
        grid(costs),
        who,
        *(_engineering_task(form, engineers) if engineers else ()),
        working(game, abilities.ENGINEERS),
    )


def _engineering_task(form: DetachmentForm, engineers: Detachment) -> list[QWidget | None]:
    tasks = rules_of(form.battle.briefing).abilities.tasks
    task = form.picker("Task", {each.name: each.name.capitalize() for each in tasks})
    moved = form.number("They moved, cm", 0)

    def answer() -> QWidget:
        step = abilities.Engineer(engineers.side, engineers.key, task.value, moved.value)
        return form.main_button("Do the work", step)

    left = f"Engineer points left this turn: {abilities.engineer_points(engineers):g}"
    orders = form.special_orders_button(engineers)
    return [task, moved, Prose(left, "strong"), orders, form.answer(answer)]


def _recon(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = DetachmentForm(battle, game, "recon"), rules_of(battle.briefing)
    near, far = (abilities.spotting_range(rules, recon=recon) for recon in (False, True))
    everyone = (each for side in Side for each in form.on_table(side))
    scouts = [each.name for each in everyone if each.formation.has("recon")]
    distance = form.number("Hidden unit at, cm", far)

    def answer() -> QWidget:
        if abilities.spots(rules, distance.value, recon=False):
            return Prose("Any unit spots it.", "strong", "good")
        if abilities.spots(rules, distance.value, recon=True):
            return Prose("Only Recon units spot it.", "strong", "accent")
        return Prose("It stays hidden.", "strong")

    return tool_card(
        battle,
        "Recon",
        hint(f"Recon units spot hidden units at {far} cm, instead of {near}."),
        distance,
        form.answer(answer),
        hint(f"With Recon: {names.listed(scouts)}.") if scouts else None,
    )
