"""The choices behind each thing that a player is owed."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.dice import Throw
from campaign.errors import Illegal
from campaign.exchange import order_codes
from campaign.planet import Hex
from campaign.play.actions import Build, Train
from campaign.rules import capture, counter_attacks, expansion, lead_limits, owed
from campaign.rules.owed import OwedKind
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views.stakes import stakes
from ui.views.table_results import DueRoll, Events, ShownResult
from ui.views.training import (
    SurvivorsNeeded,
    TrainingOffer,
    TrainingOutcome,
    training_after,
    training_outcome,
)


@dataclass(frozen=True)
class CounterAttackForm:
    battle: int
    sentence: str
    tiles: dict[Hex, str]
    """The likeliest come first."""
    throws: tuple[Throw, ...]
    """The most dice that any of the tiles needs."""

    @classmethod
    def of(cls, position: Position, battle: Battle) -> Self:
        found = counter_attacks.targets(position, battle)
        best = sorted(found, key=lambda place: -capture.chance(found[place]))
        attacker = position.name_of(battle.attacker)
        return cls(
            battle.id,
            f"You won battle {battle.id}, so you may roll for a tile of {attacker}.",
            {at: f"{_tile(position, at)} · {stakes(found[at]).percent}" for at in best},
            max(map(capture.throws, found.values()), key=len),
        )


@dataclass(frozen=True)
class TrainingForm:
    battle: int
    sentence: str
    throws: tuple[Throw, ...]


@dataclass(frozen=True)
class ExpansionForm:
    sentence: str
    claims: dict[Hex, str]
    no_claim: str
    """Why there is nothing to claim, if there is not."""
    building_sites: dict[Hex, str]
    buildings: tuple[str, ...]

    @classmethod
    def of(cls, position: Position, empire: int, times: int) -> Self:
        own, kinds = sorted(position.planet.territory(empire)), position.rules.place_kinds.buildable
        sites = [
            place
            for place in sorted(own, key=lambda at: bool(position.planet[at].building))
            if not all(Build(empire, place, each).refusal(position) for each in kinds)
        ]
        uses = (
            "claims the free tile where an army stands, or builds on your own tile under one"
            if position.settings.marching
            else "claims a free tile beside yours, or puts a building on one of your own"
        )
        claims = {place: _tile(position, place) for place in expansion.claimable(position, empire)}
        return cls(
            f"You have {names.counted(times, 'expansion')}. Each {uses}.",
            claims,
            "" if claims else _why_no_claim(position, empire),
            {place: _tile(position, place) for place in sites},
            kinds,
        )

    @property
    def order_in_a_code(self) -> str:
        return order_codes.build_order(self.buildings)


@dataclass(frozen=True)
class OwedForms:
    counter_attacks: tuple[CounterAttackForm, ...]
    trainings: tuple[TrainingForm, ...]
    survivors: dict[int, SurvivorsNeeded]
    """The battles that were fought with no list, whose survivors must be named first."""
    skills: tuple[TrainingOutcome, ...]
    expansion: ExpansionForm | None
    rolls: tuple[DueRoll, ...]
    choices: tuple[ShownResult, ...]

    @classmethod
    def of(cls, position: Position, empire: int) -> Self:
        counters, trainings, survivors, times = [], [], {}, 0
        for due in owed.earned_by(position, empire):
            if due.battle is None:
                times += due.times
            elif due.kind is OwedKind.COUNTER_ATTACK:
                counters.append(CounterAttackForm.of(position, position.battles[due.battle]))
            else:
                match training_after(position, position.battles[due.battle], empire):
                    case SurvivorsNeeded() as needed:
                        survivors[due.battle] = needed
                    case TrainingOffer(sentence):
                        train = Train(empire, battle=due.battle, choose_later=True)
                        trainings.append(
                            TrainingForm(due.battle, sentence, tuple(train.throws(position)))
                        )
        unskilled = (each for each in position.trainings_without_skill() if each.empire == empire)
        own, events = position.empires[empire], Events.of(position).of_empire(empire)
        return cls(
            tuple(counters),
            tuple(trainings),
            survivors,
            tuple(training_outcome(position, each) for each in unskilled),
            ExpansionForm.of(position, empire, times) if times else None,
            events.due,
            tuple(each for each in events.results if each.choice and each.choice.chooser == own),
        )

    def __bool__(self) -> bool:
        return any(vars(self).values())


def _tile(position: Position, place: Hex) -> str:
    tile = position.planet[place]
    return f"{tile.title} · {names.listed(tile.features) or tile.terrain}"


def _why_no_claim(position: Position, empire: int) -> str:
    try:
        lead_limits.require_may_claim(position, empire)
    except Illegal as refusal:
        return str(refusal)
    return "There is no tile that you can claim just now."
