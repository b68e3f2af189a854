"""The Bonuses page: what each tier of building total earns, and the roll that training needs."""

from functools import partial

from msgspec.structs import asdict
from PySide6.QtWidgets import QWidget

from campaign.rules import rule_changes, validation
from ui.screens.rules.rules_editor import RulesEditor
from ui.widgets import fields
from ui.widgets.layouts import card, column, columns, grid, section, wide
from ui.widgets.text import Prose, Text, hint

_WIDTH = 92


def page(editor: RulesEditor) -> QWidget:
    headings = ["Total", *rule_changes.BONUSES.values()]
    tiers = grid(
        [
            [Text(heading.capitalize(), "section", "muted") for heading in headings],
            *(
                [
                    Text(tier.capitalize()),
                    *(_bonus(editor, tier, each) for each in rule_changes.BONUSES),
                ]
                for tier in asdict(editor.rules.tiers)
            ),
        ]
    )
    about = hint(
        "Each total is compared with the opponent's. Power adds to the rolls for first turn, "
        "deployment and reserves, and manufactorums add points. An empire earns only its "
        "highest row."
    )
    target = fields.Number(
        "Training target", editor.rules.training_target, 1, validation.HIGHEST_TRAINING_TARGET
    )
    target.valueChanged.connect(lambda value: editor.write(editor.rules.but(training_target=value)))
    needed = hint("Needed on a D6, with +1 for each command bastion after the first.")
    training = grid([[column(Prose("Training target"), needed, gap=0), wide(target, _WIDTH)]])
    return columns([section("Bonuses", card(tiers), about)], [section("Training", card(training))])


def _bonus(editor: RulesEditor, tier: str, bonus: str) -> QWidget:
    most, step = validation.largest_bonus(bonus), 25 if bonus == "points" else 1
    name = f"{rule_changes.BONUSES[bonus].capitalize()} for {tier}"
    number = fields.Number(
        name, getattr(getattr(editor.rules.tiers, tier), bonus), 0, most, step=step
    )
    number.valueChanged.connect(partial(_change, editor, tier, bonus))
    return wide(number, _WIDTH)


def _change(editor: RulesEditor, tier: str, bonus: str, size: int) -> None:
    tiers = editor.rules.tiers
    editor.write(
        editor.rules.but(tiers=tiers.but(**{tier: getattr(tiers, tier).but(**{bonus: size})}))
    )
