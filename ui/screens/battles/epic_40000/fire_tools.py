"""The tools for artillery, smoke rounds and digging in."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies.formation import FormationKind, Stat
from campaign.battle.epic_40000 import eligibility, firing_steps, observers
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.game import Detachment, EpicGame, TurnAction, rules_of
from ui.screens.battles.epic_40000.detachment_form import DetachmentForm
from ui.screens.battles.epic_common.rolls import last_answer
from ui.screens.battles.epic_common.tool_form import Field, ToolForm
from ui.screens.battles.epic_common.tool_widgets import labelled, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import card, column, columns, grow, row
from ui.widgets.text import Prose, Text, hint

_SIGHTS = {Sight.OWN: "The firers", Sight.OBSERVER: "A forward observer", Sight.NONE: "Nobody"}
_MARKERS = "Blast markers on the firers"


def _firepower_fields(form: ToolForm, firers: Detachment | None) -> tuple[Field[int], Field[int]]:
    """The firers' firepower, and their observer's, which is asked for only if he has acted."""
    printed = firers.formation.stats.get(Stat.FIREPOWER) if firers else None
    observer = form.number("Its observer's own firepower", 0)
    if not (firers and observers.has_acted(firers)):
        observer.hide()
    return form.number("Firepower", printed or 8, 1), observer


def _firepower_figure(firepower: int, *beside: str) -> QWidget:
    words = column(*(Prose(each, "strong") for each in beside), gap=0)
    return row(Text(f"{firepower} FP", "hero", "accent"), grow(words), gap=16)


def artillery(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = DetachmentForm(battle, game, firing_steps.ARTILLERY)
    who, side, firers = form.acting(
        "Firers",
        eligibility.may_fire_artillery,
        "If you list detachments under Set up, Hexfront counts their blast markers.",
        first=FormationKind.ARTILLERY,
    )
    firepower, observer_firepower = _firepower_fields(form, firers)
    markers = form.number(_MARKERS, 0)
    printed = firers.formation.stat(Stat.RANGE) if firers else None
    reach = form.number("Printed range, cm", printed or 60, 1)
    distance = form.number("Distance, cm", 30)
    sight = form.picker("Who sees the target", _SIGHTS)
    observed = sight.value is Sight.OBSERVER
    spotters = [each for each in form.on_table(side) if observed and observers.level(each)]
    observer = form.other("Observer", spotters, listed_first=True)
    target = form.other("Target", form.on_table(side.other))
    preparatory = form.tick("This is the preparatory bombardment")
    inputs = tool_card(
        battle,
        "Artillery",
        hint(
            f"{epic_terms.artillery_range(battle.briefing)} Fire is direct only at a "
            "target that the firers see, within the printed range."
        ),
        who,
        firepower,
        observer_firepower,
        labelled(_MARKERS, Text(str(firers.blast_markers), "strong")) if firers else markers,
        reach,
        distance,
        sight,
        observer,
        target,
        preparatory,
    )

    def answer() -> QWidget:
        hit = form.tick("Something was hit")
        step = firing_steps.FireArtillery(
            side,
            firepower.value,
            reach.value,
            distance.value,
            sight.value,
            key=firers.key if firers else None,
            blast_markers=markers.value,
            target=target.value,
            observer=observer.value,
            observer_firepower=observer_firepower.value,
            hit=hit.value,
            preparatory=preparatory.value,
        )
        salvo = step.salvo(battle.briefing, game)
        return column(
            _firepower_figure(salvo.firepower, salvo.fire.capitalize(), salvo.markers),
            *map(Prose, salvo.working),
            hint("Read the dice for this firepower off the rulebook's table."),
            hit if salvo.needs_hit and step.target is not None else None,
            form.main_button(
                "Fire" if step.target is None else "Fire, and place blast markers", step
            ),
        )

    return columns([inputs], [card(form.answer(answer)), last_answer(game, firing_steps.ARTILLERY)])


def smoke(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = DetachmentForm(battle, game, firing_steps.SMOKE), rules_of(battle.briefing)
    who, side, firers = form.acting("Firers", lambda each: each.may_have("smoke"))
    key = firers.key if firers else None
    rounds = form.number("Rounds", firers.strength if firers else 1, 1, firing_steps.MOST_CLOUDS)

    def answer() -> QWidget:
        return form.main_button("Fire smoke", firing_steps.FireSmoke(side, rounds.value, key))

    about = hint(
        "Artillery on Special orders fires them in the preparatory bombardment: one round a unit, "
        "in place of its attack."
    )
    orders = form.special_orders_button(firers)
    inputs = tool_card(battle, "Smoke rounds", about, who, rounds, orders, form.answer(answer))
    clouds = card(
        Text(f"{names.counted(game.clouds, 'cloud')} on the table", "title"),
        hint(f"Each is {rules.smoke.width} cm across, and blocks sight for all but flyers."),
        chance_bar(
            f"In the rally phase, each clears on {rules.smoke.clears_on}+",
            firing_steps.chance_to_clear(rules),
        ),
        battle.roll_box("Roll for the clouds", firing_steps.ClearSmoke()),
    )
    return columns([inputs], [clouds, last_answer(game, firing_steps.SMOKE)])


def digging_in(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = DetachmentForm(battle, game, firing_steps.DIGGING_IN)
    who, side, firers = form.acting(
        "Detachment",
        eligibility.may_dig_in,
        "No detachment is on Overwatch. Orders are given under Play.",
    )
    holding = firers is None or TurnAction.HOLDING in firers.deeds
    firepower, observer_firepower = _firepower_fields(form, firers)
    about = hint(epic_terms.digging_in(battle.briefing))
    inputs = tool_card(battle, "Digging in", about, who, firepower, observer_firepower)

    def answer() -> QWidget:
        key = firers.key if firers else None
        step = firing_steps.ShootChargers(side, firepower.value, key, observer_firepower.value)
        total, lines = step.volley(battle.briefing, game)
        return column(
            _firepower_figure(total, "At the chargers", "No re-rolls"),
            *map(Prose, lines),
            form.main_button("Shoot the chargers", step)
            if holding or key is None
            else form.main_button("Hold its fire", firing_steps.HoldFire(side, key)),
        )

    return columns(
        [inputs], [card(form.answer(answer)), last_answer(game, firing_steps.DIGGING_IN)]
    )
