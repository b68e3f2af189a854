"""The sections of a battle sheet for Epic 40,000's scenarios and flyers."""

from campaign.battle import Briefing, Side
from campaign.battle.epic_40000.game import EpicGame, rules_of
from campaign.battle.epic_40000.optional import flyers, scenarios
from campaign.battle.rule_data.epic_40000 import Option
from ui.views import epic_terms
from ui.views.battle_sheet.model import Column, Line, Section, blank_track, short

_MOST_FLIGHTS = 5
"""The limit is for each side. With more, the page's lettering would be too small to read."""


def sections(briefing: Briefing, game: EpicGame) -> list[Section]:
    return [each for each in (_scenario(briefing, game), _flyers(briefing, game)) if each]


def _scenario(briefing: Briefing, game: EpicGame) -> Section | None:
    if (scenario := game.operations.plot) is None:
        return None
    lead = epic_terms.leading_role(scenario.story, scenario.lead)
    roles = Line(f"{lead}, and the {scenario.lead.other} the {scenario.story.parts[1]}.")
    terms = map(Line, scenarios.terms(rules_of(briefing).scenarios, scenario.story))
    return Section(scenario.story, (Column((roles, *terms)),))


def _flyers(briefing: Briefing, game: EpicGame) -> Section | None:
    by_side = [flyers.flights(briefing, game, side) for side in Side]
    flights = [each for listed in by_side for each in listed[:_MOST_FLIGHTS]]
    if not flights or Option.FLYERS not in game.options:
        return None
    track = blank_track(short(each.name) for each in flights)
    cycle = Line(epic_terms.FLYER_CYCLE)
    more = sum(map(len, by_side)) - len(flights)
    rest = [Line(f"And {more} more, on the armies' lists.")] if more else []
    return Section("Flyers", (Column((cycle, track, *rest)),), in_chat=False)
