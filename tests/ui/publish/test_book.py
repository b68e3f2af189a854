"""The book, as another program reads its PDF."""

import re
import shutil
import subprocess

import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.exchange.rules_file import parse_pack
from campaign.play import actions, history_log
from campaign.play.corrections import correction
from campaign.rules.story import INTRODUCTION, Topic
from tests.event_games import WINNER, EventGame
from tests.marching import MarchingGame
from tests.photos import adding
from tests.positions import BLUE, GREEN, RED, Game, at, units
from ui.publish.book.pdf import pdf
from ui.views import book, table_results

needs_poppler = pytest.mark.skipif(
    not shutil.which("pdftotext"), reason="Reading a PDF needs poppler."
)
PHOTOS = adding(1, "red", "lime", caption="The <gate>")
JPEGS = {picture.digest: jpeg for picture, jpeg in zip(PHOTOS.pictures, PHOTOS.jpegs, strict=True)}


@pytest.fixture
def war(qapp):
    """Red takes A2 in turn 1. In turn 2 it takes A3, and Blue holds A4 against Green."""
    game = Game("A1 red; A2 blue bastion; A3 blue; A4 blue; A5 green")
    game.do(actions.ListArmy(RED, units("Boyz")))
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    game.do(actions.Train(RED, skill="Fleet"), [6])
    game.do(PHOTOS)
    game.end_turn()
    game.fight(RED, "A3", Side.ATTACKER, [6, 6])
    game.fight(GREEN, "A4", Side.DEFENDER)
    return game


def pages(game, jpegs=JPEGS):
    made = pdf(game.timeline, jpegs.get)
    read = subprocess.run(["pdftotext", "-raw", "-", "-"], input=made, capture_output=True)
    return [" ".join(page.split()) for page in read.stdout.decode().split("\f")[:-1]]


def owners(game, tile):
    return [(m.turn, m.scene.planet[at(tile)].owner) for m in book.turn_maps(game.timeline)]


@needs_poppler
def test_it_tells_the_campaign_in_order(war):
    war.do(actions.WritePassage(INTRODUCTION, "A **cold** <i>world</i>."))
    war.do(actions.WritePassage(Topic(turn=2), "Winter came."))
    war.do(actions.WritePassage(Topic(battle=1, author=BLUE), "We withdrew."))
    war.do(actions.EndCampaign())
    rest = " ".join(pages(war)[2:])
    for words in (
        *("A cold <i>world</i>.", "Turn 1", "Red took A2 from Blue", "Red against Blue"),
        *("We withdrew.", "Photo 1 of battle 1 · The <gate>", "Winter came."),
        *("Green against Blue", "The outcome"),
        *("Red · 3 tiles", "The veterans", "Boyz", "Fleet", "The honours", "Won in turn 2"),
    ):
        _, found, rest = rest.partition(words)
        assert found, words


@needs_poppler
def test_a_long_report_loses_no_word_and_the_contents_allow_for_it(war):
    words = [f"w{number}" for number in range(3_000)]
    paragraphs = (" ".join(words[start : start + 300]) for start in range(0, len(words), 300))
    war.do(actions.WritePassage(Topic(battle=1), "\n\n".join(paragraphs)))
    read = pages(war)
    assert re.findall(r"\bw\d+", " ".join(read)) == words
    for chapter in ("Introduction", "Turn 1", "Turn 2", "How it stands", "The honours"):
        listed = int(re.search(rf"{chapter} (\d+)", read[1])[1])
        assert (chapter in read[listed - 1], chapter in read[listed - 2]) == (True, listed == 3)


@needs_poppler
def test_it_holds_each_photo_and_says_if_one_is_damaged(war):
    made = pdf(war.timeline, JPEGS.get)
    listed = subprocess.run(["pdfimages", "-list", "-"], input=made, capture_output=True).stdout
    assert len(re.findall(rb"image +80 +60 ", listed)) == 2
    assert " ".join(pages(war, {})).count("This photo is damaged.") == 2


@needs_poppler
def test_a_campaign_that_has_not_begun_has_a_book(qapp):
    read = " ".join(pages(Game("A1 red; A2 blue")))
    assert "No unit has become a veteran." in read
    assert "No honour has been won." in read


@needs_poppler
def test_it_names_each_event_and_spoil_and_what_it_did(qapp):
    game = EventGame("A1 red; A2 blue; A3 blue; A4 blue").with_varcan_tables(WINNER)
    game.choose(game.pick('does = "lose_tile"\ntext = "They rise."', BLUE), "A4")
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    spoil = game.spoil(WINNER, RED, 3, further=2)
    read = " ".join(pages(game))
    assert "Blue lost A4 through the event Omen." in read
    assert "Blue: Omen They rise. Blue loses A4." in read
    assert f"Red: {spoil.row.name}" in read
    assert "+50 points" in read


def test_an_event_that_strikes_as_a_turn_begins_is_in_the_log_and_that_turns_changes():
    game = EventGame("A1 red power; A2 blue")
    table = '[tables.Omens.rows.Quake]\nroll = "1-6"\ndoes = "lose_building"'
    game.do(actions.ChangeRules(parse_pack(table, "test", game.position.rules).rules))
    game.end_turn()
    assert [shown.changes for shown in book.turn_maps(game.timeline)] == [
        (),
        (),
        ("A1 lost its power station through the event Quake.",),
    ]
    line = history_log.lines(game.timeline)[-1]
    assert line.entry.title == "Turn 1 ends, and turn 2 brings Quake for Red and Quake for Blue"
    assert line.empires == {RED, BLUE}
    red, _ = table_results.of_entry(game.position, line.entry)
    assert (red.title, red.text) == ("Red: Quake", "Red loses its power station at A1.")


def test_each_map_is_as_its_turn_ended(war):
    assert owners(war, "A2") == [(0, BLUE), (1, RED), (2, RED)]
    assert owners(war, "A3") == [(0, BLUE), (1, BLUE), (2, RED)]


def test_the_first_map_has_the_armies_before_they_march():
    game = MarchingGame("A1 red; A2 red; A3 blue; A4 blue; A5 blue", "red A1; blue A5")
    game.move(RED, "A2")
    stood = [{str(each.tile) for each in m.scene.counters} for m in book.turn_maps(game.timeline)]
    assert stood == [{"A1", "A5"}, {"A2", "A5"}]


def test_the_maps_follow_undo_and_corrections(war):
    war.end_turn()
    war.undo()
    wanted = correction.Correction(2, None, keep_the_rest=True)
    war.timeline.apply(correction.draft(war.timeline, wanted, Roller()))
    assert owners(war, "A3") == [(0, BLUE), (1, BLUE), (2, BLUE)]


def test_playing_on_after_a_victory_gives_each_turn_one_map(war):
    war.do(actions.EndCampaign())
    war.do(actions.PlayOn(2))
    war.end_turn()
    assert [turn for turn, _ in owners(war, "A1")] == list(range(war.position.turn + 1))


def test_honours_go_to_those_who_did_most(war):
    held = {each.title: (each.holder, each.reason) for each in book.honours(war.position)}
    assert held["Most victories"] == ("Red", "Won 2 battles")
    assert held["Conqueror"] == ("Red", "Took 2 tiles by attack")
    assert held["Steadfast defender"] == ("Blue", "Threw back 1 attack")
    assert held["Most games"] == ("Blue", "Played 3 games")
    assert "Victor" not in held
