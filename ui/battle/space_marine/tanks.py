"""Damage to super-heavy and mega tanks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import Kind
from campaign.battle.space_marine import damage, hits
from campaign.battle.space_marine.damage import Harms, Hit
from campaign.battle.space_marine.formations import everyone, find, scenario_of
from campaign.battle.space_marine.rules import Harm
from campaign.battle.space_marine.state import SpaceMarineGame
from campaign.battle.step import Step
from campaign.dice import odds
from ui.battle.epic_scale import rolls
from ui.battle.seat import Seat
from ui.battle.space_marine import parts
from ui.battle.space_marine.pad import Form, Pad, pad_of
from ui.widgets import fields
from ui.widgets.boxes import card, column, grid, grow, row, section, wide
from ui.widgets.buttons import CardButton
from ui.widgets.dice import chance_bar
from ui.widgets.emblem import Emblem
from ui.widgets.text import RIGHT, Name, Prose, Text, Tone, hint

PAGE = "Tanks"
Tank = Kind | tuple[int, int]
_MOST_SHOWN = 60
_EARLIER = {
    Kind.SUPER_HEAVY: (Harm.DAMAGED, "It has been damaged before"),
    Kind.MEGA_TANK: (Harm.TRACK, "It has lost a track before"),
}


def page(seat: Seat, game: SpaceMarineGame) -> QWidget:
    pad, targets = pad_of(seat), _targets(seat, game)
    tank = pad.tank = pad.tank if pad.tank in targets and pad.tank else next(iter(targets))
    kind = tank if isinstance(tank, Kind) else find(seat.briefing, game, tank[0]).formation.kind

    def choose(target: Tank) -> None:
        pad.tank, pad.earlier = target, ()
        seat.go(PAGE)

    def harmed(before: bool) -> None:
        pad.earlier = (_EARLIER[kind][0],) if before else ()
        form.answer.refresh()

    cards = []
    for target, content in targets.items():
        button = CardButton(content.accessibleName(), content, partial(choose, target))
        content.setAccessibleName("")
        button.setCheckable(True)
        button.setChecked(target == tank)
        cards.append(button)
    form, mega = Form(pad, lambda: _answer(seat, game, pad, tank, kind)), kind is Kind.MEGA_TANK
    weapon = parts.tool(
        "The hit",
        f"{kind} damage",
        hint("A failed save does not destroy it: roll on its table."),
        form.number("modifier", "Damage modifier against titans", -9, 9),
        form.tick("double", "It does double damage"),
        form.tick("template_weapon", "It used a template") if mega else None,
        form.tick("underside", "It struck the underside") if mega else None,
        fields.tick(_EARLIER[kind][1], bool(pad.earlier), harmed) if tank is kind else None,
    )
    return row(
        wide(parts.stack("tanks", section("The target", *cards)), 350),
        wide(parts.stack("weapon", weapon), 340),
        grow(parts.stack("damage", form.answer)),
        gap=16,
    )


def _targets(seat: Seat, game: SpaceMarineGame) -> dict[Tank, QWidget]:
    def described(name: str, state: str, tone: Tone, emblem: QWidget | None = None) -> QWidget:
        words = column(Name(name, "strong"), Name(state, "small", tone), gap=0)
        content = row(emblem, grow(words), margin=(12, 7))
        content.setAccessibleName(f"Target {name}")
        return content

    targets: dict[Tank, QWidget] = {}
    for each in everyone(seat.briefing, game):
        models = min(each.size, _MOST_SHOWN) if each.formation.kind in damage.TANKS else 0
        for model in range(1, models + 1):
            harms = each.harms(model)
            targets[each.unit.id, model] = described(
                hits.model_name(each, model),
                damage.condition(harms).capitalize(),
                "bad" if harms else "muted",
                Emblem(seat.empires[each.side], 22),
            )
    mega_tanks = "Leviathan, Capitol Imperialis, Colossus or Cyclops"
    targets[Kind.SUPER_HEAVY] = described("Any super-heavy", "One that is on no list", "muted")
    targets[Kind.MEGA_TANK] = described("Any mega tank", mega_tanks, "muted")
    return targets


def _answer(seat: Seat, game: SpaceMarineGame, pad: Pad, tank: Tank, kind: Kind) -> QWidget:
    rules = scenario_of(seat.briefing).rules.damage
    hit = Hit(pad.modifier, pad.template_weapon, pad.underside, pad.double)
    step: Step
    earlier: Harms
    if isinstance(tank, Kind):
        earlier, step = pad.earlier, hits.DamageUnlisted(kind, hit, pad.earlier)
    else:
        earlier, step = game.standing(tank[0]).damage.get(tank[1], ()), hits.DamageModel(*tank, hit)
    certain, plus = damage.certain_end(kind, earlier, hit), damage.modifier(rules, kind, hit)
    table, chances = damage.table(rules, kind), damage.row_chances(rules, kind, hit)
    rows: list[list[QWidget | None]] = []
    for number, harm in enumerate(table, 1):
        score = f"{number}{' or less' if number == 1 else ' or more' * (number == len(table))}"
        words = row(wide(Text(score, "strong"), 80), grow(Prose(damage.EFFECTS[harm].capitalize())))
        rows.append([words, None if certain else Text(odds.percent(chances[harm]), align=RIGHT)])
    again = (
        "A second track immobilises it. Any other repeated result adds nothing."
        if kind is Kind.MEGA_TANK
        else "A second result of any kind destroys it, so double damage always does."
    )
    label = "Destroy it: no roll is needed" if certain else "Roll for damage"
    blast = seat.roll_box("Roll for the explosion", hits.Explode()) if game.exploding else None
    return card(
        Text(f"{kind.capitalize()}: {damage.DICE}{f'{plus:+}' if plus else ''}", "figure"),
        grid(rows),
        hint(again),
        chance_bar("Destroyed by this hit", damage.kill_chance(rules, kind, earlier, hit)),
        seat.roll_box(label, step, name="Roll for damage", look="primary"),
        rolls.working(game, hits.DAMAGE),
        blast,
        gap=10,
    )
