"""One simulated campaign, from a position to its end."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from campaign import limits
from campaign.battle import Mission, Side
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.forecast.club import Club, PlayerKind
from campaign.forecast.players import Choices, Player
from campaign.play.actions import (
    Action,
    ChooseForEvent,
    EndTurn,
    FinishMoving,
    MoveArmy,
    RecordResult,
    RollFurther,
    RollMove,
    RollOnTable,
    TakeBackOrder,
    TakeBye,
)
from campaign.play.actions.sealed_orders import revealing, sealed_if_need_be
from campaign.play.actions.sealed_plan import Plan
from campaign.play.timeline import Timeline
from campaign.rules import (
    absences,
    club_night,
    counter_attacks,
    counters,
    event_choices,
    event_rolls,
    expansion,
    holdings,
    pairings,
    sealed_orders,
    victory,
    win_chance,
)
from campaign.rules.position import Position
from campaign.rules.records import Battle

Shares = dict[tuple[int, ...], float]
"""A first place, split among the teams or lone empires that tie for it."""

_PLAIN_KINDS = [kind for kind in PlayerKind if kind is not PlayerKind.MIXED]


@dataclass
class Record:
    """What happened in a simulated campaign."""

    missions: Counter[Mission] = field(default_factory=Counter)
    planetstrikes: int = 0
    on_a_border: int = 0
    """Games for a tile that neighbours the attacker, other than Planetstrikes."""
    changed_the_map: int = 0
    """Games that ended in a capture or a successful counter-attack."""
    nights_short_of_a_game: int = 0
    """Turns in which two opponents turned up and were both left without a game."""
    tiles: list[dict[int, int]] = field(default_factory=list)
    """Each empire's tiles at the end of each simulated turn."""
    leaders: list[Shares] = field(default_factory=list)
    """Who had the most tiles at the end of each simulated turn."""
    victors: Shares = field(default_factory=dict)

    @property
    def wins(self) -> dict[int, float]:
        """Each victorious empire's part of the victory. Team-mates split their team's."""
        return {each: share / len(side) for side, share in self.victors.items() for each in side}


def last_turn(position: Position) -> int:
    """The last turn that a forecast plays. Whoever leads after it counts as the winner."""
    furthest = position.turn + limits.FORECAST_TURNS - 1
    return max(position.turn, min(position.settings.last_turn, furthest))


class Simulation:
    """The same `seed` brings the same players on the same nights, whatever the rules.

    The empire `at_home` never turns up. `skills` fixes some players' skill, as log odds.
    """

    def __init__(
        self,
        start: Position,
        club: Club,
        seed: str,
        *,
        at_home: int | None = None,
        skills: Mapping[int, float] | None = None,
    ) -> None:
        self.record = Record()
        self._timeline = Timeline.starting_from(start)
        self.position = self._timeline.state
        self._club, self._at_home = club, at_home
        self._people, self._dice = Random(f"{seed} people"), Random(f"{seed} dice")
        self._players = {empire: self._new_player() for empire in start.empires}
        for empire, skill in (skills or {}).items():
            self._players[empire] = self._players[empire]._replace(skill=skill)
        self._choices = Choices(self.position, club, self._players, self._dice)

    def play(self) -> Iterator[None]:
        """Play to the end and fill in the `record`. It yields after each game and each turn."""
        position, end = self.position, last_turn(self.position)
        # Real players' sealed orders are put aside unread, so that no figure can give one away.
        while orders := sealed_orders.waiting(position):
            self._do(TakeBackOrder(orders[0].empire, orders[0].id))
        for battle in position.open_battles():
            self._fight(battle)
        while not position.header.victors and position.turn <= end:
            self._settle_events()
            yield from self._club_night()
            self._do(EndTurn())
            in_play = absences.in_play(position)
            self.record.tiles.append({e.id: holdings.tiles(position, e.id) for e in in_play})
            self.record.leaders.append(_most_tiles(position))
            yield
        self.record.victors = _shared(victory.leaders(position))

    def _new_player(self) -> Player:
        kind, best = self._people.choice(_PLAIN_KINDS), win_chance.log_odds(self._club.skill)
        if self._club.players is not PlayerKind.MIXED:
            kind = self._club.players
        return Player(kind, self._people.uniform(-best, best))

    def _settle_events(self) -> None:
        """Make the rolls that are due, and leave every choice of an event or a spoil to chance."""
        for due in event_rolls.due(self.position):
            self._do(RollOnTable(*due))
        while pending := event_choices.pending(self.position):
            first = pending[0]
            self._do((RollFurther if first.needs_further_roll else ChooseForEvent)(first.id))

    def _club_night(self) -> Iterator[None]:
        """The organiser seats those who turn up as Tonight suggests. An odd player takes a bye."""
        position = self.position
        arrivals = self._people.sample(list(position.empires), len(position.empires))
        keen = [each for each in arrivals if self._people.random() * 100 < self._club.attendance]
        able = club_night.available(position) - {self._at_home}
        here = [each for each in keen if each in able]
        if position.settings.marching:
            march = self._march_sealed if position.settings.sealed_orders else self._march
            yield from march(here)
        waiting = [each for each in here if not position.played_in(position.turn, each)]
        night = pairings.suggest(position, waiting, order=arrivals)
        self.record.nights_short_of_a_game += any(
            one < other and not absences.team_mates(position, one, other)
            for one in night.left_out
            for other in night.left_out
        )
        for pairing in sorted(night.pairings, key=lambda each: arrivals.index(each.attacker)):
            if attack := self._choices.attack(pairing):
                self._do(attack)
                self._fight(position.open_battles()[-1])
            yield
        for empire in night.left_out:
            self._try(TakeBye(empire))
        for empire in here:
            self._expand(empire)

    def _march(self, here: list[int]) -> Iterator[None]:
        """Move every army that can move. Those of a player who is not here stay put."""
        position = self.position
        while waiting := counters.still_to_move(position):
            if waiting[0] not in here:
                self._do(FinishMoving(waiting[0]))
            else:
                self._do(self._next_move(position, waiting[0], here))
                yield

    def _march_sealed(self, here: list[int]) -> Iterator[None]:
        """Each player orders their moves without seeing the others', and then all are revealed."""
        position = self.position
        for empire in here:
            while empire in counters.still_to_move(planned := Plan.of(position, empire).moved):
                self._do(sealed_if_need_be(position, self._next_move(planned, empire, here)))
                yield
        for action in revealing(position):
            self._do(action)
            yield

    def _next_move(self, seen: Position, empire: int, here: list[int]) -> RollMove | MoveArmy:
        army = self._dice.choice(counters.free_to_move(seen, empire))
        if rolled := army.march(seen.turn).unused_roll:
            return Choices(seen, self._club, self._players, self._dice).move(army, rolled, here)
        return RollMove(army.id)

    def _fight(self, battle: Battle) -> None:
        position, record = self.position, self.record
        record.missions[battle.briefing.mission] += 1
        record.planetstrikes += battle.planetstrike
        next_door = position.planet.borders(battle.tile, battle.attacker)
        record.on_a_border += next_door and not battle.planetstrike
        self._do(RecordResult(battle.id, self._winner(battle), take_anyway=False))
        battle = position.battles[battle.id]
        earned = battle.defender and battle in counter_attacks.owed(position, battle.defender)
        if earned and (counter_attack := self._choices.counter_attack(battle)):
            self._do(counter_attack)
        answer = position.battles[battle.id].counter_attack
        record.changed_the_map += battle.captured or bool(answer and answer.roll.success)

    def _winner(self, battle: Battle) -> Side | None:
        if self._dice.random() * 100 < self._club.draws:
            return None
        skill = self._players[battle.attacker].skill
        skill -= self._players[battle.defender].skill if battle.defender else 0
        rules, edges = self.position.rules, self._club.edges
        chance = win_chance.of_attacker(battle.briefing, rules, edges, skill)
        return Side.ATTACKER if self._dice.random() < chance else Side.DEFENDER

    def _expand(self, empire: int) -> None:
        try:
            times = expansion.require_earned(self.position, empire)
        except Illegal:
            return
        for _ in range(times):
            if action := self._choices.expansion(empire):
                self._try(action)

    def _try(self, action: Action) -> None:
        with suppress(Illegal):
            self._do(action)

    def _do(self, action: Action) -> None:
        self._timeline.play(action, Roller(rng=self._dice))


def _most_tiles(position: Position) -> Shares:
    """The lead, shared among all who have the most tiles."""
    rows = victory.contenders(position)
    return _shared([row for row in rows if row.tiles == rows[0].tiles])


def _shared(rows: list[victory.Contender]) -> Shares:
    return {row.empires: 1 / len(rows) for row in rows}
