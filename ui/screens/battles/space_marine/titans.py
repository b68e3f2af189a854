"""Hit locations on a titan, and the drawing of its template."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle.space_marine import hit_steps, titan_aim
from campaign.battle.space_marine.formations import everyone
from campaign.battle.space_marine.state import Attack, Shot, SpaceMarineGame
from campaign.battle.system_rules import titan_template
from campaign.battle.system_rules.titan_template import Facing, Square, Template
from campaign.dice import odds
from campaign.play.actions import KeepTemplate
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import tool_widgets
from ui.screens.battles.space_marine.titan_template import board
from ui.screens.battles.space_marine.tool_form import ToolValues, tool_values
from ui.widgets import fields
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, card, column, grid, grow, row, section, wide
from ui.widgets.text import CENTRE, RIGHT, Name, Prose, Text, hint

PAGE = "Titans"
_ATTACKS = {
    Attack.SHOT: "A shot, or a titan in melee",
    Attack.BARRAGE: "A barrage, or a random hit",
    Attack.MELEE: "Any other attacker in melee",
}
_CAPTIONS = {
    Attack.SHOT: (
        "Click where to aim. A figure is the chance, aiming there, of hitting "
        "any square of that location."
    ),
    Attack.BARRAGE: "Every square is as likely as the next. Its number is the roll that hits it.",
    Attack.MELEE: "Click any location that the attacker can reach. There are no aim dice.",
}
_SPARE_SQUARES = 2
Write = Callable[..., None]


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    values = tool_values(battle)

    def write(key: str, value: object) -> None:
        setattr(values, key, value)
        battle.go(PAGE)

    return (
        _drawing(battle, values, values.draft, write)
        if values.draft
        else _aiming(battle, game, values, write)
    )


def _aiming(battle: OpenBattle, game: SpaceMarineGame, values: ToolValues, write: Write) -> QWidget:
    kept = {
        each.name: each for each in battle.campaign.position.rules.battles.space_marine.templates
    }
    drawn = kept.get(values.template) or next(iter(kept.values()))
    standing = [f for f in everyone(battle.briefing, game) if f.formation.kind.is_titan and f.left]
    titans: dict[int | None, str] = {
        f.unit.id: f"{f.unit.title} ({battle.name(f.side)})" for f in standing
    }
    titans[None] = "A titan that is on no list"
    target = values.titan if values.titan in titans else next(iter(titans))
    facing = drawn.grid(values.facing)
    on_titan = titan_template.squares(facing)
    shot = Shot(
        facing, values.attack, values.aim if values.aim in on_titan else min(on_titan), target
    )
    figures = {square: str(number) for number, square in enumerate(on_titan, 1)}
    if shot.attack is not Attack.BARRAGE:
        figures = {
            at: odds.percent(chance) for at, chance in titan_aim.aiming_chances(shot).items()
        }
    taken = game.standing(target).hits if target else {}
    choices = tool_widgets.tool(
        "The attack",
        "titan hit locations",
        fields.Picker("Kind of attack", _ATTACKS, values.attack, partial(write, "attack")),
        section("Target", fields.Picker("Target titan", titans, target, partial(write, "titan"))),
        hint("Hit so far: " + ", ".join(f"{at} ×{n}" for at, n in taken.items()))
        if taken
        else None,
        section(
            "Template",
            fields.Picker("Template", {n: n for n in kept}, drawn.name, partial(write, "template")),
            Button("Edit or copy it", partial(write, "draft", drawn)),
        ),
    )
    chosen = None if shot.attack is Attack.BARRAGE else shot.aim
    picture = board(facing, partial(write, "aim"), figures=figures, chosen=chosen)
    return row(
        wide(column(choices, STRETCH), 290),
        grow(_template_editor(values, write, picture, _CAPTIONS[shot.attack])),
        wide(tool_widgets.stack("locations", _odds(battle, game, shot)), 350),
        gap=16,
    )


def _odds(battle: OpenBattle, game: SpaceMarineGame, shot: Shot) -> QWidget:
    chances = list(titan_aim.location_chances(shot).items())
    if miss := titan_aim.miss_chance(shot):
        chances.append(("A miss, after both rolls", miss))
    label = {Attack.SHOT: "Roll the aim dice", Attack.BARRAGE: "Roll for the square"}.get(
        shot.attack, "Strike it"
    )
    aimed = shot.attack is Attack.SHOT
    return card(
        Text("Where it lands", "figure"),
        grid(
            [Name(at), Text(odds.percent(chance), "strong", align=RIGHT)] for at, chance in chances
        ),
        hint("Off the titan, the dice are rolled again, once. Type a blank as 1.")
        if aimed
        else None,
        battle.roll_box(
            "Roll them again" if game.stray == shot else label,
            hit_steps.Locate(shot),
            name="Find the location",
            look="primary",
        ),
        rolls.working(game, hit_steps.LOCATION),
    )


def _drawing(battle: OpenBattle, values: ToolValues, draft: Template, write: Write) -> QWidget:
    def latest() -> Template:
        return values.draft or draft

    def paint(square: Square) -> None:
        brush = names.tidy(values.brush)
        same = titan_template.squares(draft.grid(values.facing)).get(square) == brush
        write("draft", latest().painted(values.facing, square, "" if same else brush))

    def keep(*, discard: bool) -> None:
        drawn = latest()
        untouched = drawn in battle.campaign.position.rules.battles.space_marine.templates
        if (untouched and not discard) or battle.campaign.do(KeepTemplate(drawn, discard)):
            values.template = names.tidy(drawn.name)
            write("draft", None)

    name, brush = (
        fields.line("Name of the template", draft.name),
        fields.line("Location", values.brush),
    )
    name.textEdited.connect(lambda typed: setattr(values, "draft", latest().but(name=typed)))
    brush.textEdited.connect(lambda typed: setattr(values, "brush", typed))
    brush.setMaxLength(titan_template.NAME_LENGTH)
    known = sorted(
        {at for facing in Facing for at in titan_template.squares(draft.grid(facing)).values()}
    )
    brushes = [Button(at, partial(write, "brush", at), name=f"Draw {at}") for at in known]
    tools = card(
        Text("Draw a template", "figure"),
        section("Name", name, hint("A new name keeps it as a copy.")),
        section("Location to draw", brush, hint("Type any name, or take one of these.")),
        *(row(*map(grow, brushes[at : at + 3]), gap=5) for at in range(0, len(brushes), 3)),
    )
    ways_out = card(
        hint("A template stays with the campaign, for every later battle."),
        Button("Keep the template", partial(keep, discard=False), "primary"),
        Button("Cancel", partial(write, "draft", None)),
        Button("Delete the template", partial(keep, discard=True), "quiet"),
    )
    facing = draft.grid(values.facing)
    room = min(titan_template.LARGEST, max([len(facing), *map(len, facing)]) + _SPARE_SQUARES)
    picture = board(facing, paint, figures={}, blank=room)
    caption = "Click a square to draw the location there, and again to clear it."
    return row(
        wide(tool_widgets.stack("brushes", tools), 350),
        grow(_template_editor(values, write, picture, caption)),
        wide(column(ways_out, STRETCH), 290),
        gap=16,
    )


def _template_editor(values: ToolValues, write: Write, picture: QWidget, caption: str) -> QWidget:
    facings = {facing: Button(facing.capitalize()) for facing in Facing}
    return column(
        Choice(facings, values.facing, partial(write, "facing")),
        Prose(caption, "small", "muted", CENTRE),
        grow(tool_widgets.stack("template", row(STRETCH, picture, STRETCH))),
        gap=6,
    )
