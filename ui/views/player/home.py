"""An empire at a glance, and all that its player can do now."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.rules import club_night, victory
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import people, targets
from ui.views.empire_holdings import Holdings, empire_holdings
from ui.views.map_selection import MapMode
from ui.views.player.battle import PlayerBattle
from ui.views.player.owed import OwedForms
from ui.views.punctuation import dotted
from ui.views.table_results import Events, ShownResult
from ui.views.tonight_tables import player_and_empire


@dataclass(frozen=True)
class Attendance:
    here: bool
    sentence: str

    @classmethod
    def of(cls, position: Position, empire: int) -> Self | None:
        """None for an empire that cannot play tonight."""
        if position.header.victors or empire not in club_night.available(position):
            return None
        evening = club_night.current(position)
        if empire not in (here := club_night.who_is_here(position, evening)):
            return cls(False, "Say that you are here, and Hexfront finds you an opponent.")
        table = club_night.table_of(position, evening, empire)
        if table is None or not table.leads <= here:
            suggested = club_night.seating(position, evening).suggested
            table = next((each for each in suggested if empire in each.leads), table)
        if table is None:
            return cls(True, "You are here, and have no game waiting.")
        other = next(iter(table.leads - {empire}), None)
        opponent = "a garrison" if other is None else player_and_empire(position.empires[other])
        role = "attacking" if table.attacker == empire else "defending against"
        return cls(True, f"You are at table {table.number}, {role} {opponent}.")


@dataclass(frozen=True)
class PlayerHome:
    empire: Empire
    about: str
    place: str
    """Such as ``2nd of 6``."""
    attacks: str
    """How many attacks are left, or else why there can be none."""
    may_attack: bool
    attendance: Attendance | None
    battles: tuple[PlayerBattle, ...]
    """Its open battles."""
    owed: OwedForms
    holdings: Holdings
    events: tuple[ShownResult, ...]
    """Its events and spoils, but for those that it has yet to choose for."""

    @classmethod
    def of(cls, position: Position, empire: int, planned: Position | None = None) -> Self:
        """Its attacks are counted in `planned`, which allows for its sealed orders."""
        planned = planned or position
        own, standings = position.empires[empire], victory.standings(position)
        place = next(each.place for each in standings if each.empire.id == empire)
        obstacle = targets.obstacle(planned, empire, MapMode.GROUND)
        owed, events = OwedForms.of(position, empire), Events.of(position).of_empire(empire).results
        return cls(
            own,
            dotted(people.race(own), own.played_by, own.team, people.absence(own)),
            f"{names.ordinal(place)} of {len(standings)}",
            obstacle or f"You have {targets.attacks_left(planned, empire)}.",
            not obstacle,
            Attendance.of(position, empire),
            tuple(
                PlayerBattle.of(position, empire, battle.id)
                for battle in position.open_battles()
                if battle.side_of(empire)
            ),
            owed,
            empire_holdings(position, empire),
            tuple(each for each in events if each not in owed.choices),
        )
