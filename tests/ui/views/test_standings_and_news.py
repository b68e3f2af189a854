"""Each expected figure is counted from the small map in its test."""

from datetime import date

import pytest

from campaign.battle import Side
from campaign.play import actions
from tests.club_news import edit
from tests.positions import BLUE, GREEN, RED, Game, at
from ui.views.fairness import Fairness
from ui.views.newcomer import JoinPreview, blank_empire
from ui.views.news import News
from ui.views.standings import Standings
from ui.views.victory import VictorySummary

MAP = "A1 red; A2 blue; A3 blue; A4 blue; A5 green; A6; A7 water"


def places(game):
    return [(row.ordinal, row.empire.name, row.tiles) for row in Standings.of(game.position).rows]


def test_empires_that_tie_share_a_place():
    game = Game(MAP)
    assert places(game) == [("1st", "Blue", 3), ("2nd", "Red", 1), ("2nd", "Green", 1)]
    assert Standings.of(game.position).headline == "In the lead: Blue, with 3 tiles, 2 clear."


def test_a_win_breaks_a_tie_on_tiles():
    game = Game(MAP)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    assert places(game) == [("1st", "Red", 2), ("2nd", "Blue", 2), ("3rd", "Green", 1)]
    assert Standings.of(game.position).headline == "Red and Blue are level on 2 tiles."


def test_team_mates_count_their_tiles_together():
    game = Game(MAP)
    assert Standings.of(game.position).teams == ()
    for empire in (RED, GREEN):
        edit(game.timeline, empire, team="North")
    blue, north = Standings.of(game.position).teams
    assert (blue.name, blue.is_team, blue.members) == ("Blue", False, "")
    assert north.sentence == "North is 2nd as a team, with 2 tiles (Red and Green)."


def test_absences_and_forfeits_are_noted():
    game = Game(MAP)
    game.do(actions.Award(game.attack(RED, "A2").id, Side.DEFENDER))
    game.do(actions.MarkAway(RED, stand_in="Kim"))
    game.do(actions.Withdraw(GREEN, None))
    blue, red, green = Standings.of(game.position).rows
    assert blue.wins_text == "1 win (1 without a game)"
    assert red.absence == "Away: Kim stands in"
    assert red.note == "Red: Away since turn 1. Kim stands in. Forfeits: 0 won, 1 lost."
    assert (green.ordinal, green.absence) == ("–", "Withdrawn")


def test_the_turn_and_its_deadline():
    game = Game(MAP, last_turn=5)
    assert Standings.of(game.position).subtitle == "Turn 1 of 5"
    game.do(actions.SetDeadline(date(2027, 1, 7)))
    shown = Standings.of(game.position)
    assert shown.deadline_sentence == "Turn 1 ends on Thursday 7 January 2027."
    assert shown.subtitle == "Turn 1 of 5 · ends Thursday 7 January"


def test_the_victory_summary_counts_only_games_that_were_played():
    game = Game(MAP, last_turn=1)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    game.do(actions.Award(game.attack(BLUE, "A2").id, Side.DEFENDER))
    game.end_turn()
    summary, standings = VictorySummary.of(game.position), Standings.of(game.position)
    assert (standings.turn_title, standings.subtitle) == ("Finished in turn 1", "Victory for Red!")
    assert (summary.headline, summary.subtitle) == ("Red holds the planet", "Orks · 2 of 6 tiles")
    assert dict(summary.figures) == {"Battles played": 1, "Tiles captured": 1, "Veterans": 0}
    assert summary.most_games == "Most games: Red and Blue, with 1."
    assert [(each.about, each.won) for each in summary.places] == [
        ("Orks · 2 wins", True),
        ("Orks · 0 wins", False),
        ("Orks · 0 wins", False),
    ]


@pytest.mark.parametrize(
    ("change", "label", "sentence"),
    [
        ("A8", "New", "A8 was added to the map"),
        ("A1 red power", "Built", "Red built a power station at A1"),
        ("A1 red forest", "Edited", "A1 was changed by the organiser"),
        ("A2", "Left", "Blue left A2"),
        ("A2 red", "Given", "Red was given A2"),
        ("A6 red", "Given", "Red was given A6"),
    ],
)
def test_the_news_labels_a_changed_tile(change, label, sentence):
    game = Game(MAP)
    game.edit(change)
    news = News.of(game.timeline)
    (changed,) = news.changes
    assert (changed.label, changed.sentence) == (label, sentence)
    assert news.marks.changes == {at(change[:2]): label}


def test_the_news_groups_results_by_turn_and_does_not_follow_later_play():
    game = Game(MAP)
    game.fight(GREEN, "A4")
    game.end_turn()
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    battle = game.attack(GREEN, "A4")
    news = News.of(game.timeline)
    game.result(battle, Side.ATTACKER, [6, 6])
    assert [(turn.turn, turn.count) for turn in news.turns] == [(2, "1 battle"), (1, "1 battle")]
    assert [each.headline for each in news.latest_results] == ["Red won and took the tile"]
    assert [(each.number, each.sides) for each in news.open_battles] == [(3, "Green against Blue")]
    assert [row.trend for row in news.standings.rows] == ["▲1", "▼1", ""]


def test_fairness_names_what_an_empire_has_and_lacks():
    fairness = Fairness.of(Game("A1 red power; A2 red power; A3 blue").position)
    assert [(row.tiles, row.buildings) for row in fairness.rows] == [(2, 2), (1, 0), (0, 0)]
    assert fairness.rows[0].sentence == "Red has 2 power stations, and borders Blue."
    assert fairness.warnings == ("No tiles yet for Green.", "No power station for Blue.")


def test_a_newcomers_tiles_are_previewed_on_a_copy_of_the_map():
    game = Game(MAP)
    gold = blank_empire(game.position).but(name="Gold")
    preview = JoinPreview.of(game.position, actions.Join(gold, tuple(map(at, ("A3", "A4", "A6")))))
    assert preview.sentence == "3 tiles: 2 from Blue and 1 unowned."
    assert list(preview.labels.values()) == ["Was BL", "Was BL", "Was free"]
    assert (preview.scene.planet[at("A3")].owner, game.owner("A3")) == (gold.id, BLUE)
