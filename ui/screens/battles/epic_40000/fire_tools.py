"""The tools for artillery, smoke rounds and digging in."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies.formation import FormationKind, Stat
from campaign.battle.epic_40000 import firing, observers
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    TurnAction,
    rules_of,
    scenario_of,
)
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import labelled, last_answer, titled
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import card, column, columns, grow, row
from ui.widgets.text import Prose, Text, hint

_SIGHTS = {Sight.OWN: "The firers", Sight.OBSERVER: "A forward observer", Sight.NONE: "Nobody"}
_OWN_FIREPOWER = "Its observer's own firepower"


def _firepower(form: ToolForm, firers: Detachment | None) -> list[QWidget]:
    printed = firers.formation.stats.get(Stat.FIREPOWER) if firers else None
    asked = [form.number("Firepower", printed or 8, 1)]
    form.recall(_OWN_FIREPOWER, 0)
    if firers and observers.has_acted(firers):
        asked.append(form.number(_OWN_FIREPOWER, 0))
    return asked


def _figure(firepower: int, *beside: str) -> QWidget:
    words = column(*(Prose(each, "strong") for each in beside), gap=0)
    return row(Text(f"{firepower} FP", "hero", "accent"), grow(words), gap=16)


def _on_the_ground(found: Detachment) -> bool:
    """Not only those marked as artillery: war engines and mixed detachments carry it too."""
    return found.formation.kind is not FormationKind.FLYER


def artillery(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, firing.ARTILLERY), rules_of(battle.briefing).artillery
    who, side, firers = form.actor(
        "Firers",
        _on_the_ground,
        "With detachments, Hexfront keeps their blast markers.",
        first=FormationKind.ARTILLERY,
    )
    watchers = [each for each in form.present(side) if observers.level(each)]
    inputs = titled(
        "Artillery",
        f"It reaches {rules.range_multiple} × its printed range. Fire is direct only at a target "
        "that the firers see, within the printed range.",
        who,
        *_firepower(form, firers),
        labelled("Blast markers on the firers", Text(str(firers.blast_markers), "strong"))
        if firers
        else form.number("Blast markers on the firers", 0),
        form.number("Printed range, cm", (firers and firers.formation.stat(Stat.RANGE)) or 60, 1),
        form.number("Distance, cm", 30),
        form.picker("Who sees the target", _SIGHTS),
        form.other("Observer", watchers, likely=True)
        if form["Who sees the target"] is Sight.OBSERVER
        else None,
        form.other("Target", form.present(side.other)),
        form.tick("This is the preparatory bombardment"),
    )

    def answer() -> QWidget:
        step = firing.FireArtillery(
            side,
            form["Firepower"],
            form["Printed range, cm"],
            form["Distance, cm"],
            form["Who sees the target"],
            key=firers.key if firers else None,
            blast_markers=form.recall("Blast markers on the firers", 0),
            target=form["Target"],
            observer=form.recall("Observer", None),
            observer_firepower=form[_OWN_FIREPOWER],
            hit=form.recall("Something was hit", False),
            preparatory=form["This is the preparatory bombardment"],
        )
        salvo = step.salvo(battle.briefing, game)
        return column(
            _figure(salvo.firepower, salvo.fire.capitalize(), salvo.markers),
            *map(Prose, salvo.working),
            hint("Read the dice for this firepower off the rulebook's table."),
            form.tick("Something was hit") if salvo.needs_hit and step.target is not None else None,
            form.go("Fire" if step.target is None else "Fire, and place blast markers", step),
        )

    return columns([inputs], [card(form.answer(answer)), last_answer(game, firing.ARTILLERY)])


def smoke(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, firing.SMOKE), rules_of(battle.briefing)
    who, side, firers = form.actor("Firers", lambda each: each.may_have("smoke"))
    key = firers.key if firers else None
    inputs = titled(
        "Smoke rounds",
        "Artillery on Special orders fires them in the preparatory bombardment: one round a unit, "
        "in place of its attack.",
        who,
        form.number("Rounds", firers.strength if firers else 1, 1, firing.MOST_CLOUDS),
        form.special_orders(firers),
        form.answer(lambda: form.go("Fire smoke", firing.FireSmoke(side, form["Rounds"], key))),
    )
    clouds = card(
        Text(f"{names.counted(game.clouds, 'cloud')} on the table", "title"),
        hint(f"Each is {rules.smoke.width} cm across, and blocks sight for all but flyers."),
        chance_bar(
            f"In the rally phase, each clears on {rules.smoke.clears_on}+",
            firing.chance_to_clear(rules),
        ),
        battle.roll_box("Roll for the clouds", firing.ClearSmoke()),
    )
    return columns([inputs], [clouds, last_answer(game, firing.SMOKE)])


def digging_in(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = ToolForm(battle, game, firing.DIGGING_IN)
    who, side, firers = form.actor(
        "Detachment",
        lambda each: each.order is Order.OVERWATCH,
        "No detachment is on Overwatch. Orders are given under Play.",
    )
    holding = firers is None or TurnAction.HOLDING in firers.deeds
    inputs = titled(
        "Digging in",
        "A detachment on Overwatch may hold its fire. If it is then charged, it shoots just before "
        f"contact, at {scenario_of(battle.briefing).dug_in_fire} firepower.",
        who,
        *_firepower(form, firers),
    )

    def answer() -> QWidget:
        key = firers.key if firers else None
        step = firing.ShootChargers(side, form["Firepower"], key, form[_OWN_FIREPOWER])
        firepower, lines = step.volley(battle.briefing, game)
        return column(
            _figure(firepower, "At the chargers", "No re-rolls"),
            *map(Prose, lines),
            form.go("Shoot the chargers", step)
            if holding or key is None
            else form.go("Hold its fire", firing.HoldFire(side, key)),
        )

    return columns([inputs], [card(form.answer(answer)), last_answer(game, firing.DIGGING_IN)])
