from campaign.planet import Layout, Planet
from campaign.rules import capture
from tests.positions import Game, at, tiles


def named(borders):
    return [f"{one}-{other}" for one, other in borders]


def test_borders_follow_tiles_and_the_layout():
    planet = Planet(tiles("A1; A2; B1"))
    assert named(planet.borders_of(planet)) == ["A1-A2", "A1-B1", "A2-B1"]
    planet.lay_out(Layout.FLAT_SHIFTED)
    assert named(planet.borders_of(planet)) == ["A1-A2", "A1-B1"]
    assert planet.put(at("A1"), None) == tiles("A1")[0]
    assert planet.borders_of([*planet, at("A1")]) == []


def test_fronts_lie_only_between_two_empires():
    planet = Planet(tiles("A1 red; A2 red; A3 blue; A4; A5 green; A6 red; A8 blue"))
    assert named(planet.fronts(planet)) == ["A2-A3", "A5-A6"]
    assert named(planet.fronts([at("A3")])) == ["A2-A3"]


def test_a_hole_splits_a_group_of_tiles():
    planet = Planet(tiles("A1; A2; A4"))
    assert planet.is_split(list(planet))
    assert not planet.is_split([at("A1"), at("A2")])
    assert not planet.is_split([])


def test_shield_cover_is_a_generators_tile_and_its_owners_tiles_beside_it():
    game = Game("A1 blue; A2 red shield; A3 red; A4 red; A6 shield; A7 red")
    cover = capture.shield_cover(game.timeline.state)
    generators = {str(place): [str(s.generator) for s in found] for place, found in cover.items()}
    assert generators == {"A2": ["A2"], "A3": ["A2"]}
