"""The train command."""

from typing import Annotated

from typer import Option

from campaign.document import Document
from campaign.play import actions, events
from ui.cli import lookup, options, output
from ui.views.training import training_outcome, why_another_skill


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
    """Train a survivor of one of this turn's battles, or use a training that was carried over."""
    document = Document(file)
    position = document.position
    owner = lookup.empire(position, empire)
    action = actions.Train(owner, lookup.army(position, owner, army), skill=skill)
    entry = document.do(action, options.faces(dice))
    done = next(event.training for event in entry.events if isinstance(event, events.Trained))
    outcome = training_outcome(position, done)
    if reason := why_another_skill(position, done, skill):
        output.notice(reason)
    output.report_entry(
        as_json,
        entry,
        f"Training roll: {outcome.working.lower()}.",
        unit=outcome.unit.name,
        unit_title=position.army_with(done.unit).shown(done.unit).title,
        veteran=done.passed,
        skill=done.skill or None,
    )
