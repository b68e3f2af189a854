"""The steps that keep each detachment's record: orders, blast markers, losses and honours."""

from fractions import Fraction

from campaign import names
from campaign.armies import Listing, Unit, engines
from campaign.armies.engines import Engines
from campaign.armies.formation import Use
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    Place,
    TurnAction,
    detachment,
    has_just_teleported,
    has_landed,
    on_table,
    require_option,
    rules_of,
    unused_key,
    with_detachment,
)
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import EpicRules, Option
from campaign.battle.side import Side
from campaign.dice import Dice, Roller, odds
from campaign.errors import Illegal, Invalid

MOST_BLAST_MARKERS = 999


class AddDetachment(EpicStep, frozen=True, tag="e40k-add"):
    """Add a detachment for this battle only, so that a game needs no army list."""

    side: Side
    name: str
    points: int
    size: int = 1

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        listing = Listing(self.name, self.points, self.size).checked()
        if self.points < 0 or self.size < 1:
            raise Invalid("A detachment has at least one unit, and costs 0 points or more.")
        key = unused_key(briefing, game, self.side)
        added = Detachment(self.side, key, Unit(key, listing.name, self.points, self.size))
        return f"{briefing.force(self.side).name} added {added.name}", with_detachment(game, added)


class DetachmentStep(EpicStep, frozen=True):
    """A step that changes one detachment and nothing else."""

    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        title, changed = self.change(detachment(briefing, game, self.side, self.key))
        return title, with_detachment(game, changed)

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        raise NotImplementedError


class GiveOrder(DetachmentStep, frozen=True, tag="e40k-order"):
    order: Order | None

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        found = detachment(briefing, game, self.side, self.key)
        if self.order is not Order.SPECIAL and has_just_teleported(game, found):
            raise Illegal(f"{found.name} teleported, and takes ordinary orders from the next turn.")
        return super().play(briefing, game, roller)

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        if self.order is not Order.OVERWATCH:
            found = found.without(TurnAction.HOLDING)
        title = f"{found.name}: {self.order or 'no'} orders"
        return title, found.but(order=self.order)


class CountBlastMarkers(DetachmentStep, frozen=True, tag="e40k-blast-markers"):
    count: int

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        if not 0 <= self.count <= MOST_BLAST_MARKERS:
            raise Invalid(f"A detachment has from 0 to {MOST_BLAST_MARKERS} blast markers.")
        title = f"{found.name}: {names.counted(self.count, 'blast marker')}"
        return title, found.but(blast_markers=self.count)


class CountLosses(DetachmentStep, frozen=True, tag="e40k-losses"):
    count: int

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        whole = found.full_strength
        if not 0 <= self.count <= whole:
            raise Invalid(f"{found.name} can lose at most {names.counted(whole, 'unit')}.")
        left = found.losing(self.count - found.losses)
        if left.place is Place.DESTROYED:
            return f"{found.name}: destroyed", left
        return f"{found.name} lost {self.count} of {names.counted(whole, 'unit')}", left


class MarkEngines(DetachmentStep, frozen=True, tag="e40k-engines"):
    """Say which of a detachment's war engines are lost, and which carry its upgrades."""

    engines: Engines

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        marked = self.engines.checked(found.unit)
        count = marked.count_after(found.engines, found.losses)
        if marked.lost == found.engines.lost:
            title = f"{found.name}: its upgrades are placed on its engines"
        else:
            lost = engines.called(marked.lost) if marked.lost else "no engine"
            title = f"{found.name} lost {lost}"
        return title, found.but(engines=marked).losing(count - found.losses)


class PutDetachment(DetachmentStep, frozen=True, tag="e40k-place"):
    place: Place

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if self.place is Place.EVACUATED:
            require_option(game, Option.EVAC)
        found = detachment(briefing, game, self.side, self.key)
        if self.place is Place.LEFT and has_landed(game, found):
            raise Illegal("Gargoyles that have landed leave only by Evac.")
        airlift = game.operations.airlift(self.side, self.key)
        if airlift.units and self.place is Place.TABLE:
            emptied = airlift.but(units=0, ready=False)
            game = game.but(operations=game.operations.with_airlift(emptied))
        return super().play(briefing, game, roller)

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        losses = found.losses
        if self.place is not Place.DESTROYED:
            losses = min(losses, max(0, found.full_strength - 1))
        moved = found.but(place=self.place, losses=losses, engines=found.engines.within(losses))
        return f"{found.name}: {self.place}", moved


class TickUse(DetachmentStep, frozen=True, tag="e40k-tick"):
    """Mark one copy of a once-a-turn or once-a-battle honour or ability as used, or as not."""

    index: int
    used: bool = True

    def change(self, found: Detachment) -> tuple[str, Detachment]:
        upgrades = found.formation.upgrades
        if not 0 <= self.index < len(upgrades) or upgrades[self.index].use is Use.ALWAYS:
            raise Invalid(f"There is no such honour for {found.name} to use.")
        upgrade = upgrades[self.index]
        if self.used and self.index in found.ticked:
            raise Illegal(f"{upgrade.name} is used {upgrade.use}.")
        title = f"{found.name} {'used' if self.used else 'did not use'} {upgrade.name}"
        ticked = {*found.ticked, self.index} if self.used else {*found.ticked} - {self.index}
        return title, found.but(ticked=tuple(sorted(ticked)))


def shedding_dice(rules: EpicRules) -> str:
    return str(Dice(1, 6, -rules.shedding_penalty))


def chance_to_shed_all(rules: EpicRules, blast_markers: int) -> Fraction:
    return odds.at_least(blast_markers, shedding_dice(rules))


def shedding_tool(found: Detachment) -> str:
    """The name under which a detachment's last roll to shed blast markers is kept."""
    return f"shed {found.side} {found.key}"


class ShedBlastMarkers(EpicStep, frozen=True, tag="e40k-shed"):
    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        found = on_table(briefing, game, self.side, self.key)
        if TurnAction.SHED in found.deeds:
            raise Illegal(f"Blast markers are shed once a turn, and {found.name} rolled already.")
        if not found.blast_markers:
            raise Illegal(f"There are no blast markers to shed on {found.name}.")
        roll = roller.roll(shedding_dice(rules_of(briefing)), "Blast markers shed")
        shed = max(0, min(roll.total, found.blast_markers))
        answer = f"{found.name} shed {names.counted(shed, 'blast marker')}"
        left = found.but(blast_markers=found.blast_markers - shed).having(TurnAction.SHED)
        line = f"{roll.expression} gives {roll.total}, leaving {left.blast_markers}."
        working = Working(shedding_tool(found), answer, (line,), (roll,))
        return answer, with_detachment(game, left).but(working=working)
