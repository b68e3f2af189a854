"""Who is at a club night, which table each battle has, and who is waiting for a game."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import count, product

from campaign.rules import pairings
from campaign.rules.evening import Evening, Table
from campaign.rules.pairings import Pair
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.rules.target_advice import Target


@dataclass(frozen=True)
class Seating:
    """The evening as it stands."""

    present: set[int]
    declared: list[tuple[Table, Battle]]
    playing: set[int]
    """The numbers of the open battles whose players are here, and not at another table."""
    suggested: list[Table]
    left_out: tuple[int, ...]
    """The empires that want a game and have no opponent."""
    resting: set[int]
    """The empires that are here and have had the games that they asked for."""
    games: Counter[int]
    """How many games each empire has had or been promised tonight."""

    @property
    def tables(self) -> tuple[Table, ...]:
        return *(table for table, _ in self.declared), *self.suggested

    @property
    def undeclared(self) -> set[int]:
        """The empires that want a game and have no declared battle."""
        return set(self.left_out).union(*(table.leads for table in self.suggested))

    @property
    def kept(self) -> list[Pair]:
        return [table.leads for table in self.suggested if table.kept]


def current(position: Position) -> Evening:
    """The evening of this turn, which is blank until something is said about it."""
    evening = position.header.evening
    return evening if evening.turn == position.turn else Evening(position.turn)


def available(position: Position) -> set[int]:
    """The empires that have somebody to play them. Only these can count as present."""
    return {empire.id for empire in position.empires.values() if not empire.absent}


def players(battle: Battle) -> set[int]:
    return {each.empire for each in battle.attackers + battle.defenders}


def is_declared_tonight(evening: Evening, battle: Battle) -> bool:
    return battle.turn == evening.turn and battle.id >= evening.first_battle


def presumed_present(position: Position, evening: Evening) -> set[int]:
    """The empires in a battle that was declared tonight, and not called off."""
    return {
        empire
        for battle in position.battles.values()
        if is_declared_tonight(evening, battle) and battle.status is not Status.VOID
        for empire in players(battle)
    }


def who_is_here(position: Position, evening: Evening) -> set[int]:
    present = presumed_present(position, evening).difference(evening.gone).union(evening.here)
    return present & available(position)


def table_of(position: Position, evening: Evening, empire: int) -> Table | None:
    """Where an empire plays its open battle, or else the game that was last planned for it."""
    declared, planned = _declared_tables(position, evening)
    playing = (table for table, battle in reversed(declared) if battle.status is Status.OPEN)
    return next((table for table in (*playing, *planned) if empire in table.leads), None)


def free_number(tables: Iterable[Table]) -> int:
    """The lowest number that no table has."""
    taken = {table.number for table in tables}
    return next(number for number in count(1) if number not in taken)


def seating(
    position: Position,
    evening: Evening,
    fixed: Sequence[Pair] | None = None,
    passed_over: Sequence[Pair] = (),
) -> Seating:
    """Give every battle of the evening its table, and pair whoever still wants a game.

    Every planned pair stays together, unless `fixed` lists the only ones that must.
    """
    present = who_is_here(position, evening)
    declared, planned = _declared_tables(position, evening)
    playing, busy, games = set[int](), set[int](), Counter[int]()
    # A game that was arranged tonight comes before one that was carried over.
    for table, battle in sorted(declared, key=lambda d: not is_declared_tonight(evening, d[1])):
        ready = table.leads <= present
        if battle.status is Status.OPEN and ready and not table.leads & busy:
            playing.add(battle.id)
            busy |= players(battle)
        if ready or battle.status is not Status.OPEN or is_declared_tonight(evening, battle):
            games.update(_given_a_game(battle))
    resting = {each for each in present - busy if games[each] > evening.extra_games.count(each)}
    night = pairings.suggest(
        position,
        () if position.header.victors else present - busy - resting,
        [table.leads for table in planned] if fixed is None else fixed,
        passed_over,
        barred=_opponents(battle for _, battle in declared),
    )
    suggested = _suggested_tables(position, night.pairings, planned, [t for t, _ in declared])
    return Seating(present, declared, playing, suggested, night.left_out, resting, games)


def selected_target(offered: Sequence[Target], table: Table) -> Target:
    """The target that was chosen for a table, or else the best."""
    for target in offered:
        if (target.attack.tile, target.attack.planetstrike) == (table.tile, table.planetstrike):
            return target
    return offered[0]


def _declared_tables(
    position: Position, evening: Evening
) -> tuple[list[tuple[Table, Battle]], list[Table]]:
    """Each battle of the evening with its table, and the planned tables that no battle took."""
    numbers = {table.battle: table.number for table in evening.tables if table.battle}
    planned = [table for table in evening.tables if table.battle is None]
    declared: list[tuple[Table, Battle]] = []
    for battle in position.battles.values():
        settled_tonight = battle.settled == evening.turn and battle.id not in evening.settled_before
        if not (battle.status is Status.OPEN or settled_tonight or battle.id in numbers):
            continue
        table = Table(numbers.get(battle.id, 0), battle.attacker, battle.defender, battle.id)
        if not table.number:
            theirs = [each for each in planned if each.leads & table.leads]
            if theirs:
                planned.remove(theirs[0])
            taken = [*evening.tables, *(each for each, _ in declared)]
            table = table.but(number=theirs[0].number if theirs else free_number(taken))
        declared.append((table, battle))
    return declared, planned


def _suggested_tables(
    position: Position,
    suggestions: Sequence[pairings.Pairing],
    planned: Collection[Table],
    declared: Sequence[Table],
) -> list[Table]:
    """A pair that had a table keeps it, with all that was chosen for it."""
    before = {table.leads: table for table in planned}
    tables: list[Table] = []
    for pairing in sorted(suggestions, key=lambda each: each.pair not in before):
        table = before.get(pairing.pair)
        if table is None:
            table = Table(free_number([*declared, *tables]), pairing.attacker, pairing.defender)
        elif table.attacker != pairing.attacker and not pairings.can_attack(
            position, pairing.defender, pairing.attacker
        ):
            table = table.but(attacker=pairing.attacker, defender=pairing.defender)
        tables.append(table)
    return sorted(tables, key=lambda table: table.number)


def _given_a_game(battle: Battle) -> set[int]:
    """A void battle gives nobody a game, and whoever wins by forfeit still wants one."""
    if battle.status is Status.FORFEIT:
        return {empire for empire in players(battle) if battle.side_of(empire) is not battle.winner}
    return set() if battle.status is Status.VOID else players(battle)


def _opponents(battles: Iterable[Battle]) -> set[Pair]:
    return {
        frozenset((one.empire, other.empire))
        for battle in battles
        if battle.status is not Status.VOID
        for one, other in product(battle.attackers, battle.defenders)
    }
