import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.play import actions
from campaign.play.corrections import correction
from campaign.progress import Cancelled
from campaign.rules.empire import Empire
from tests.positions import BLUE, RED, Game, at
from ui.views.news import News
from ui.views.news_text import chat_messages

MAP = "A1 red; A2 blue; A3 blue; A4 blue; A5; A6; A7"


@pytest.fixture
def game():
    """Red took A2 in turn 1 and A3 in turn 2. It is turn 3."""
    game = Game(MAP)
    for tile in ("A2", "A3"):
        game.fight(RED, tile, Side.ATTACKER, [6, 6])
        game.end_turn()
    return game


def test_an_earlier_turn_is_told_as_it_ended(game):
    news = News.of(game.timeline, 1)
    assert [each.sentence for each in news.changes] == ["Red took A2 from Blue"]
    tiles = {row.empire.name: row.tiles for row in news.standings.rows}
    assert tiles == {"Red": 2, "Blue": 2, "Green": 0}
    assert [result.number for result in news.latest_results] == [1]
    assert (news.scene.planet[at("A3")].owner, game.owner("A3")) == (BLUE, RED)


@pytest.mark.parametrize("turn", [0, 4])
def test_a_turn_that_was_never_played_is_refused(game, turn):
    with pytest.raises(Invalid, match="has reached turn 3"):
        News.of(game.timeline, turn)


def test_gathering_the_news_can_be_cancelled(game):
    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        News.of(game.timeline, progress=cancel)


def test_the_news_says_that_a_result_was_corrected(game):
    wanted = correction.Correction(2, Side.DEFENDER, keep_the_rest=True)
    game.timeline.apply(correction.draft(game.timeline, wanted, Roller()))
    news = News.of(game.timeline)
    assert news.corrections == ("Battle 2 was corrected: Blue won and held the tile",)
    assert news.latest_results[0].details[-1] == "This result was corrected in turn 3."
    assert News.of(game.timeline, 1).corrections == ()


def test_the_chat_text_tells_of_a_correction_to_an_earlier_turn_once(game):
    wanted = correction.Correction(1, Side.DEFENDER, keep_the_rest=True)
    game.timeline.apply(correction.draft(game.timeline, wanted, Roller()))
    told = "Battle 1 was corrected: Blue won and held the tile."
    assert told in "".join(chat_messages(News.of(game.timeline)))
    game.end_turn()
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    assert told not in "".join(chat_messages(News.of(game.timeline)))


def test_a_newcomer_is_announced_once(game):
    game.do(actions.Join(Empire(0, "Gold", "Orks", "#ccaa00"), (at("A5"), at("A6"), at("A7"))))
    news = News.of(game.timeline)
    assert [each.sentence for each in news.changes] == ["Gold joined the campaign at A5, A6 and A7"]
    assert list(news.marks.changes.values()) == ["Joined", "", ""]
