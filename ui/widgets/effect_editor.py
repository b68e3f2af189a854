"""Choosing effects and their amounts. It keeps no state: each change is handed to the caller."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from PySide6.QtWidgets import QWidget

from campaign.battle import Mission
from campaign.rules.effects import BOUNDS, BY_GRID, Effect, EffectKind, Reach
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, divider, grow, row, wide
from ui.widgets.text import Text, hint

TITLES: Final = {
    EffectKind.POINTS: "Points",
    EffectKind.FIRST_TURN: "First turn roll",
    EffectKind.DEPLOYMENT: "Deployment roll",
    EffectKind.RESERVES: "Reserve rolls",
    EffectKind.NOTE: "Note on the briefing",
    EffectKind.POWER: "Power",
    EffectKind.MANUFACTORUM: "Manufactorum",
    EffectKind.SHIELD: "Shield",
    EffectKind.TRAINING: "Training",
    EffectKind.LAUNCH: "Launches Planetstrikes",
    EffectKind.NO_PLANETSTRIKE: "No Planetstrike here",
    EffectKind.FORTRESS: "Fortress",
    EffectKind.VICTORY: "Counts toward victory",
    EffectKind.MISSION: "Mission",
}
_REACHES = {
    Reach.TILE: "On its tile",
    Reach.NEAR: "On or next to its tile",
    Reach.ANYWHERE: "Anywhere",
}


def first_draft(kind: EffectKind) -> Effect:
    """A flawless effect of one kind, for the organiser to adjust."""
    if kind is EffectKind.NOTE:
        return Effect(kind, text="A house rule applies.")
    if kind is EffectKind.MISSION:
        return Effect(kind, mission=Mission.STRONGHOLD)
    if kind in BOUNDS and kind not in BY_GRID:
        return Effect(kind, "50" if kind is EffectKind.POINTS else "1")
    return Effect(kind)


def effect_list(
    effects: Callable[[], Sequence[Effect]],
    changed: Callable[[tuple[Effect, ...]], object],
    *,
    with_reach: bool = True,
) -> QWidget:
    """Some effects, each of which can be changed or removed, and a list that adds another.

    `effects` is asked afresh for each change, because a click first saves what was being typed.
    """

    def line(index: int) -> QWidget:
        def replace(*new: Effect) -> None:
            now = effects()
            changed((*now[:index], *new, *now[index + 1 :]))

        name = f"effect {index + 1}"
        remove = Button("", replace, "quiet", icon="close", name=f"Remove {name}")
        editor = effect_fields(name, effects()[index], replace, with_reach)
        return column(row(grow(editor), column(remove, STRETCH)), divider())

    add: fields.Picker[EffectKind | None] = fields.Picker(
        "Add an effect",
        {None: "Add an effect…"} | TITLES,
        changed=lambda kind: kind and changed((*effects(), first_draft(kind))),
    )
    return column(*map(line, range(len(effects()))), row(wide(add, 200), STRETCH))


def effect_fields(
    name: str, effect: Effect, changed: Callable[[Effect], object], with_reach: bool
) -> QWidget:
    """One effect, and what it does in words. `name` tells its fields from those of others."""
    kind = fields.Picker(
        f"Kind of {name}",
        TITLES,
        effect.effect,
        lambda new: new is effect.effect or changed(first_draft(new)),
    )
    details = _details(name, effect, changed, with_reach)
    spare = None if effect.effect is EffectKind.NOTE else STRETCH
    return column(row(wide(kind, 200), *details, spare), hint(effect.sentence), gap=3)


def _details(
    name: str, effect: Effect, changed: Callable[[Effect], object], with_reach: bool
) -> Iterator[QWidget]:
    def setter(key: str) -> Callable[[object], object]:
        return lambda value: value == getattr(effect, key) or changed(effect.but(**{key: value}))

    kind = effect.effect
    if kind in BY_GRID:
        yield wide(
            fields.answer(f"Amount of {name}", effect.amount, "As in the grid", setter("amount")),
            130,
        )
    elif kind in BOUNDS:
        step = 25 if kind is EffectKind.POINTS else 1
        number = fields.Number(f"Amount of {name}", effect.number, *BOUNDS[kind], step=step)
        number.valueChanged.connect(lambda value: setter("amount")(str(value)))
        yield wide(number, 130)
    if kind is EffectKind.SHIELD:
        usual = "As in the grid" if effect.uses_grid else "The same"
        yield Text("Next to it", "small", "muted")
        yield wide(
            fields.answer(f"Nearby amount of {name}", effect.nearby, usual, setter("nearby")), 130
        )
    if kind is EffectKind.MISSION:
        missions = {mission: mission.label for mission in Mission}
        yield wide(
            fields.Picker(f"Mission of {name}", missions, effect.mission, setter("mission")), 190
        )
        yield fields.check_box(
            "Only in a Planetstrike",
            effect.planetstrike_only,
            setter("planetstrike_only"),
            name=f"Only a Planetstrike has {name}",
        )
    if kind is EffectKind.NOTE:
        yield grow(fields.answer(f"Text of {name}", effect.text, "", setter("text")))
    if with_reach and "reach" in kind.keys:
        yield wide(fields.Picker(f"Reach of {name}", _REACHES, effect.reach, setter("reach")), 190)
