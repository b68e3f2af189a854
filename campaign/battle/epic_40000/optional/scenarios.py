"""The two scenarios: their terms, their limits on forces and the Eldar's barrages."""

from campaign import names
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import EpicGame, Place, detachments, rules_of, with_detachment
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.epic_40000.optional_state import ScenarioName, ScenarioState
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.report import Line
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.rule_data.epic_optional import ScenarioRules
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal

TOOL = "orbital barrages"
_IN_USE = {
    ScenarioName.GET_US_OUT: (Option.FLYERS, Option.EVAC),
    ScenarioName.PURGATION: (Option.FLYERS,),
}


def terms(rules: ScenarioRules, story: ScenarioName) -> list[str]:
    if story is ScenarioName.GET_US_OUT:
        return [
            f"The Marines have {rules.marine_percent}% of the Tyranids' points, "
            "and no Imperial Guard.",
            "Use razorwire, fortifications, hidden set-up, reserves, army morale and Evac. "
            "Cargo and landing Gargoyles are up to you.",
            "The Marines set up first, hidden, and keep their flyers in reserve. "
            "The Tyranid HQs start on their own edge, and that army moves on in turn 1.",
            "No objectives. Each Marine detachment that gets away, by an edge or by Evac, "
            "adds its morale value to army morale. A side loses at 0 or below.",
        ]
    return [
        "Play the rulebook's Blitzkrieg scenario, and enter its result.",
        f"The Eldar spend {rules.flyer_percent}% or more of their points on flyers.",
        f"The Eldar have D{rules.barrage_die} orbital barrages, each of {rules.barrage_dice}D6 FP.",
        f"Imperial reserve rolls are at +{rules.imperial_reserve_bonus}, "
        "as well as any campaign bonus.",
    ]


def likely_lead(briefing: Briefing, story: ScenarioName) -> Side:
    """The side whose race suits the Space Marines' or the Eldar's part."""
    lead, other = story.parts
    attacker, defender = briefing.attacker.race, briefing.defender.race
    swapped = attacker != lead and (defender == lead or attacker == other)
    return Side.DEFENDER if swapped else Side.ATTACKER


def limit_figures(briefing: Briefing, game: EpicGame, plot: ScenarioState) -> tuple[int, int]:
    """The two points totals that `points_notice` compares, taken from the armies."""

    def points(side: Side) -> int:
        return sum(each.unit.cost for each in detachments(briefing, game, side))

    if plot.story is ScenarioName.GET_US_OUT:
        return points(plot.lead), points(plot.lead.other) or briefing.points(plot.lead.other)
    in_the_air = sum(each.unit.cost for each in flyers.flights(briefing, game, plot.lead))
    return in_the_air, points(plot.lead) or briefing.points(plot.lead)


def points_notice(rules: ScenarioRules, story: ScenarioName, part: int, whole: int) -> Line:
    """A line that says whether the scenario's limit on points is met.

    It compares the Marines with the Tyranids, or the Eldar's flyers with their whole army.
    """
    if story is ScenarioName.GET_US_OUT:
        most = whole * rules.marine_percent // 100
        working = f"{rules.marine_percent}% of {whole:,} allows the Marines {most:,} points"
        over = f": they are {part - most:,} over" if part > most else ""
        return Line(f"{working}{over}.", part <= most)
    least = -(-whole * rules.flyer_percent // 100)
    working = f"{rules.flyer_percent}% of {whole:,} calls for {least:,} points of flyers"
    short = f": they are {least - part:,} short" if part < least else ""
    return Line(f"{working}{short}.", part >= least)


def race_notices(briefing: Briefing, plot: ScenarioState) -> list[Line]:
    lead, other = plot.story.parts
    imperium = rules_of(briefing).scenarios.imperium
    wanted = {
        plot.lead: (lead,),
        plot.lead.other: imperium if plot.story is ScenarioName.PURGATION else (other,),
    }
    notices = []
    for side, races in wanted.items():
        force = briefing.force(side)
        met = names.fold(force.race) in map(names.fold, races)
        instead = "" if met else f", not {names.listed(races, 'or')}"
        notices.append(Line(f"The {side}'s race is {force.race or 'unknown'}{instead}.", met))
    if plot.story is ScenarioName.GET_US_OUT:
        units = briefing.force(plot.lead).units
        if guard := [unit.title for unit in units if "imperial guard" in names.fold(unit.name)]:
            notices.append(Line(f"No Imperial Guard may be fielded: {names.listed(guard)}.", False))
    return notices


class ChooseScenario(EpicStep, frozen=True, tag="epic-scenario"):
    story: ScenarioName | None
    lead: Side = Side.ATTACKER

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if game.turn:
            raise Illegal("The scenario is chosen before turn 1.")
        game = _marine_flyers(briefing, game, Place.RESERVE, Place.TABLE)
        if self.story is None:
            return "No scenario is played", _with_scenario(game, None)
        options = tuple(each for each in Option if each in (*game.options, *_IN_USE[self.story]))
        # The barrages are rolled for once, even if the players then change sides.
        old = game.operations.plot
        barrages = old.barrages if old and old.story is self.story else None
        plot = ScenarioState(self.story, self.lead, barrages)
        game = _with_scenario(game.but(options=options), plot)
        title = f"{self.story}, with {briefing.force(self.lead).name} as the {self.story.parts[0]}"
        return title, _marine_flyers(briefing, game, Place.TABLE, Place.RESERVE)


class CountBarrages(EpicStep, frozen=True, tag="epic-count-barrages"):
    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        plot = _purgation(game)
        if plot.barrages is not None:
            raise Illegal("The Eldar have already rolled for their orbital barrages.")
        roll = roller.roll(f"D{rules_of(briefing).scenarios.barrage_die}", "Orbital barrages")
        answer = f"The Eldar have {names.counted(roll.total, 'orbital barrage')}"
        game = game.but(working=Working(TOOL, answer, (), (roll,)))
        return answer, _with_scenario(game, plot.but(barrages=roll.total))


class FireBarrage(EpicStep, frozen=True, tag="epic-fire-barrage"):
    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        plot = _purgation(game)
        if not plot.barrages:
            raise Illegal("The Eldar have no orbital barrage to fire.")
        roll = roller.roll(f"{rules_of(briefing).scenarios.barrage_dice}D6", "Firepower")
        answer = f"An orbital barrage of {roll.total} FP"
        game = game.but(working=Working(TOOL, answer, (" + ".join(map(str, roll.faces)),), (roll,)))
        return answer, _with_scenario(game, plot.but(barrages=plot.barrages - 1))


def _purgation(game: EpicGame) -> ScenarioState:
    plot = game.operations.plot
    if plot is None or plot.story is not ScenarioName.PURGATION:
        raise Illegal(f"Those orbital barrages belong to {ScenarioName.PURGATION}.")
    return plot


def _with_scenario(game: EpicGame, plot: ScenarioState | None) -> EpicGame:
    return game.but(operations=game.operations.but(plot=plot))


def _marine_flyers(briefing: Briefing, game: EpicGame, old: Place, new: Place) -> EpicGame:
    for side in Side:
        if game.operations.leads(ScenarioName.GET_US_OUT, side):
            for flyer in flyers.flights(briefing, game, side):
                if flyer.place is old:
                    game = with_detachment(game, flyer.but(place=new))
    return game
