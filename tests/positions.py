"""Small campaigns for tests, set up from a few lines of text.

    game = Game("A1 red power; A2 blue shield; A3; B1 water", blue="Necrons", long_range=False)

Tiles are parted by semicolons or lines. Each is a reference and then any of an owner, a site, a
building and a terrain. In the usual layout A1, A2, A3... form a chain of neighbours.
"""

import random
import re

from campaign.armies import Listing
from campaign.battle import Side
from campaign.dice import Roller
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.play import actions
from campaign.play.setup import Setup
from campaign.play.timeline import Timeline
from campaign.rules.ruleset import Ruleset

RED, BLUE, GREEN = 1, 2, 3
OWNERS = {"red": RED, "blue": BLUE, "green": GREEN}
SITES = ("spaceport", "hive city")
BUILDINGS = ("power station", "shield generator", "manufactorum", "command bastion")
KINDS = Ruleset.standard().place_kinds

_WORDS = {
    **{word: {"owner": owner} for word, owner in OWNERS.items()},
    **{terrain.name.lower(): {"terrain": terrain} for terrain in Terrain},
    "hive": {"site": "hive city"},
    "spaceport": {"site": "spaceport"},
    "power": {"building": "power station"},
    "shield": {"building": "shield generator"},
    "manufactorum": {"building": "manufactorum"},
    "bastion": {"building": "command bastion"},
}

at = Hex.parse


def tiles(text):
    found = []
    for reference, *words in filter(None, map(str.split, re.split(r"[;\n]", text))):
        fields = {field: value for word in words for field, value in _WORDS[word].items()}
        found.append(Tile(at(reference), **fields))
    return tuple(found)


def column(letter, number, words):
    """The text for `number` like tiles down a column, to be added to the rest of a map."""
    return "".join(f"; {letter}{row + 1} {words}" for row in range(number))


def units(*names):
    return tuple(map(Listing, names))


def founding(text, *, red="Orks", blue="Orks", green="Orks", layout=Layout.FLAT, **settings):
    """The action that starts a campaign of Red, Blue and Green, for a `Game` or a `Document`."""
    rules = Ruleset.standard()
    rules = rules.but(settings=rules.settings.but(**settings))
    empires = tuple(
        rules.new_empire(owner, name.title(), race)[0]
        for (name, owner), race in zip(OWNERS.items(), (red, blue, green), strict=True)
    )
    return actions.FoundCampaign("Test campaign", Setup(tiles(text), empires, layout), rules)


class Game:
    """A campaign in memory, played through the real actions with seeded or given dice."""

    def __init__(self, text, **options):
        self.timeline = Timeline()
        self.position = self.timeline.state
        self._rng = random.Random(0)
        self.do(founding(text, **options))

    def do(self, action, dice=None):
        return self.timeline.play(action, Roller(dice, self._rng))

    def undo(self):
        self.timeline.apply(self.timeline.draft_undo())

    def attack(self, attacker, reference, dice=None, **options):
        """Declare an attack, and return its battle."""
        self.do(actions.DeclareAttack(attacker, at(reference), **options), dice)
        return self.position.open_battle_at(at(reference))

    def result(self, battle, winner=Side.ATTACKER, dice=None, **options):
        """Record a result, and return the battle as it then is."""
        self.do(actions.RecordResult(battle.id, winner, **options), dice)
        return self.position.battle(battle.id)

    def fight(self, attacker, reference, winner=None, dice=None, **options):
        """Declare and play a battle: a draw, unless there is a `winner`."""
        return self.result(self.attack(attacker, reference), winner, dice, **options)

    def edit(self, text, **options):
        """Replace tiles as the organiser."""
        self.do(actions.EditTiles(tiles(text), **options))

    def change(self, **settings):
        self.do(actions.ChangeSettings(self.position.settings.but(**settings)))

    def end_turn(self, **options):
        self.do(actions.EndTurn(**options))

    def owner(self, reference):
        return self.position.tile(at(reference)).owner
