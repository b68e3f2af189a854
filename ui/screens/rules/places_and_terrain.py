"""The Places page: the kinds of place and the terrains, beside the chosen one's form."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.planet import Terrain
from campaign.play.actions import ChangeRules
from campaign.rules import place_changes
from campaign.rules.effects import Effect
from campaign.rules.places import Layer, PlaceIcon, TerrainRules
from ui.drawing import theme
from ui.screens.rules.add_row import add_row_field
from ui.screens.rules.change_question import change_rules
from ui.screens.rules.rules_editor import RulesEditor
from ui.views import places
from ui.widgets import fields
from ui.widgets.button_grid import ButtonGrid
from ui.widgets.buttons import Button, CardButton, Choice
from ui.widgets.effect_editor import effect_list
from ui.widgets.layouts import STRETCH, card, column, grow, row, section, wide
from ui.widgets.map.terrain_swatch import TerrainSwatch
from ui.widgets.text import Icon, Name, Text, explain, hint

_PAGE = "places"
_LIST_WIDTH = 360
_LAND = tuple(each for each in Terrain if each is not Terrain.WATER)


def page(editor: RulesEditor) -> QWidget:
    kinds, chosen = editor.rules.places, editor.chosen.get(_PAGE)
    if isinstance(chosen, Terrain):
        form = _terrain_form(editor, chosen)
    else:
        chosen = chosen if isinstance(chosen, str) and chosen in kinds else next(iter(kinds), None)
        form = _kind_form(editor, chosen) if chosen else hint("There are no kinds of place.")
    listing = wide(_listing(editor, chosen), _LIST_WIDTH)
    return row(listing, grow(column(form, STRETCH)), gap=20)


def _listing(editor: RulesEditor, chosen: str | None) -> QWidget:
    def entry(name: str, picture: QWidget) -> Button:
        title = names.capitalised(name)
        content = row(picture, grow(Name(title)), margin=(8, 5))
        button = CardButton(
            title,
            content,
            partial(editor.choose, _PAGE, name),
            chosen=name == chosen and isinstance(name, Terrain) == isinstance(chosen, Terrain),
        )
        return wide(button, _LIST_WIDTH // 2 - 2)

    def add(typed: str) -> None:
        _open(
            editor, typed, lambda name: ChangeRules(place_changes.with_new_kind(editor.rules, name))
        )

    ink = theme.current().text
    kinds = [entry(name, Icon(kind.icon, ink, 20)) for name, kind in editor.rules.places.items()]
    terrains = [entry(each, TerrainSwatch(each, 22)) for each in _LAND]
    return column(
        add_row_field("place", add),
        section("Kinds of place", ButtonGrid(kinds, 2)) if kinds else None,
        section("Terrain", ButtonGrid(terrains, 2), hint("Terrain can have effects too.")),
        STRETCH,
        gap=14,
    )


def _open(editor: RulesEditor, typed: str, change: Callable[[str], ChangeRules]) -> None:
    """Give a new or an old kind the name that was typed, and show it."""
    name = names.tidy(typed)
    try:
        action = change(name)
    except Refusal as refusal:
        editor.campaign.refused.emit(refusal)
        editor.restore()
        return
    if editor.do(action):
        editor.choose(_PAGE, name)


def _kind_form(editor: RulesEditor, name: str) -> QWidget:
    kind = editor.rules.places[name]

    def current() -> str:
        """A click first saves what was being typed, which may have been a new name."""
        return name if name in editor.rules.places else str(editor.chosen[_PAGE])

    def effects() -> tuple[Effect, ...]:
        return editor.rules.places[current()].effects

    def edit(**changes: object) -> None:
        now = editor.rules.places[current()]
        if now.but(**changes) != now:
            editor.write(place_changes.with_kind(editor.rules, current(), now.but(**changes)))

    def rename(new: str) -> ChangeRules:
        rules = place_changes.renamed(editor.rules, name, new)
        return ChangeRules(rules, replaced_places=((name, new),))

    def remove() -> None:
        change_rules(
            editor.screen,
            editor.campaign,
            ChangeRules(place_changes.without_kind(editor.rules, current())),
        )

    def other_names(typed: str) -> None:
        edit(aliases=tuple(filter(None, map(names.tidy, typed.split(",")))))

    feature = places.of_place(editor.rules, name)
    layers = Choice(
        {each: Button(each.capitalize()) for each in (Layer.BUILDING, Layer.SITE)},
        kind.layer,
        lambda layer: edit(layer=layer),
    )
    explain(layers, "A tile holds one site and one building.")
    called = fields.answer(
        "Name of the place", name, "", lambda typed: _open(editor, typed, rename)
    )
    aliases = ", ".join(kind.aliases)
    return card(
        row(
            Icon(kind.icon, theme.current().text, 36),
            grow(
                column(
                    Name(feature.name, "lead"),
                    hint(feature.effect),
                    hint(_where(editor, name)),
                    gap=0,
                )
            ),
            Button("Remove", remove, name=f"Remove {feature.name}"),
            gap=12,
        ),
        row(
            grow(section("Name", called)),
            grow(
                section(
                    "Other names in a map sheet",
                    fields.answer("Other names", aliases, "", other_names),
                )
            ),
            section(
                "It is a",
                row(
                    layers,
                    fields.check_box(
                        "Players may build it", kind.buildable, lambda on: edit(buildable=on)
                    ),
                    gap=12,
                ),
            ),
            gap=12,
        ),
        section("Icon", _icons(kind.icon, lambda icon: edit(icon=icon))),
        _counts_as(editor, name, lambda counted: edit(counts_as=counted)),
        section("Effects", effect_list(effects, lambda new: edit(effects=new))),
        gap=14,
    )


def _where(editor: RulesEditor, name: str) -> str:
    planet = editor.campaign.position.planet
    if found := [place for place, tile in planet.items() if name in tile.features]:
        return f"It stands on {place_changes.tile_list(found)}."
    return "It is not on the map yet. Paint it onto a tile in the Editor."


def _icons(chosen: PlaceIcon, choose: Callable[[PlaceIcon], object]) -> QWidget:
    def option(icon: PlaceIcon) -> Button:
        name, picture = f"Icon: {icon.replace('-', ' ')}", Icon(icon, theme.current().text, 22)
        button = CardButton(
            name, row(picture, margin=6), partial(choose, icon), chosen=icon is chosen
        )
        button.setFixedSize(button.sizeHint())
        button.clicked.connect(lambda: button.setChecked(icon is chosen))  # Until it is rebuilt.
        explain(button, name)
        return button

    return ButtonGrid([option(icon) for icon in PlaceIcon], across=len(PlaceIcon))


def _counts_as(
    editor: RulesEditor, name: str, changed: Callable[[tuple[str, ...]], object]
) -> QWidget | None:
    counted = editor.rules.places[name].counts_as

    def box(other: str) -> QWidget:
        def toggled(on: bool) -> None:
            changed((*counted, other) if on else tuple(each for each in counted if each != other))

        title = names.capitalised(other)
        return wide(
            fields.check_box(title, other in counted, toggled, name=f"Counts as {other}"), 190
        )

    boxes = [box(other) for other in editor.rules.places if other != name]
    rows = [row(*boxes[at : at + 4], STRETCH) for at in range(0, len(boxes), 4)]
    return section("It also counts as", *rows) if rows else None


def _terrain_form(editor: RulesEditor, terrain: Terrain) -> QWidget:
    effects = effect_list(
        lambda: editor.rules.terrain.get(terrain, TerrainRules()).effects,
        lambda new: editor.write(place_changes.with_terrain(editor.rules, terrain, new)),
    )
    about = hint("Every tile of this terrain has these effects, for the empire that owns it.")
    title = column(Text(terrain.capitalize(), "lead"), about, gap=0)
    return card(
        row(TerrainSwatch(terrain, 36), grow(title), gap=12), section("Effects", effects), gap=14
    )
