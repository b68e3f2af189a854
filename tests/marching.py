"""A small campaign in which armies march, set up from a few lines of text."""

from campaign.play import actions, events
from campaign.play.timeline import EntryKind
from campaign.rules import counters, movement
from tests.positions import OWNERS, Game, at


class MarchingGame(Game):
    """`armies` says where each empire's counters stand, as in ``red A1 A1; blue A9``."""

    def __init__(self, text, armies="", **settings):
        usual = {"armies_per_empire": 1, "expansion_needs_battle": False}
        super().__init__(text, marching=True, **usual | settings)
        for owner, *places in filter(None, map(str.split, armies.split(";"))):
            for number, place in enumerate(places, 1):
                if self.army(OWNERS[owner], number).tile != at(place):
                    self.do(actions.PlaceArmy(self.army(OWNERS[owner], number).id, at(place)))

    def army(self, empire, number=1):
        return counters.of_empire(self.position, empire)[number - 1]

    def places(self, empire):
        return " ".join(str(each.tile) for each in counters.of_empire(self.position, empire))

    def roll(self, empire, number=1, dice=(3, 6)):
        """Roll a move, and return its reach."""
        self.do(actions.RollMove(self.army(empire, number).id), dice)
        army = self.army(empire, number)
        return movement.reach(self.position, army, army.last_march.rolls[-1])

    def move(self, empire, reference, number=1, dice=(3, 6), **options):
        self.roll(empire, number, dice)
        return self.do(actions.MoveArmy(self.army(empire, number).id, at(reference), **options))

    def end_movement(self):
        self.do(actions.EndMovement())

    def happen(self, *happened: events.Event):
        """Apply events, as a random event would."""
        entry = self.timeline.next_entry(EntryKind.DO, "Something happens")
        self.timeline.apply(entry.but(events=happened))


def references(places):
    return " ".join(map(str, sorted(places)))
