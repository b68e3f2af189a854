"""Lifting troops out, and bringing them back."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic_40000 import eligibility, unit_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, rules_of
from campaign.battle.epic_40000.optional import evac
from campaign.battle.rule_data.epic_40000 import Option
from campaign.dice import odds
from ui.screens.battles.epic_40000.detachment_form import (
    NOT_LISTED,
    detachment_options,
    side_options,
)
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.epic_common.tool_form import Field, ToolForm
from ui.screens.battles.epic_common.tool_widgets import (
    answer_text,
    equal_row,
    refusal_text,
    tool_card,
)
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.layouts import column, columns
from ui.widgets.text import Name, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.EVAC),
        columns([_lift(battle, game)], [_firepower(battle), _returning(battle, game)]),
    )


def _transports(battle: OpenBattle, game: EpicGame, side: Side) -> dict[int | None, str]:
    return detachment_options(eligibility.transports(battle.briefing, game, side))


def _picker(form: ToolForm, label: str, options: dict[int | None, str]) -> Field[int | None]:
    """When a list that was empty gains detachments, the first replaces "Not listed"."""
    had_options = form.input(f"{label} offered", True)
    if options and not had_options.value:
        form.input(label, next(iter(options))).set(next(iter(options)))
    had_options.set(bool(options))
    return form.picker(label, options | NOT_LISTED)


def _lift(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, "lift", AIR), rules_of(battle.briefing).flyers.evac
    scenario = game.operations.plot
    whose = form.picker("Side", side_options(battle, scenario.lead if scenario else Side.ATTACKER))
    side = whose.value
    options: dict[int | None, str] = {}
    waiting: dict[int | None, int] = {None: 1}
    for each in eligibility.passengers(battle.briefing, game, side):
        waiting[each.key] = evac.waiting(game, each)
        options[each.key] = f"{each.name} ({waiting[each.key]})"
    flyer = _picker(form, "Flyer", _transports(battle, game, side))
    troops = _picker(form, "Troops", options)
    on_the_ground = waiting[troops.value]
    # A typed number of units is dropped when the troops that are waiting change.
    before = form.input("Who was waiting", "")
    if before.value != (present := f"{side} {troops.value} {on_the_ground}"):
        before.set(present)
        form.input("Units boarding", on_the_ground).set(on_the_ground)
    boarding = form.number("Units boarding", on_the_ground, 0, unit_dice.MOST_UNITS)
    distance = form.number("Distance to the flyer (cm)", 10)

    def outcomes() -> QWidget:
        evac.require_reach(rules, distance.value)
        chance = odds.percent(evac.escape_chance(rules))
        hit = evac.HitOnGround(side, flyer.value, troops.value, boarding.value)
        lifting: list[QWidget | None]
        if flyer.value is None or troops.value is None:
            lifting = [hint("Choose a flyer and troops to have the lift recorded.")]
        else:
            lift = evac.Lift(side, flyer.value, troops.value, boarding.value)
            lifting = [
                battle.button("Not hit: lift them off", lift, "primary"),
                refusal_text(battle, lift) if Option.EVAC in game.options else None,
            ]
        return column(
            answer_text(
                f"In reach: they retreat {rules.retreat} cm, less {rules.boarding} to board."
            ),
            hint(
                "The flyer waits until the movement phase ends. Any hit in that time destroys it."
            ),
            *lifting,
            battle.roll_box(
                f"Hit: each aboard escapes on {rules.escape_on}+, {chance}",
                hit,
                name="Hit on the ground",
            ),
        )

    return tool_card(
        battle,
        "Lift troops",
        column(whose, flyer, troops),
        column(boarding, distance),
        form.answer(outcomes),
        working(game, evac.TOOL),
        look_up="evac",
    )


def _firepower(battle: OpenBattle) -> QWidget:
    form, rules = ToolForm(battle, "evac fire", AIR), rules_of(battle.briefing).flyers.evac
    firepower = form.number("Usual FP", 8)

    def share() -> QWidget:
        usual = firepower.value
        return answer_text(
            f"{usual} ÷ {rules.firepower_divisor} = {float(evac.firepower(rules, usual)):g} FP"
        )

    return tool_card(
        battle,
        "Firepower on an Evac mission",
        column(firepower, form.answer(share)),
        hint(
            f"This is as on a transport mission. "
            f"Super-heavy weapons need {rules.lock_on}+ to lock on."
        ),
        look_up="evac",
    )


def _returning(battle: OpenBattle, game: EpicGame) -> QWidget:
    away = [each for side in Side for each in evac.evacuated(battle.briefing, game, side)]
    none = None if away else hint("A detachment is listed here once its last unit is lifted.")
    return tool_card(
        battle,
        "Evacuated",
        *(_evacuee(battle, game, each) for each in away),
        none,
        look_up="evac reserve",
    )


def _evacuee(battle: OpenBattle, game: EpicGame, troops: Detachment) -> QWidget:
    side, key = troops.side, troops.key
    airlift, ready = game.operations.airlift(side, key), evac.MakeReady(side, key)
    act: QWidget
    if airlift.ready:
        status = (
            f"Ready, with {names.counted(airlift.units or troops.strength, 'unit')} to fly back."
        )
        act = fields.Picker(
            f"Transport for {troops.name}",
            {None: "Return by transport mission…"} | _transports(battle, game, side),
            changed=lambda flyer: flyer is not None and battle.take(evac.FlyBack(side, flyer, key)),
        )
    else:
        status = (
            battle.refusal(ready)
            or "It is in reserve. Roll for it to be ready, as the rulebook says."
        )
        act = battle.button("It passed: ready", ready, name=f"{troops.name} is ready")
    return column(equal_row(Name(troops.name, "strong"), act), hint(status), gap=3)
