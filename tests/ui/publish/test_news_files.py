import pytest

from campaign.battle import Side
from campaign.demo.turns import PACT, VEIL
from campaign.errors import Invalid
from campaign.play import actions
from campaign.play.timeline import Timeline
from tests.campaign.play.corrections.test_correction import correct
from tests.club_news import STORY, edit, eventful
from tests.positions import RED, Game, at
from ui.publish.news_files import publish_to
from ui.publish.output_folder import write_files
from ui.views import news_text
from ui.views.news import News


def text_of(timeline):
    return "\n".join(news_text.chat_messages(News.of(timeline)))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_the_bulletin_tells_the_turn():
    text = text_of(eventful())
    for words in (
        "Turn 4 ends on Thursday 7 January 2027.",
        "1st Loyalists (Iron Pact and Sons of Veridian)",
        "Iron Pact took C6 from The Unbound.",
        "Waaagh! Gorkaz won by forfeit",
        "2 wins (1 without a game) · Away: Cal stands in",
        "Battle 10, D3: Ashen Veil against Iron Pact",
        "(Iron Pact): Tank Hunters",
        STORY,
    ):
        assert words in text
    assert "Battle 6" not in text


def test_a_turn_that_has_only_just_begun_reports_the_last():
    timeline = eventful()
    timeline.play(actions.EndTurn(carry=(10,)))
    text = text_of(timeline)
    assert text.startswith("Turn 5 of 12")
    assert "ON THE MAP IN TURN 4\n• Iron Pact took C6 from The Unbound.\n\n" in text
    assert "Overdue from turn 4" in text
    timeline.play(actions.RecordResult(10, None))
    assert "RESULTS OF TURN 5" in text_of(timeline)
    assert "took C6" not in text_of(timeline)


def test_long_news_comes_in_pieces_and_names_stay_text():
    timeline = eventful()
    edit(timeline, PACT, name="@everyone *run*")
    edit(timeline, VEIL, name="=1+1")
    for battle in (7, 8, 9):
        timeline.play(actions.WriteBattleNote(battle, f"{'dakka ' * 80}end {battle}"))
    pieces = news_text.chat_messages(News.of(timeline))
    text = "\n".join(pieces)
    assert len(pieces) > 1
    assert max(map(len, pieces)) <= 2000
    assert text.count("dakka") == 240
    assert "everyone" in text
    assert not set("@*") & set(text)
    assert not [line for line in text.splitlines() if line.startswith("=")]


def test_publishing_leaves_the_campaign_as_it_was(qapp, tmp_path):
    timeline = eventful()
    twin = Timeline(timeline.entries)
    publish_to(timeline, tmp_path)
    assert timeline.entries == twin.entries
    assert timeline.state.header == twin.state.header
    for table in ("planet", "empires", "armies", "battles", "trainings"):
        assert dict(getattr(timeline.state, table)) == dict(getattr(twin.state, table))


def test_only_our_own_stale_pieces_are_removed(tmp_path):
    write_files(tmp_path, {"a.txt": b"1", "a-2.txt": b"2"}, stale=["a-*.txt"])
    (tmp_path / "a-3.txt").write_bytes(b"mine")
    write_files(tmp_path, {"a.txt": b"new"}, stale=["a-*.txt"])
    found = contents(tmp_path)
    del found[".hexfront-published"]
    assert found == {"a.txt": b"new", "a-3.txt": b"mine"}


def test_a_file_that_was_edited_is_refused_and_nothing_is_written(tmp_path):
    write_files(tmp_path, {"a.txt": b"1", "b.txt": b"2"}, stale=["a-*.txt"])
    (tmp_path / "b.txt").write_bytes(b"edited")
    before = contents(tmp_path)
    with pytest.raises(Invalid, match=r"b\.txt was not written by Hexfront"):
        write_files(tmp_path, {"a.txt": b"3", "b.txt": b"4"}, stale=["a-*.txt"])
    assert contents(tmp_path) == before


def test_one_file_that_cannot_be_written_stops_them_all(tmp_path):
    with pytest.raises(Invalid, match="cannot be written"):
        write_files(tmp_path, {"a.txt": b"1", "nowhere/b.txt": b"2"}, stale=["a-*.txt"])
    assert contents(tmp_path) == {}


def test_a_gift_is_not_told_as_a_conquest_nor_a_name_told_twice():
    game = Game("A1 red; A2 blue; A3 blue; A4 blue; A5 green")
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    gold = game.position.empires[RED].but(name="Gold", player="Gold")
    game.do(actions.Join(gold, (at("A3"),)))
    game.edit("A4 green")
    text = text_of(game.timeline)
    for line in ("Red took A2 from Blue", "Gold joined the campaign at A3", "Green was given A4"):
        assert line in text
    assert "(Gold)" not in text


def test_the_news_says_that_a_result_was_corrected(qapp, tmp_path):
    def published():
        publish_to(game.timeline, tmp_path)
        return [(tmp_path / name).read_text("utf-8") for name in ("bulletin.txt", "index.html")]

    game = Game("A1 red; A2 blue; A3 blue; A4 green", attacks_per_turn=4)
    game.fight(RED, "A2", None)
    game.end_turn()
    game.fight(RED, "A2", None)
    correct(game, 1, Side.DEFENDER)
    for each in published():
        assert "Battle 1 was corrected: Blue won and held the tile." in each
    game.undo()
    assert "corrected" not in "".join(published())

    correct(game, 1, Side.DEFENDER)
    game.end_turn()
    game.fight(RED, "A2", None)
    text, page = published()
    assert "corrected" not in text
    assert page.count("This result was corrected in turn 2.") == 1
