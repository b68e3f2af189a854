"""The train command."""

from typing import Annotated

from typer import Option

from campaign import names
from campaign.document import Document
from campaign.play import actions, events
from ui.cli import lookup, options, output
from ui.views import wording


def train(
    file: options.File,
    empire: options.EmpireName,
    army: options.ArmyName = None,
    skill: Annotated[
        str | None,
        Option(metavar="NAME", help="The rule or honour to gain. Without this, one is rolled."),
    ] = None,
    dice: options.TypedDice = None,
    as_json: options.AsJson = False,
) -> None:
    """Train a survivor of one of this turn's battles."""
    document = Document(file)
    position = document.position
    owner = lookup.empire(position, empire)
    action = actions.Train(owner, lookup.army(position, owner, army), skill=skill)
    entry = document.do(action, options.faces(dice))
    done = next(event.training for event in entry.events if isinstance(event, events.Trained))
    unit = position.army(done.army).unit(done.unit)
    if skill and done.skill and names.fold(done.skill) != names.fold(skill):
        if unit.knows(skill):
            output.notice(f"{unit.name} already had {skill}, so {done.skill} was rolled instead.")
        else:
            output.notice(f"{unit.name} may not take {skill}, and gains {done.skill} instead.")
    output.report_entry(
        as_json,
        entry,
        f"Training roll: {wording.training_sum(done).lower()}.",
        unit=unit.name,
        veteran=done.passed,
        skill=done.skill or None,
    )
