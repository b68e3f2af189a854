"""The tools for artillery, smoke rounds and digging in."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies.formation import Kind, Stat
from campaign.battle.epic import firing, observers
from campaign.battle.epic.artillery import Sight
from campaign.battle.epic.game import Deed, Detachment, EpicGame, Order, rules_of, scenario_of
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import labelled, last_answer, titled
from ui.battle.seat import Seat
from ui.widgets.boxes import card, column, columns, grow, row
from ui.widgets.dice import chance_bar
from ui.widgets.text import Prose, Text, hint

_SIGHTS = {Sight.OWN: "The firers", Sight.OBSERVER: "A forward observer", Sight.NONE: "Nobody"}
_OWN_FIREPOWER = "Its observer's own firepower"


def _firepower(pad: Pad, firers: Detachment | None) -> list[QWidget]:
    printed = firers.formation.stats.get(Stat.FIREPOWER) if firers else None
    asked = [pad.number("Firepower", printed or 8, 1)]
    pad.recall(_OWN_FIREPOWER, 0)
    if firers and observers.has_acted(firers):
        asked.append(pad.number(_OWN_FIREPOWER, 0))
    return asked


def _figure(firepower: int, *beside: str) -> QWidget:
    words = column(*(Prose(each, "strong") for each in beside), gap=0)
    return row(Text(f"{firepower} FP", "hero", "accent"), grow(words), gap=16)


def _on_the_ground(found: Detachment) -> bool:
    """Not only those marked as artillery: war engines and mixed detachments carry it too."""
    return found.formation.kind is not Kind.FLYER


def artillery(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, firing.ARTILLERY), rules_of(seat.briefing).artillery
    who, side, firers = pad.actor(
        "Firers",
        _on_the_ground,
        "With detachments, Hexfront keeps their blast markers.",
        first=Kind.ARTILLERY,
    )
    watchers = [each for each in pad.present(side) if observers.level(each)]
    form = titled(
        "Artillery",
        f"It reaches {rules.range_multiple} × its printed range. Fire is direct only at a target "
        "that the firers see, within the printed range.",
        who,
        *_firepower(pad, firers),
        labelled("Blast markers on the firers", Text(str(firers.blast_markers), "strong"))
        if firers
        else pad.number("Blast markers on the firers", 0),
        pad.number("Printed range, cm", (firers and firers.formation.stat(Stat.RANGE)) or 60, 1),
        pad.number("Distance, cm", 30),
        pad.picker("Who sees the target", _SIGHTS),
        pad.other("Observer", watchers, likely=True)
        if pad["Who sees the target"] is Sight.OBSERVER
        else None,
        pad.other("Target", pad.present(side.other)),
        pad.tick("This is the preparatory bombardment"),
    )

    def answer() -> QWidget:
        step = firing.FireArtillery(
            side,
            pad["Firepower"],
            pad["Printed range, cm"],
            pad["Distance, cm"],
            pad["Who sees the target"],
            key=firers.key if firers else None,
            blast_markers=pad.recall("Blast markers on the firers", 0),
            target=pad["Target"],
            observer=pad.recall("Observer", None),
            observer_firepower=pad[_OWN_FIREPOWER],
            hit=pad.recall("Something was hit", False),
            preparatory=pad["This is the preparatory bombardment"],
        )
        salvo = step.salvo(seat.briefing, game)
        return column(
            _figure(salvo.firepower, salvo.fire.capitalize(), salvo.markers),
            *map(Prose, salvo.working),
            hint("Read the dice for this firepower off the rulebook's table."),
            pad.tick("Something was hit") if salvo.needs_hit and step.target is not None else None,
            pad.go("Fire" if step.target is None else "Fire, and place blast markers", step),
        )

    return columns([form], [card(pad.answer(answer)), last_answer(game, firing.ARTILLERY)])


def smoke(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, firing.SMOKE), rules_of(seat.briefing)
    who, side, firers = pad.actor("Firers", lambda each: each.may_have("smoke"))
    key = firers.key if firers else None
    form = titled(
        "Smoke rounds",
        "Artillery on Special orders fires them in the preparatory bombardment: one round a unit, "
        "in place of its attack.",
        who,
        pad.number("Rounds", firers.strength if firers else 1, 1, firing.MOST_CLOUDS),
        pad.special_orders(firers),
        pad.answer(lambda: pad.go("Fire smoke", firing.FireSmoke(side, pad["Rounds"], key))),
    )
    clouds = card(
        Text(f"{names.counted(game.clouds, 'cloud')} on the table", "title"),
        hint(f"Each is {rules.smoke.width} cm across, and blocks sight for all but flyers."),
        chance_bar(
            f"In the rally phase, each clears on {rules.smoke.clears_on}+",
            firing.chance_to_clear(rules),
        ),
        seat.roll_box("Roll for the clouds", firing.ClearSmoke()),
    )
    return columns([form], [clouds, last_answer(game, firing.SMOKE)])


def digging_in(seat: Seat, game: EpicGame) -> QWidget:
    pad = Pad(seat, game, firing.DIGGING_IN)
    who, side, firers = pad.actor(
        "Detachment",
        lambda each: each.order is Order.OVERWATCH,
        "No detachment is on Overwatch. Orders are given under Play.",
    )
    holding = firers is None or Deed.HOLDING in firers.deeds
    form = titled(
        "Digging in",
        "A detachment on Overwatch may hold its fire. If it is then charged, it shoots just before "
        f"contact, at {scenario_of(seat.briefing).dug_in_fire} firepower.",
        who,
        *_firepower(pad, firers),
    )

    def answer() -> QWidget:
        key = firers.key if firers else None
        step = firing.ShootChargers(side, pad["Firepower"], key, pad[_OWN_FIREPOWER])
        firepower, lines = step.volley(seat.briefing, game)
        return column(
            _figure(firepower, "At the chargers", "No re-rolls"),
            *map(Prose, lines),
            pad.go("Shoot the chargers", step)
            if holding or key is None
            else pad.go("Hold its fire", firing.HoldFire(side, key)),
        )

    return columns([form], [card(pad.answer(answer)), last_answer(game, firing.DIGGING_IN)])
