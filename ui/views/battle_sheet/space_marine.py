"""The sections of a battle sheet for Space Marine: how it is won, and the score."""

from campaign import names
from campaign.battle import Briefing, Side
from campaign.battle.space_marine.formation_worth import points_text
from campaign.battle.space_marine.formations import army, scenario_of
from campaign.battle.space_marine.game import Phase, SpaceMarineGame
from ui.views import epic_terms
from ui.views.battle_sheet.model import Checklist, Column, Line, Section, blank_track, short


def sections(briefing: Briefing, game: SpaceMarineGame) -> list[Section]:
    """The first section says how the game is won."""
    weights = "; ".join(
        f"{row.name} {'infinite' if row.weight is None else row.weight}"
        for row in scenario_of(briefing).rules.weights
    )
    track = blank_track(f"VP: {short(briefing.force(side).name)}" for side in Side)
    score = Column((Line(f"{weights}.", "Weights."), track))
    made = [
        Section("How it is won", (Column(terms(briefing)),)),
        Section("Keeping score", (score,), in_chat=False),
    ]
    if any(briefing.force(side).units for side in Side):
        sides = tuple(_break_points(briefing, game, side) for side in Side)
        made.append(Section("Formations broken", sides, in_chat=False))
    return made


def terms(briefing: Briefing) -> tuple[Line, ...]:
    scenario = scenario_of(briefing)
    rules, phases = scenario.rules.objectives, names.listed(phase.lower() for phase in Phase)
    return (
        Line("The players say when the game ends. Equal totals draw.", "Most victory points wins."),
        Line(
            f"Each scores its cost ÷ {scenario.rules.cost_per_point}, rounded up.",
            "Break formations.",
        ),
        Line(
            f"{epic_terms.objective_worth(scenario)} Weigh the troops within "
            f"{rules.reach} cm: the closer side needs {rules.closer:g} times the other's weight, "
            f"and the farther side {rules.farther:g} times.",
            "Hold objectives.",
        ),
        Line(f"{phases.capitalize()}.", "Each turn:"),
    )


def _break_points(briefing: Briefing, game: SpaceMarineGame, side: Side) -> Column:
    lines = tuple(
        Line(
            f"breaks at {each.break_point} of {each.size}, for {points_text(each.worth)} VP",
            short(each.unit.title),
            tick=True,
        )
        for each in army(briefing, game, side)
    )
    return Column(lines or (Checklist(("", "")),), short(briefing.force(side).name))
