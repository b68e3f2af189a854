"""The Titans page: where a hit lands on a titan, and the editing of its template."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle.rule_data import titan_template
from campaign.battle.rule_data.titan_template import Facing, Square, Template
from campaign.battle.space_marine import hit_steps, titan_aim
from campaign.battle.space_marine.formations import everyone
from campaign.battle.space_marine.game import Attack, Shot, SpaceMarineGame
from campaign.dice import odds
from campaign.play.actions import SaveTitanTemplate
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.epic_common.tool_form import Input, ToolForm
from ui.screens.battles.epic_common.tool_widgets import scrolling_column, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine.titan_template import template_grid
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


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    form = ToolForm(battle, PAGE, PAGE)
    draft: Input[Template | None] = form.input("Template being edited", None)
    return _editing(form, draft, draft.value) if draft.value else _aiming(form, game, draft)


def _templates(battle: OpenBattle) -> dict[str, Template]:
    templates = battle.campaign.position.rules.battles.space_marine.templates
    return {each.name: each for each in templates}


def _aiming(form: ToolForm, game: SpaceMarineGame, draft: Input[Template | None]) -> QWidget:
    battle, templates = form.battle, _templates(form.battle)
    template = form.picker("Template", {name: name for name in templates})
    standing = [f for f in everyone(battle.briefing, game) if f.formation.kind.is_titan and f.left]
    titans: dict[int | None, str] = {
        f.unit.id: f"{f.unit.title} ({battle.name(f.side)})" for f in standing
    }
    titans[None] = "A titan that is on no list"
    target, attack = form.picker("Target titan", titans), form.picker("Kind of attack", _ATTACKS)
    facing = form.input("Facing", Facing.FRONT)
    aim: Input[Square] = form.input("Aim", (1, 2))
    squares = templates[template.value].grid(facing.value)
    on_titan = titan_template.squares(squares)
    aimed_at = aim.value if aim.value in on_titan else min(on_titan)
    shot = Shot(squares, attack.value, aimed_at, target.value)
    figures = {square: str(number) for number, square in enumerate(on_titan, 1)}
    if shot.attack is not Attack.BARRAGE:
        figures = {
            at: odds.percent(chance) for at, chance in titan_aim.aiming_chances(shot).items()
        }
    taken = game.standing(target.value).hits if target.value else {}
    hits = ", ".join(f"{location} ×{count}" for location, count in taken.items())
    edit = Button("Edit or copy it", partial(draft.choose, templates[template.value]))
    choices = tool_card(
        battle,
        "The attack",
        attack,
        section("Target", target),
        hint(f"Hit so far: {hits}") if hits else None,
        section("Template", template, edit),
        look_up="titan hit locations",
    )
    chosen = None if shot.attack is Attack.BARRAGE else shot.aim
    picture = template_grid(squares, aim.choose, figures=figures, chosen=chosen)
    return row(
        wide(column(choices, STRETCH), 270),
        grow(_with_facings(facing, picture, _CAPTIONS[shot.attack])),
        wide(scrolling_column("locations", _odds(battle, game, shot)), 310),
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
        hint("If it misses the titan, the dice are rolled once more. Type a blank as 1.")
        if aimed
        else None,
        battle.roll_box(
            "Roll them again" if game.stray == shot else label,
            hit_steps.LocateHit(shot),
            name="Find the location",
            look="primary",
        ),
        rolls.working(game, hit_steps.LOCATION),
    )


def _editing(form: ToolForm, draft: Input[Template | None], shown: Template) -> QWidget:
    facing, brush = form.input("Facing", Facing.FRONT), form.input("Location", "Hull")
    squares = shown.grid(facing.value)

    def latest() -> Template:
        """Typing a name changes the draft without rebuilding the page."""
        return draft.value or shown

    def paint(square: Square) -> None:
        location = names.tidy(brush.value)
        same = titan_template.squares(squares).get(square) == location
        draft.choose(latest().painted(facing.value, square, "" if same else location))

    def keep(*, discard: bool) -> None:
        drawn = latest()
        untouched = drawn in _templates(form.battle).values()
        if (untouched and not discard) or form.battle.campaign.do(
            SaveTitanTemplate(drawn, discard)
        ):
            form.input("Template", "").set(names.tidy(drawn.name))
            draft.choose(None)

    name = fields.line("Name of the template", shown.name)
    name.textEdited.connect(lambda typed: draft.set(latest().but(name=typed)))
    brush_box = fields.line("Location", brush.value)
    brush.follow(brush_box.textEdited)
    brush_box.setMaxLength(titan_template.NAME_LENGTH)
    known = sorted(
        {at for each in Facing for at in titan_template.squares(shown.grid(each)).values()}
    )
    brushes = [Button(at, partial(brush.choose, at), name=f"Draw {at}") for at in known]
    tools = card(
        Text("Draw a template", "figure"),
        section("Name", name, hint("Give it a new name to keep it as a copy.")),
        section("Location to draw", brush_box, hint("Type any name, or choose one of these.")),
        *(row(*map(grow, brushes[at : at + 2]), gap=5) for at in range(0, len(brushes), 2)),
    )
    buttons = card(
        hint("A template stays with the campaign, for every later battle."),
        Button("Keep the template", partial(keep, discard=False), "primary"),
        Button("Cancel", partial(draft.choose, None)),
        Button("Delete the template", partial(keep, discard=True), "quiet"),
    )
    room = min(titan_template.LARGEST, max([len(squares), *map(len, squares)]) + _SPARE_SQUARES)
    picture = template_grid(squares, paint, figures={}, blank=room)
    caption = "Click a square to draw the location there, and again to clear it."
    return row(
        wide(scrolling_column("brushes", tools), 330),
        grow(_with_facings(facing, picture, caption)),
        wide(column(buttons, STRETCH), 250),
        gap=16,
    )


def _with_facings(facing: Input[Facing], picture: QWidget, caption: str) -> QWidget:
    facings = {each: Button(each.capitalize()) for each in Facing}
    return column(
        Choice(facings, facing.value, facing.choose),
        Prose(caption, "small", "muted", CENTRE),
        grow(scrolling_column("template", row(STRETCH, picture, STRETCH))),
        gap=6,
    )
