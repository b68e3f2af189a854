"""What an empire's own link shows of its armies' moves and its sealed orders."""

from campaign.planet import Hex
from campaign.rules import attacks
from campaign.rules.position import Position
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene
from ui.views.marching import OwnOrders
from ui.web import map_svg


def move_page(position: Position, empire: int) -> dict[str, object]:
    """The map shows the empire's armies where its own sealed orders will put them."""
    own = OwnOrders.of(position, empire)
    army, scene = own.rolled, Scene.of(own.plan.moved)
    on_foot = sorted(army.reach.on_foot) if army and army.reach else []
    marks = Marks(army.tile if army else None, empire, fronts=map_selection.open_fronts(position))
    return {
        "own": own,
        "map": map_svg.svg(scene, marks, lit=on_foot, link="tile/"),
        "key": scene.key,
        "destinations": {place: _destination(position, place) for place in on_foot},
        "attacks": any(attacks.targets(own.plan.at_war, empire)),
    }


def _destination(position: Position, place: Hex) -> str:
    tile = position.planet[place]
    return f"{tile.title} · {map_selection.tile_facts(position, tile)}"
