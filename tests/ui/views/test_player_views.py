"""What a player's pages offer and explain."""

from campaign.play.actions import DeclareAttack
from tests.positions import RED, Game, at, column
from ui.views import news
from ui.views.player.owed import ExpansionForm
from ui.views.player.targets import PlayerTargets
from ui.views.player.tile import AttackForm


def test_a_player_with_nothing_to_claim_is_told_why():
    def why(text, **settings):
        game = Game(f"A1 red; A2 blue; {text}", **settings)
        game.fight(RED, "A2")
        return ExpansionForm.of(game.position, RED, 1).no_claim

    assert why("B1") == ""
    assert why("B1 blue") == "There is no tile that you can claim just now."
    assert "builds instead of claiming" in why(f"B1{column('C', 4, 'red')}", claim_lead_limit=1)


def test_no_dice_are_asked_for_when_neither_side_has_bonuses():
    position = Game("A1 red power; A2 hive; B1 blue", red="Daemons").position
    garrison, blue = (AttackForm.of(position, DeclareAttack(RED, at(to))) for to in ("A2", "B1"))
    assert (len(garrison.throws), len(blue.throws)) == (0, 1)


def test_a_briefing_with_no_diagram_measures_the_deployment_zone():
    # On a table of 72 by 48 inches: a quarter of each side, or 5/8 of one and 3/4 of the other.
    corners = {
        "Long edges": '0", 0"; 72", 0"; 72", 12"; 0", 12".',
        "Short edges": '0", 0"; 18", 0"; 18", 48"; 0", 48".',
        "Corners": '0", 0"; 45", 0"; 0", 36".',
    }
    game = Game("A1 red; A2 blue")
    game.attack(RED, "A2")
    battle = game.position.battles[1]
    (table,) = (each for each in news.briefing_text(game.position, battle) if each.title == "Table")
    assert corners[battle.briefing.scenario.deployment.name] in table.columns[0].items[-1].text


def test_an_opponent_is_listed_with_the_ways_to_reach_them():
    def listed(text, **settings):
        game = Game(f"A1 red {text}; A2; A3 blue; B1 blue; A4 green; D4 hive", **settings)
        found = PlayerTargets.of(game.position, RED, listed=False).opponents
        return [(each.name, each.summary) for each in found]

    assert listed("") == [("Blue", "On your border"), ("Green", "At long range")]
    assert listed("", long_range=False) == [("Blue", "On your border")]
    assert listed("spaceport", long_range=False) == [
        ("Blue", "On your border or by Planetstrike"),
        ("Green", "By Planetstrike"),
    ]
