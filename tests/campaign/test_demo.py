from campaign import demo
from campaign.demo import turns
from tests.positions import BUILDINGS, SITES


def test_the_demo_has_something_of_everything(tmp_path):
    position = demo.fresh_copy(tmp_path).position
    owned = [tile for tile in position.planet.values() if tile.owner]
    assert {feature for tile in owned for feature in tile.features} == {*BUILDINGS, *SITES}
    assert any(unit.skills for army in position.armies.values() for unit in army.units)
    assert position.open_battles()
    assert position.turn > 2


def test_a_copy_is_reused_only_until_it_is_played_in(tmp_path):
    first = demo.fresh_copy(tmp_path)
    assert demo.fresh_copy(tmp_path).path == first.path
    first.undo()
    played = first.path.read_bytes()
    assert demo.fresh_copy(tmp_path).path != first.path
    assert first.path.read_bytes() == played


def test_the_file_that_ships_is_what_the_real_actions_make(tmp_path):
    shipped = demo.fresh_copy(tmp_path).timeline.state
    assert shipped.snapshot() == turns.play().state.snapshot(), "run: python -m campaign.demo"
