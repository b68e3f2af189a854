from xml.etree import ElementTree

from campaign.planet import Hex, Planet
from campaign.planet.generation.generator import generate
from campaign.planet.generation.options import MapOptions
from campaign.rules.empire import Empire, default_colour
from ui.views import emblems
from ui.views.map_scene import NO_MARKS, Front, Marks, Scene
from ui.web.map_svg import svg
from ui.web.map_svg.marks import arrow


def links(drawing):
    return sorted(each.get("href") for each in ElementTree.fromstring(drawing).iter("a"))


def test_three_hundred_linked_tiles_and_sixteen_names_fit_a_phone():
    planet = Planet(generate(MapOptions(16, seed=3, tiles_each=19)))
    empires = {
        n + 1: Empire(n + 1, f"Host {n}", "Orks", default_colour(n), emblem=emblems.NAMES[n])
        for n in range(16)
    }
    drawing = svg(Scene(planet, empires), NO_MARKS, link="tile/")
    assert len(planet) >= 300
    assert len(drawing.encode()) < 60_000
    assert links(drawing) == sorted(f"tile/{t.hex}" for t in planet.values() if not t.is_water)
    root = ElementTree.fromstring(drawing)
    names = root.find(".//*[@class='map-names']")
    assert {" ".join(each.itertext()) for each in names} == {f"Host {n}" for n in range(16)}
    pixels_a_unit = 360 / float(root.get("viewBox").split()[2])
    assert min(float(each.get("font-size")) for each in names) * pixels_a_unit >= 9.5


def test_a_very_large_map_links_only_its_lit_tiles(make_scene):
    drawing = svg(make_scene(columns=40, rows=40), NO_MARKS, lit=[Hex.parse("D2")], link="tile/")
    assert links(drawing) == ["tile/D2"]
    assert len(drawing.encode()) < 20_000


def test_a_name_and_a_colour_stay_text(make_scene):
    scene = make_scene()
    scene.empires[1] = Empire(1, '<b a="&">', "Orks", '" style="fill:red')
    root = ElementTree.fromstring(svg(scene, NO_MARKS, link="tile/"))
    assert '<b a="&">' in [" ".join(each.itertext()) for each in root.iter("g")]
    assert not [each for each in root.iter() if each.tag in ("b", "style") or each.get("style")]


def test_an_arrow_passes_under_a_changed_tiles_label(make_scene):
    scene, front = make_scene(), Front(Hex.parse("A1"), Hex.parse("A3"), "#ff0000", "1", True)
    drawing = svg(scene, Marks(fronts=(front,), changes={Hex.parse("A2"): "Built"}))
    assert drawing.index(arrow(scene.planet.layout, front)) < drawing.index("Built")
