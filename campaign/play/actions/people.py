"""Players who join, change their empire, go away or withdraw. No empire is ever deleted."""

from collections.abc import Iterator

from campaign import names
from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex, Tile
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import checked_empires, checked_tiles
from campaign.rules import absences, late_joiners
from campaign.rules.empire import Empire
from campaign.rules.position import Position


class Join(Action, frozen=True, tag="join"):
    """Add an empire, with any tiles that the organiser gives it. Its id is assigned here."""

    empire: Empire
    tiles: tuple[Hex, ...] = ()
    buildings: tuple[tuple[Hex, str], ...] = ()
    """These are put up on its tiles as it joins, and so are `spaceports`."""
    spaceports: tuple[Hex, ...] = ()

    def starting_tiles(self, position: Position) -> list[Tile]:
        """The newcomer's tiles, as they would be once it has joined."""
        buildings, port = dict(self.buildings), late_joiners.spaceport(position)
        if elsewhere := sorted({*buildings, *self.spaceports}.difference(self.tiles)):
            raise Illegal(f"A newcomer builds only on its tiles, not {names.listed(elsewhere)}.")
        return [
            tile.but(
                owner=position.empires.next_id,
                site=tile.site or (port if tile.hex in self.spaceports else None),
                building=buildings.get(tile.hex, tile.building),
            )
            for tile in map(position.tile, sorted(set(self.tiles)))
        ]

    def run(self, position: Position, roller: Roller) -> Outcome:
        empire = _checked_against_others(position, self.empire.but(id=position.empires.next_id))
        tiles = self.starting_tiles(position)
        for tile in tiles:
            if tile.is_water:
                raise Illegal(f"{tile.hex} is water, which is never owned.")
        title = f"{empire.name} joins, with {names.listed(t.hex for t in tiles) or 'no tiles'}"
        happened: list[events.AnyEvent] = [events.EmpireSet(empire)]
        happened += [events.TileTaken(tile.hex, empire.id) for tile in tiles]
        if built := [tile for tile in tiles if tile.features != position.planet[tile.hex].features]:
            happened.append(events.TilesSet(checked_tiles(built, {empire.id}, position.rules)))
            title += f", and builds on {names.listed(tile.hex for tile in built)}"
        return Outcome(title, happened)


class EditEmpire(Action, frozen=True, tag="edit-empire"):
    """Rename an empire, change its race, looks or team, or hand it to another player.

    Opponents who become team-mates have their open battles voided.
    """

    empire: Empire

    def run(self, position: Position, roller: Roller) -> Outcome:
        old = position.empire(self.empire.id)
        kept = self.empire.but(
            away_since=old.away_since, stand_in=old.stand_in, withdrawn=old.withdrawn
        )
        new = _checked_against_others(position, kept)
        if new == old:
            raise Invalid(f"That leaves {old.name} as it is.")
        void = [
            battle.id
            for battle in position.open_battles()
            if (side := battle.side_of(new.id))
            and any(
                new.is_team_mate(position.empires[p.empire])
                for p in battle.participants(side.other)
            )
        ]
        title = f"{old.name} {names.listed(_changes(old, new))}{_voided_phrase(void)}"
        return Outcome(title, [events.EmpireSet(new), *map(events.BattleVoided, void)])


class MarkAway(Action, frozen=True, tag="mark-away"):
    empire: int
    away: bool = True
    stand_in: str = ""
    """Who plays the empire meanwhile, if anyone does."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        old = absences.require_not_withdrawn(position, self.empire)
        stand_in = (
            names.checked(self.stand_in, "A stand-in's name", required=False) if self.away else ""
        )
        new = old.but(
            away_since=(old.away_since or position.turn) if self.away else None, stand_in=stand_in
        )
        if new == old:
            raise Invalid(f"That leaves {old.name} as it is.")
        played = f", and {stand_in} stands in" if stand_in else ""
        title = f"{old.name} is {'away' if self.away else 'back'}{played}"
        return Outcome(title, [events.EmpireSet(new)])


class Withdraw(Action, frozen=True, tag="withdraw"):
    """An empire leaves the campaign.

    Its tiles pass to `heir` or to nobody, and the open battles that it leads become void.
    """

    empire: int
    heir: int | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        empire = absences.require_not_withdrawn(position, self.empire)
        if self.heir is not None and absences.require_not_withdrawn(position, self.heir) == empire:
            raise Illegal("An empire cannot leave its tiles to itself.")
        fighting = [battle for battle in position.open_battles() if battle.side_of(empire.id)]
        void = [battle.id for battle in fighting if empire.id in map(battle.lead, Side)]
        places = sorted(position.planet.territory(empire.id))
        heir = "nobody" if self.heir is None else position.name_of(self.heir)
        return Outcome(
            f"{empire.name} withdraws, leaving {names.counted(len(places), 'tile')} to {heir}"
            f"{_voided_phrase(void)}",
            [
                *map(events.BattleVoided, void),
                *(events.AllySet(b.id, empire.id, None) for b in fighting if b.id not in void),
                events.TilesSet(tuple(position.planet[at].but(owner=self.heir) for at in places)),
                events.EmpireSet(empire.but(withdrawn=True, away_since=None, stand_in="")),
            ],
        )


def _checked_against_others(position: Position, empire: Empire) -> Empire:
    """Check an empire against the others, and spell its team's name as its team-mates do."""
    others = [other for other in position.empires.values() if other.id != empire.id]
    if position.rules.row(empire.race).name != empire.race:
        raise Invalid(f'The rules have no race called "{empire.race[:60]}".')
    *_, empire = checked_empires((*others, empire))
    return empire.but(team=next((o.team for o in others if empire.is_team_mate(o)), empire.team))


def _changes(old: Empire, new: Empire) -> Iterator[str]:
    if new.name != old.name:
        yield f"is renamed {new.name}"
    if new.player != old.player:
        yield f"is handed to {new.player}" if new.player else "no longer has a named player"
    if (new.race, new.faction) != (old.race, old.faction):
        yield f"becomes {new.faction or new.race}"
    if new.team != old.team:
        yield f"joins the team {new.team}" if new.team else f"leaves the team {old.team}"
    if (new.colour, new.emblem) != (old.colour, old.emblem):
        yield "changes its colours"


def _voided_phrase(numbers: list[int]) -> str:
    return f", which voids battle {names.listed(numbers)}" if numbers else ""
