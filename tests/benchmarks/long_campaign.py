"""A campaign of 10,000 tiles and 50,000 events. It is played in memory, and written once."""

from itertools import cycle
from random import Random

from campaign import demo
from campaign.dice import Roller
from campaign.document import Document
from campaign.play import actions
from campaign.play.timeline import Timeline
from campaign.storage.journal import Journal
from tests.benchmarks import planets
from tests.benchmarks.season import season

SIDE, EVENTS = 100, 50_000


def write(path):
    timeline, chance = Timeline(), Random(1)
    events = 0
    for action in _story(timeline.state, chance):
        events += len(timeline.play(action, Roller(rng=chance)).events)
        if events >= EVENTS and isinstance(action, actions.EndTurn):
            break
    Journal.create(path, timeline.entries)


def _story(position, chance):
    """The empires start with two thirds of the land, and with the demo's army lists."""
    setup = planets.setup(SIDE, SIDE)
    tiles = tuple(tile if chance.randrange(3) else tile.but(owner=None) for tile in setup.tiles)
    yield actions.FoundCampaign("The long war", setup.but(tiles=tiles))
    armies = cycle(Document(demo.FILE).position.armies.values())
    for empire, army in zip(position.empires, armies, strict=False):
        yield actions.ListArmy(empire, tuple(unit.listing for unit in army.units), army.name)
    yield from season(position, chance)
