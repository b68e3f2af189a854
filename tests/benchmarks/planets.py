"""Campaigns to measure, founded as any other is."""

from random import Random

from campaign.document import Document
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.rules.ruleset import Ruleset
from tests.positions import BUILDINGS, SITES


def found(path, columns, rows):
    return Document.create(path, FoundCampaign("Benchmark", setup(columns, rows)))


def setup(columns, rows):
    """A block of pointy tiles. A dozen empires hold the land, and build on a third of it."""
    rules, chance = Ruleset.standard(), Random(1)
    empires = [rules.new_empire(n + 1, f"Empire {chr(65 + n)}", "Orks")[0] for n in range(12)]
    patches = {}
    tiles = []
    for column in range(columns):
        for row in range(rows):
            patch = ((column + chance.randrange(2)) // 5, (row + chance.randrange(2)) // 5)
            terrain = patches.setdefault(patch, chance.choice(list(Terrain)))
            owner = 1 + column * 4 // columns + 4 * (row * 3 // rows)
            tile = Tile(Hex(column, row + 1), terrain)
            tiles.append(tile if tile.is_water else _settled(tile.but(owner=owner), chance))
    return Setup(tuple(tiles), tuple(empires), Layout.POINTY)


def _settled(tile, chance):
    luck = chance.random()
    if luck < 0.05:
        return tile.but(site=chance.choice(SITES), name=f"Port {tile.hex}")
    return tile.but(building=chance.choice(BUILDINGS)) if luck < 0.33 else tile
