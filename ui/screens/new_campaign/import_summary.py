"""What an imported file holds, or what is wrong with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.exchange.tiled.tilesets import TileKind
from campaign.planet import Terrain
from ui.screens.new_campaign.form_state import Imported
from ui.widgets.buttons import Button
from ui.widgets.encoding_picker import encoding_picker
from ui.widgets.fields import Picker, lines
from ui.widgets.layouts import card, column, grid, grow, row, section, wide
from ui.widgets.text import RIGHT, Name, Prose, Text, hint

_TERRAINS: dict[Terrain | None, str] = {
    **{terrain: terrain.capitalize() for terrain in Terrain},
    None: "Leave out",
}
_MOST_KINDS = 60
_FEW_PROBLEMS = 12


def import_summary(
    imported: Imported | None,
    browse: Callable[[], object],
    reread: Callable[[str | None], object],
    changed: Callable[[], object],
) -> QWidget:
    choose = Button("Choose a file…", browse, "plain" if imported else "primary", icon="open")
    if not imported:
        about = "A map sheet (CSV or xlsx) with a row for each tile, or a hex map from Tiled."
        return card(row(grow(hint(about)), choose))
    setup = imported.setup
    summary = names.counted(len(setup.tiles), "tile")
    if setup.empires:
        summary += f" and {names.counted(len(setup.empires), 'empire')}"
    if imported.problems:
        summary = names.counted(len(imported.problems), "problem")
    unread = imported.problems and not imported.tiled
    title = column(
        Name(imported.path.name, "strong"),
        Text(summary, "small", "bad" if imported.problems else "muted"),
        gap=1,
    )
    again = Button("Read again", partial(reread, imported.chosen_encoding), "quiet")
    encoding = encoding_picker(
        imported.path,
        reread,
        chosen=imported.chosen_encoding,
        guessed=imported.guessed_encoding,
        refused=bool(unread),
    )
    return column(
        card(
            row(grow(title), again, choose),
            encoding,
            _problems(imported.problems) if imported.problems else None,
            hint("Correct the file and read it again, or choose another.") if unread else None,
            Prose("\n".join(imported.notices), "small", "accent") if imported.notices else None,
        ),
        _tiled_choices(imported, changed) if imported.tiled else None,
        gap=12,
    )


def _problems(problems: tuple[str, ...]) -> QWidget:
    if len(problems) <= _FEW_PROBLEMS:
        return column(*(Prose(problem, tone="bad") for problem in problems), gap=5)
    listing = lines("Problems", "\n".join(problems))
    listing.setReadOnly(True)
    listing.setFixedHeight(340)
    return listing


def _tiled_choices(imported: Imported, changed: Callable[[], object]) -> QWidget:
    assert imported.tiled
    layers = imported.tiled.layers

    def take_layer(index: int) -> None:
        imported.layer = index
        imported.apply_choices()
        changed()

    def take_terrain(kinds: list[TileKind], terrain: Terrain | None) -> None:
        imported.terrains |= {kind.id: terrain for kind in kinds}
        imported.apply_choices()
        changed()

    titles = {
        index: layer.name + ("" if layer.visible else " (hidden)")
        for index, layer in enumerate(layers)
    }
    kinds = layers[imported.layer].alike
    rows = [
        (
            Name(alike[0].label),
            Text(names.counted(sum(kind.count for kind in alike), "tile"), "small", "muted", RIGHT),
            wide(
                Picker(
                    f"Terrain for {alike[0].label}",
                    _TERRAINS,
                    imported.terrains.get(alike[0].id, alike[0].guess),
                    partial(take_terrain, alike),
                ),
                150,
            ),
        )
        for alike in kinds[:_MOST_KINDS]
    ]
    rest = names.counted(len(kinds) - len(rows), "rarer kind")
    return column(
        section("Layer", Picker("Layer", titles, imported.layer, take_layer)),
        section(
            "Terrain of each kind of tile",
            grid(rows, ruled=False),
            hint(f"The terrain of {rest} is guessed.") if len(kinds) > len(rows) else None,
        ),
        gap=12,
    )
