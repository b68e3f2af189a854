"""Damage to super-heavy and mega tanks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle.rule_data.space_marine import Damage
from campaign.battle.space_marine import hit_steps, tank_damage
from campaign.battle.space_marine.formations import everyone, find, scenario_of
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.battle.space_marine.tank_damage import Harms, Hit
from campaign.battle.step import Step
from campaign.dice import odds
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import choice_card, scrolling_column, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.dice import chance_bar
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grid, grow, row, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, Tone, hint

PAGE = "Tanks"
Tank = FormationKind | tuple[int, int]
"""A kind of unlisted tank, or a unit's id and the number of one of its models."""
_MOST_SHOWN = 60
_EARLIER = {
    FormationKind.SUPER_HEAVY: (Damage.DAMAGED, "It has been damaged before"),
    FormationKind.MEGA_TANK: (Damage.TRACK, "It has lost a track before"),
}


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    form, targets = ToolForm(battle, PAGE, PAGE), _targets(battle, game)
    chosen = form.choice("Target", targets)
    tank = chosen.value
    if isinstance(tank, FormationKind):
        kind = tank
    else:
        kind = find(battle.briefing, game, tank[0]).formation.kind
    earlier_damage, earlier_label = _EARLIER[kind]
    damaged = form.input("Damaged before", False)

    def choose(target: Tank) -> None:
        damaged.set(False)
        chosen.choose(target)

    cards = [
        choice_card(f"Target {name}", content, partial(choose, target), target == tank)
        for target, (name, content) in targets.items()
    ]
    modifier = form.number("Damage modifier against titans", 0, -9, 9)
    double = form.tick("It does double damage")
    template, underside = form.tick("It used a template"), form.tick("It struck the underside")
    weapon = tool_card(
        battle,
        "The hit",
        hint("A failed save does not destroy it: roll on its table."),
        modifier,
        double,
        *((template, underside) if kind is FormationKind.MEGA_TANK else ()),
        fields.check_box(earlier_label, damaged.value, damaged.set) if tank is kind else None,
        look_up=f"{kind} damage",
    )

    def answer() -> QWidget:
        hit = Hit(modifier.value, template.value, underside.value, double.value)
        if isinstance(tank, FormationKind):
            earlier: Harms = (earlier_damage,) if damaged.value else ()
            step: Step = hit_steps.DamageUnlisted(kind, hit, earlier)
        else:
            earlier = game.standing(tank[0]).damage.get(tank[1], ())
            step = hit_steps.DamageModel(*tank, hit)
        return _damage_table(battle, game, kind, earlier, hit, step)

    return row(
        wide(scrolling_column("tanks", section("The target", *cards)), 350),
        wide(scrolling_column("weapon", weapon), 340),
        grow(scrolling_column("damage", form.answer(answer))),
        gap=16,
    )


def _targets(battle: OpenBattle, game: SpaceMarineGame) -> dict[Tank, tuple[str, QWidget]]:
    """The name of each tank that can be hit, and what its card shows."""

    def described(
        name: str, state: str, tone: Tone, emblem: QWidget | None = None
    ) -> tuple[str, QWidget]:
        words = column(Name(name, "strong"), Name(state, "small", tone), gap=0)
        return name, row(emblem, grow(words), margin=(12, 7))

    targets: dict[Tank, tuple[str, QWidget]] = {}
    for each in everyone(battle.briefing, game):
        models = min(each.size, _MOST_SHOWN) if each.formation.kind in tank_damage.TANKS else 0
        for model in range(1, models + 1):
            harms = each.harms(model)
            # A long name is cut short before its number, so the number is given again.
            number = f"No. {model} · " if models > 1 else ""
            targets[each.unit.id, model] = described(
                hit_steps.model_name(each, model),
                number + tank_damage.condition(harms).capitalize(),
                "bad" if harms else "muted",
                Emblem(battle.empires[each.side], 22),
            )
    mega_tanks = "Leviathan, Capitol Imperialis, Colossus or Cyclops"
    targets[FormationKind.SUPER_HEAVY] = described(
        "Any super-heavy", "One that is on no list", "muted"
    )
    targets[FormationKind.MEGA_TANK] = described("Any mega tank", mega_tanks, "muted")
    return targets


def _damage_table(
    battle: OpenBattle,
    game: SpaceMarineGame,
    kind: FormationKind,
    earlier: Harms,
    hit: Hit,
    step: Step,
) -> QWidget:
    rules = scenario_of(battle.briefing).rules.damage
    certain = tank_damage.destroys_without_roll(kind, earlier, hit)
    plus = tank_damage.modifier(rules, kind, hit)
    table, chances = tank_damage.table(rules, kind), tank_damage.row_chances(rules, kind, hit)
    rows: list[list[QWidget | None]] = []
    for number, harm in enumerate(table, 1):
        score = f"{number}{' or less' if number == 1 else ' or more' * (number == len(table))}"
        words = row(
            wide(Text(score, "strong"), 80), grow(Prose(tank_damage.EFFECTS[harm].capitalize()))
        )
        rows.append([words, None if certain else Text(odds.percent(chances[harm]), align=RIGHT)])
    again = (
        "A second track immobilises it. Any other repeated result adds nothing."
        if kind is FormationKind.MEGA_TANK
        else "A second result of any kind destroys it, so double damage always does."
    )
    label = "Destroy it: no roll is needed" if certain else "Roll for damage"
    blast = (
        battle.roll_box("Roll for the explosion", hit_steps.Explode()) if game.exploding else None
    )
    return card(
        Text(f"{kind.capitalize()}: {tank_damage.DICE}{f'{plus:+}' if plus else ''}", "figure"),
        grid(rows),
        hint(again),
        chance_bar("Destroyed by this hit", tank_damage.kill_chance(rules, kind, earlier, hit)),
        battle.roll_box(label, step, name="Roll for damage", look="primary"),
        rolls.working(game, hit_steps.DAMAGE),
        blast,
        gap=10,
    )
