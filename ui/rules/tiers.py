"""What building totals earn, and what training needs."""

from functools import partial

from msgspec.structs import asdict
from PySide6.QtWidgets import QWidget

from campaign.rules import amendments, soundness
from ui.rules.pen import Pen
from ui.widgets import fields
from ui.widgets.boxes import card, column, columns, grid, section, wide
from ui.widgets.text import Prose, Text, hint

_WIDTH = 92


def page(pen: Pen) -> QWidget:
    headings = ["Total", *amendments.BONUSES.values()]
    tiers = grid(
        [
            [Text(heading.capitalize(), "section", "muted") for heading in headings],
            *(
                [Text(tier.capitalize()), *(_bonus(pen, tier, each) for each in amendments.BONUSES)]
                for tier in asdict(pen.rules.tiers)
            ),
        ]
    )
    about = hint(
        "Each total is set against the opponent's. Power adds to the rolls for first turn, "
        "deployment and reserves, and manufactorums add points. An empire earns only its "
        "highest row."
    )
    target = fields.Number(
        "Training target", pen.rules.training_target, 1, soundness.HIGHEST_TRAINING_TARGET
    )
    target.valueChanged.connect(lambda value: pen.write(pen.rules.but(training_target=value)))
    needed = hint("Needed on a D6, with +1 for each command bastion after the first.")
    training = grid([[column(Prose("Training target"), needed, gap=0), wide(target, _WIDTH)]])
    return columns([section("Bonuses", card(tiers), about)], [section("Training", card(training))])


def _bonus(pen: Pen, tier: str, bonus: str) -> QWidget:
    most, step = (
        (soundness.MOST_BONUS_POINTS, 25) if bonus == "points" else (soundness.MOST_BONUS, 1)
    )
    name = f"{amendments.BONUSES[bonus].capitalize()} for {tier}"
    number = fields.Number(name, getattr(getattr(pen.rules.tiers, tier), bonus), 0, most, step=step)
    number.valueChanged.connect(partial(_change, pen, tier, bonus))
    return wide(number, _WIDTH)


def _change(pen: Pen, tier: str, bonus: str, size: int) -> None:
    tiers = pen.rules.tiers
    pen.write(pen.rules.but(tiers=tiers.but(**{tier: getattr(tiers, tier).but(**{bonus: size})})))
