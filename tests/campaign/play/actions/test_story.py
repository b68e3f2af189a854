import pytest

from campaign import limits
from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Forbidden, Illegal, Invalid
from campaign.play import actions
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from campaign.play.past_positions import Past
from campaign.rules.story import INTRODUCTION, Topic
from tests.photos import adding
from tests.positions import BLUE, GREEN, RED, Game


@pytest.fixture
def game():
    game = Game("A1 red; A2 blue; A3 blue; A4 green")
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    return game


def texts(game):
    return {each.topic: each.text for each in game.position.passages.values()}


def test_each_author_has_one_report_which_can_be_rewritten_and_removed(game):
    red, blue = Topic(battle=1, author=RED), Topic(battle=1, author=BLUE)
    for topic, text in ((red, "We won."), (blue, "A feint."), (red, "We won\r\n\r\nwell. ")):
        game.do(actions.WritePassage(topic, text))
    assert texts(game) == {red: "We won\n\nwell.", blue: "A feint."}
    game.do(actions.WritePassage(blue, " \n"))
    assert list(texts(game)) == [red]
    game.undo()
    assert texts(game)[blue] == "A feint."


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (actions.WritePassage(Topic(turn=2), "Soon"), Invalid, "There is no turn 2"),
        (actions.WritePassage(Topic(battle=2), "Soon"), Invalid, "There is no battle 2"),
        (actions.WritePassage(Topic(author=RED), "Mine"), Invalid, "is the introduction"),
        (actions.WritePassage(Topic(battle=1, author=GREEN), "Ha"), Forbidden, "not in battle 1"),
        (actions.WritePassage(INTRODUCTION, "x" * 20_001), Invalid, "the limit is 20,000"),
        (actions.WritePassage(INTRODUCTION, " "), Invalid, "Write something"),
        (adding(1, "red", author=GREEN), Forbidden, "not in battle 1"),
        (adding(1, "red", caption="x" * 201), Invalid, "the limit is 200"),
        (adding(1), Invalid, "Choose a photo"),
        (actions.RemovePhoto(1), Invalid, "There is no photo 1"),
    ],
)
def test_refusals(game, action, error, cause):
    with pytest.raises(error, match=cause):
        game.do(action)


def test_a_photo_is_in_a_battle_once(game):
    game.do(adding(1, "red"))
    with pytest.raises(Illegal, match="has that photo already"):
        game.do(adding(1, "red"))
    game.do(adding(1, "red", "lime", "lime"))
    assert len(game.position.photos) == 2


def test_the_limits_on_photos(game, monkeypatch):
    game.do(adding(1, *((10 * shade, 0, 0) for shade in range(20))))
    with pytest.raises(Invalid, match="21 photos of battle 1; the limit is 20"):
        game.do(adding(1, "lime"))
    game.do(actions.RemovePhoto(1))
    monkeypatch.setattr(limits, "PHOTOS", 20)
    with pytest.raises(Invalid, match="at most 20 photos"):
        game.do(adding(1, "lime"))


def test_a_correction_keeps_the_story_of_every_battle_that_stands(game):
    game.do(actions.EndTurn())
    game.fight(BLUE, "A2")  # Blue could not have attacked a tile that it had held.
    for battle in (1, 2):
        game.do(actions.WritePassage(Topic(battle=battle), f"Report {battle}"))
        game.do(adding(battle, "red"))
    timeline, wanted = game.timeline, Correction(1, Side.DEFENDER, keep_the_rest=False)
    timeline.apply(correction.draft(timeline, wanted, Roller()))
    assert texts(game) == {Topic(battle=1): "Report 1"}
    assert [photo.battle for photo in timeline.state.photos.values()] == [1]
    timeline.apply(timeline.draft_undo())
    assert (len(texts(game)), len(timeline.state.photos)) == (2, 2)


def test_the_story_goes_on_after_the_end_and_is_no_moment_on_the_map(game):
    game.do(actions.EndCampaign())
    moments = Past(game.timeline).moments
    game.do(actions.WritePassage(Topic(turn=1), "Peace."))
    game.do(adding(1, "red"))
    assert Past(game.timeline).moments == moments
