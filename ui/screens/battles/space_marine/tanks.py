"""Damage to super-heavy and mega tanks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle.space_marine import hit_steps, tank_damage
from campaign.battle.space_marine.formations import everyone, find, scenario_of
from campaign.battle.space_marine.state import SpaceMarineGame
from campaign.battle.space_marine.tank_damage import Harms, Hit
from campaign.battle.step import Step
from campaign.battle.system_rules.space_marine import Damage
from campaign.dice import odds
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import tool_widgets
from ui.screens.battles.space_marine.tool_form import ToolForm, ToolValues, tool_values
from ui.widgets import fields
from ui.widgets.buttons import CardButton
from ui.widgets.dice import chance_bar
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grid, grow, row, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, Tone, hint

PAGE = "Tanks"
Tank = FormationKind | tuple[int, int]
_MOST_SHOWN = 60
_EARLIER = {
    FormationKind.SUPER_HEAVY: (Damage.DAMAGED, "It has been damaged before"),
    FormationKind.MEGA_TANK: (Damage.TRACK, "It has lost a track before"),
}


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    values, targets = tool_values(battle), _targets(battle, game)
    tank = values.tank = (
        values.tank if values.tank in targets and values.tank else next(iter(targets))
    )
    kind = (
        tank
        if isinstance(tank, FormationKind)
        else find(battle.briefing, game, tank[0]).formation.kind
    )

    def choose(target: Tank) -> None:
        values.tank, values.earlier = target, ()
        battle.go(PAGE)

    def harmed(before: bool) -> None:
        values.earlier = (_EARLIER[kind][0],) if before else ()
        form.answer.refresh()

    cards = []
    for target, content in targets.items():
        button = CardButton(content.accessibleName(), content, partial(choose, target))
        content.setAccessibleName("")
        button.setCheckable(True)
        button.setChecked(target == tank)
        cards.append(button)
    form, mega = (
        ToolForm(values, lambda: _answer(battle, game, values, tank, kind)),
        kind is FormationKind.MEGA_TANK,
    )
    weapon = tool_widgets.tool(
        "The hit",
        f"{kind} damage",
        hint("A failed save does not destroy it: roll on its table."),
        form.number("modifier", "Damage modifier against titans", -9, 9),
        form.tick("double", "It does double damage"),
        form.tick("template_weapon", "It used a template") if mega else None,
        form.tick("underside", "It struck the underside") if mega else None,
        fields.tick(_EARLIER[kind][1], bool(values.earlier), harmed) if tank is kind else None,
    )
    return row(
        wide(tool_widgets.stack("tanks", section("The target", *cards)), 350),
        wide(tool_widgets.stack("weapon", weapon), 340),
        grow(tool_widgets.stack("damage", form.answer)),
        gap=16,
    )


def _targets(battle: OpenBattle, game: SpaceMarineGame) -> dict[Tank, QWidget]:
    def described(name: str, state: str, tone: Tone, emblem: QWidget | None = None) -> QWidget:
        words = column(Name(name, "strong"), Name(state, "small", tone), gap=0)
        content = row(emblem, grow(words), margin=(12, 7))
        content.setAccessibleName(f"Target {name}")
        return content

    targets: dict[Tank, QWidget] = {}
    for each in everyone(battle.briefing, game):
        models = min(each.size, _MOST_SHOWN) if each.formation.kind in tank_damage.TANKS else 0
        for model in range(1, models + 1):
            harms = each.harms(model)
            targets[each.unit.id, model] = described(
                hit_steps.model_name(each, model),
                tank_damage.condition(harms).capitalize(),
                "bad" if harms else "muted",
                Emblem(battle.empires[each.side], 22),
            )
    mega_tanks = "Leviathan, Capitol Imperialis, Colossus or Cyclops"
    targets[FormationKind.SUPER_HEAVY] = described(
        "Any super-heavy", "One that is on no list", "muted"
    )
    targets[FormationKind.MEGA_TANK] = described("Any mega tank", mega_tanks, "muted")
    return targets


def _answer(
    battle: OpenBattle, game: SpaceMarineGame, values: ToolValues, tank: Tank, kind: FormationKind
) -> QWidget:
    rules = scenario_of(battle.briefing).rules.damage
    hit = Hit(values.modifier, values.template_weapon, values.underside, values.double)
    step: Step
    earlier: Harms
    if isinstance(tank, FormationKind):
        earlier, step = values.earlier, hit_steps.DamageUnlisted(kind, hit, values.earlier)
    else:
        earlier, step = (
            game.standing(tank[0]).damage.get(tank[1], ()),
            hit_steps.DamageModel(*tank, hit),
        )
    certain, plus = (
        tank_damage.certain_end(kind, earlier, hit),
        tank_damage.modifier(rules, kind, hit),
    )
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
