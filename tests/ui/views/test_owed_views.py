from campaign.battle import Side
from campaign.play.actions import EditEmpire, Train
from tests.campaign.rules.test_owed import MAP, after_a_defence
from tests.positions import BLUE, RED, Game
from ui.views import news_text
from ui.views.news import News
from ui.views.owed import owed_boxes


def boxes(game, battle):
    return {
        each.who: (each.already_owed, each.can_earn) for each in owed_boxes(game.position, battle)
    }


def test_the_chat_text_lists_what_is_owed_by_player_and_pings_nobody():
    game = after_a_defence()
    game.do(EditEmpire(game.position.empire(BLUE).but(player="@everyone")))
    (message,) = news_text.chat_messages(News.of(game.timeline))
    assert (
        "STILL OWED\n• Red: claim or build.\n• \uff20everyone (Blue): "
        "counter-attack after battle 1; "
        "train after battle 1; claim or build."
    ) in message


def test_a_sheet_offers_what_its_battle_can_earn():
    game = Game(MAP)
    defence = ("Counter-attack, if you win", "Train", "Claim or build")
    assert boxes(game, game.attack(RED, "A4")) == {
        "Red": ((), ("Claim or build",)),
        "Blue": ((), defence),
    }
    assert boxes(game, game.attack(RED, "A3"))["Red"] == ((), ("Train", "Claim or build"))


def test_a_second_game_in_a_turn_earns_only_another_counter_attack():
    game = after_a_defence()
    battle = game.attack(RED, "A4")
    assert boxes(game, battle)["Blue"][1] == ("Counter-attack, if you win",)
    game.do(Train(BLUE), [1])
    assert boxes(game, battle)["Blue"] == (
        ("Counter-attack after battle 1", "Claim or build"),
        ("Counter-attack, if you win",),
    )
    assert owed_boxes(game.position, game.result(battle, Side.DEFENDER)) == ()


def test_what_was_carried_over_is_listed_beside_what_can_be_earned_again():
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    assert boxes(game, game.attack(RED, "A4"))["Red"] == (
        ("Claim or build (carried over)",),
        ("Claim or build",),
    )
