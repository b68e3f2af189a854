"""The steps of the turn: phases, orders, transports, losses and objectives."""

from campaign import limits, names
from campaign.armies.formation import FormationKind
from campaign.battle.briefing import Briefing
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.space_marine import MOST_OBJECTIVES
from campaign.battle.side import Side
from campaign.battle.space_marine import formations, objectives
from campaign.battle.space_marine.formation_worth import points_text
from campaign.battle.space_marine.game import Award, Objective, Order, Phase, SpaceMarineGame
from campaign.battle.step import Game, Step, StepResult
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid

Played = tuple[str, SpaceMarineGame]


class SpaceMarineStep(Step, frozen=True):
    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        if not isinstance(game, SpaceMarineGame):
            raise Illegal("That step belongs to a game of Space Marine.")
        title, game = self.play(briefing, game, roller)
        if game.phase is Phase.END:
            game = objectives.all_recounted(briefing, game)
        return StepResult(title, game)

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        raise NotImplementedError


class NextPhase(SpaceMarineStep, frozen=True, tag="sm-next-phase"):
    """Go on to the next phase or, with `to`, straight to a later phase of the turn."""

    to: Phase | None = None

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        _require_unfinished(game)
        phases = list(Phase)
        if self.to and (not game.turn or phases.index(self.to) <= phases.index(game.phase)):
            raise Illegal("Only a later phase of a turn under way can be moved on to.")
        if game.turn and (phase := self.to or game.phase.following):
            return f"turn {game.turn}: {phase.lower()}", game.but(phase=phase, stray=None)
        if game.turn:
            game = _with_holders_recorded(game).but(initiative=None, working=None, stray=None)
            for unit_id in game.formations:
                game = game.with_standing(unit_id, order=None, unloaded=False)
        return f"turn {game.turn + 1} begins", game.but(turn=game.turn + 1, phase=Phase.ORDERS)


class EndGame(SpaceMarineStep, frozen=True, tag="sm-end-game"):
    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        _require_unfinished(game)
        if not game.turn:
            raise Illegal("The game has not started.")
        ended = _with_holders_recorded(objectives.all_recounted(briefing, game)).but(
            phase=Phase.END, over=True
        )
        return f"the game ends with turn {game.turn}", ended


class GiveOrder(SpaceMarineStep, frozen=True, tag="sm-order"):
    """Give a formation its order. An order to a transport goes to its passengers."""

    unit: int
    order: Order | None

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        _require_unfinished(game)
        fielded = _alive(briefing, game, self.unit)
        ordered = game.with_standing((fielded.passengers or fielded).unit.id, order=self.order)
        return f"{fielded.unit.title}: {self.order or 'no orders'}", ordered


class Carry(SpaceMarineStep, frozen=True, tag="sm-carry"):
    """Make one formation the transport of another. With None, it carries nobody."""

    unit: int
    passengers: int | None

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        transport, whom = _alive(briefing, game, self.unit), "nobody"
        if self.passengers is not None:
            carried = _alive(briefing, game, self.passengers)
            if carried.side is not transport.side or self.passengers == self.unit:
                raise Illegal("A transport carries another formation of its own side.")
            riding = any(each.passengers == self.unit for each in game.formations.values())
            if carried.passengers or riding:
                raise Illegal("A formation cannot be both a transport and a passenger.")
            whom = carried.unit.title
        linked = game.with_standing(self.unit, passengers=self.passengers)
        return f"{transport.unit.title} will carry {whom}", linked


class Unload(SpaceMarineStep, frozen=True, tag="sm-unload"):
    unit: int
    unloaded: bool = True

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        title = _alive(briefing, game, self.unit).unit.title
        what = "unloads, and moves no further this turn" if self.unloaded else "has not unloaded"
        return f"{title} {what}", game.with_standing(self.unit, unloaded=self.unloaded)


class Fly(SpaceMarineStep, frozen=True, tag="sm-fly"):
    unit: int
    high: bool

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        flyer = _alive(briefing, game, self.unit)
        if flyer.formation.kind is not FormationKind.FLYER:
            raise Illegal(f"{flyer.unit.title} is not a flyer.")
        title = f"{flyer.unit.title} will fly at {'high' if self.high else 'low'} level"
        return title, game.with_standing(self.unit, high=self.high)


class CountLosses(SpaceMarineStep, frozen=True, tag="sm-losses"):
    unit: int
    lost: int

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        before = formations.find(briefing, game, self.unit)
        name, wrecks = before.unit.title, before.standing.wrecks
        if not 0 <= self.lost <= before.size:
            raise Invalid(f"{name} can lose 0 to {before.size:,} models.")
        if self.lost < wrecks:
            raise Illegal(f"{name} lost {wrecks} on the damage table. Take that back first.")
        stand_lost = before.standing.stand_lost and self.lost > 0
        game = game.with_standing(self.unit, lost=self.lost, stand_lost=stand_lost)
        return f"{name} lost {self.lost} of {before.size}{break_phrase(before, game)}", game


class LoseStand(SpaceMarineStep, frozen=True, tag="sm-lose-stand"):
    """Say whether an infantry stand is among a command unit's losses."""

    unit: int
    lost: bool = True

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        before = formations.find(briefing, game, self.unit)
        if not before.commands:
            raise Illegal(f"{before.unit.title} is not a command unit.")
        models = max(before.standing.lost, int(self.lost))
        game = game.with_standing(self.unit, stand_lost=self.lost, lost=models)
        what = f"has lost {'an' if self.lost else 'no'} infantry stand"
        return f"{before.unit.title} {what}{break_phrase(before, game)}", game


class ScoreUnlisted(SpaceMarineStep, frozen=True, tag="sm-score"):
    side: Side
    points: float

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        if not 0 < self.points <= limits.POINTS or self.points * 2 % 1:
            raise Invalid(f"A formation scores ½ to {limits.POINTS:,} victory points, in halves.")
        if len(game.awards) >= limits.UNITS:
            raise Invalid(f"The limit is {limits.UNITS:,} unlisted formations.")
        title = (
            f"{briefing.force(self.side).name} broke a formation worth {points_text(self.points)}"
        )
        return title, game.but(awards=(*game.awards, Award(self.side, self.points)))


class RemoveScore(SpaceMarineStep, frozen=True, tag="sm-strike-score"):
    index: int

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        if not 0 <= self.index < len(game.awards):
            raise Invalid("There is no such score.")
        awards = list(game.awards)
        struck = awards.pop(self.index)
        title = (
            f"a score of {points_text(struck.points)} for {briefing.force(struck.side).name} goes"
        )
        return title, game.but(awards=tuple(awards))


class LayObjectives(SpaceMarineStep, frozen=True, tag="sm-objectives"):
    number: int

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        if not 1 <= self.number <= MOST_OBJECTIVES:
            raise Invalid(f"A game has 1 to {MOST_OBJECTIVES} objectives.")
        laid = (*game.objectives, *[Objective()] * self.number)[: self.number]
        return f"the table has {names.counted(self.number, 'objective')}", game.but(objectives=laid)


class CountFormation(SpaceMarineStep, frozen=True, tag="sm-count-formation"):
    objective: int
    unit: int
    models: int

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        objective, near = game.objective(self.objective), formations.find(briefing, game, self.unit)
        if self.models and near.left_out:
            raise Illegal(f"{near.unit.title} is {near.left_out}, so it does not count.")
        if not 0 <= self.models <= near.left:
            raise Invalid(f"{near.unit.title} has {names.counted(near.left, 'model')} left.")
        troops = objective.troops(near.side)
        troops = troops.but(listed=_counted(troops.listed, self.unit, self.models))
        return _weighed(briefing, game, self.objective, objective.but(**{near.side.value: troops}))


class CountModels(SpaceMarineStep, frozen=True, tag="sm-count-models"):
    """Count unlisted models near an objective, by their row in the table of weights."""

    objective: int
    side: Side
    row: int
    models: int

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        objective = game.objective(self.objective)
        if not 0 <= self.row < len(formations.scenario_of(briefing).rules.weights):
            raise Invalid("The table of weights has no such row.")
        if not 0 <= self.models <= limits.POINTS:
            raise Invalid(f"A count of models is 0 to {limits.POINTS:,}.")
        troops = objective.troops(self.side)
        troops = troops.but(others=_counted(troops.others, self.row, self.models))
        return _weighed(briefing, game, self.objective, objective.but(**{self.side.value: troops}))


class NameCloser(SpaceMarineStep, frozen=True, tag="sm-closer"):
    objective: int
    side: Side | None

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        changed = game.objective(self.objective).but(closer=self.side)
        return _weighed(briefing, game, self.objective, changed)


def break_phrase(before: formations.FieldedFormation, game: SpaceMarineGame) -> str:
    """The words that end a line of the log if a formation has just broken."""
    after = formations.FieldedFormation(before.briefing, game, before.side, before.unit)
    return f", and breaks for {points_text(after.worth)} VP" if after.broken > before.broken else ""


def _alive(briefing: Briefing, game: SpaceMarineGame, unit_id: int) -> formations.FieldedFormation:
    fielded = formations.find(briefing, game, unit_id)
    if not fielded.left:
        raise Illegal(f"{fielded.unit.title} has been destroyed.")
    return fielded


def _require_unfinished(game: SpaceMarineGame) -> None:
    if game.over:
        raise Illegal(f"The game ended with turn {game.turn}.")


def _with_holders_recorded(game: SpaceMarineGame) -> SpaceMarineGame:
    """The game with this turn's holders added to each objective's history."""
    noted = (o.but(held=o.held | {game.turn: o.holder}) if o.holder else o for o in game.objectives)
    return game.but(objectives=tuple(noted))


def _counted(counts: dict[int, int], key: int, models: int) -> dict[int, int]:
    return {each: number for each, number in (counts | {key: models}).items() if number}


def _weighed(briefing: Briefing, game: SpaceMarineGame, index: int, changed: Objective) -> Played:
    changed = objectives.recounted(briefing, game, changed)
    holder = briefing.force(changed.holder).name if changed.holder else "nobody"
    return f"objective {letter(index)} is held by {holder}", game.with_objective(index, changed)
