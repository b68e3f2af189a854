"""The sections of a battle sheet for 40k: the missions, setting up, and reserves."""

from campaign.battle import Briefing, Side
from campaign.battle.forty_k import engagement, force_charts, reserves
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.table import Point, inches
from ui.views import mission_terms
from ui.views.battle_sheet.model import Column, Line, Section, Track, short

_RESULT = (
    "Meet more orders than the enemy. With both it is a major victory, and with one a minor "
    "victory. Equal numbers draw."
)


def sections(briefing: Briefing, game: FortyKGame) -> list[Section]:
    scenario = briefing.scenario
    set_up = [_set_up(briefing, scenario)] if isinstance(scenario, Engagement) else []
    return [missions(briefing, game), *set_up, _table(briefing, game), *_turns(briefing)]


def army_rules(briefing: Briefing, side: Side) -> list[Line]:
    slots = force_charts.chart(briefing, side)
    return [Line(mission_terms.chart(slots), "Force chart")] if slots else []


def missions(briefing: Briefing, game: FortyKGame) -> Section:
    """Each player's mission, or how a Planetstrike is played."""
    scenario = briefing.scenario
    if isinstance(scenario, Strike):
        lines = (
            Line(text, f"{lead}:") for lead, text in mission_terms.strike(briefing, scenario, game)
        )
        return Section(briefing.title, (Column(tuple(lines)),), diagram=True)
    assert isinstance(scenario, Engagement)

    def mission(side: Side) -> Column:
        card = engagement.card(scenario, side)
        orders = (Line("", str(order), tick=True) for order in card.orders)
        return Column((*orders, Line(card.options)), f"{side.title()}: {short(card.name)}")

    goals = {order.goal for side in Side for order in engagement.card(scenario, side).orders}
    terms = mission_terms.edition_terms(briefing)
    how = [text for goal, text in terms.goal_rules.items() if goal in goals]
    footing = (
        Line(_RESULT, "To win:"),
        Line(" ".join([*how, terms.seizing]), "Objectives:"),
    )
    return Section(mission_terms.MISSIONS_TITLE, tuple(map(mission, Side)), footing)


def deployment(scenario: Engagement) -> Line:
    return Line(scenario.deployment.text, f"{short(scenario.deployment.name)}:")


def _set_up(briefing: Briefing, scenario: Engagement) -> Section:
    general = mission_terms.edition_terms(briefing).general
    cards = [engagement.card(scenario, side) for side in Side]
    special = any(card.infiltrate or card.deep_strike for card in cards)
    steps = (
        "Roll off for deployment: a D6 each plus any bonus, with ties rolled again. The winner "
        "chooses zones, and places the first marker and the first unit.",
        f"Use the suggested markers, or place your own. {mission_terms.marker_placing(scenario)}",
        'Scatter your own markers D6": A and C go with the zone that A is in. A hit stays put.',
        mission_terms.placing_order(scenario)
        + (f" {mission_terms.SPECIAL_DEPLOYMENT}" if special else ""),
        f"Each name {general} as your general: ______________ and ______________",
        f"Roll off for first turn. {mission_terms.game_length(scenario)}",
    )
    lines = (deployment(scenario), *(Line(step, f"{n}.") for n, step in enumerate(steps, 1)))
    return Section("Setting up", (Column(lines),), diagram=True)


def _table(briefing: Briefing, game: FortyKGame) -> Section:
    """The markers and zones in words, for phones and chat posts, which have no diagram."""
    places = "; ".join(
        f"{letter(index)} {_measured(marker.point)}"
        for index, marker in enumerate(game.markers)
        if not marker.destroyed_by
    )
    lines = [Line(f"{game.table}. Markers, from the west and north edges: {places}.")]
    if isinstance(briefing.scenario, Engagement):
        zone, _ = briefing.scenario.deployment.zones(game.table)
        corners = "; ".join(map(_measured, zone))
        lines.append(Line(f"One zone has its corners at {corners}. The other is opposite."))
    return Section("Table", (Column(tuple(lines)),), on_paper=False)


def _measured(point: Point) -> str:
    return ", ".join(map(inches, point))


def _turns(briefing: Briefing) -> list[Section]:
    turns = range(1, reserves.longest_game(briefing) + 1)
    labels = tuple(f"Turn {turn}" for turn in turns)
    words = tuple(Line(reserves.schedule(briefing, side), f"{side.title()}:") for side in Side)
    title = "Turns and reserves"
    if not reserves.scenario_of(briefing).edition.reserve_rolls:
        return [Section(title, (Column((Track(labels), *words)),))]

    def row(side: Side) -> tuple[str, ...]:
        bonus = briefing.force(side).all_bonuses.reserves
        label = side.title() + (f", with {bonus:+}" if bonus else "")
        return (label, *(_face(reserves.needed(briefing, side, turn)) for turn in turns))

    return [
        Section(title, (Column((Track(labels, tuple(map(row, Side))),)),), in_chat=False),
        Section("Reserves", (Column(words),), on_paper=False),
    ]


def _face(needed: int | None) -> str:
    if needed is None:
        return "–"
    return "automatic" if needed == reserves.AUTOMATIC else f"{needed}+"
