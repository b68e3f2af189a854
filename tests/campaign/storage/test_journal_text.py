import json
from pathlib import Path

import pytest

from campaign.errors import Invalid
from campaign.planet.backdrop import Backdrop, Placement
from campaign.play import actions
from campaign.play.events import AttackDeclared
from campaign.play.timeline import Timeline
from campaign.storage import journal_text
from campaign.storage.journal import Journal
from tests.positions import RED, Game, at

EVERY_EVENT = Path(__file__).parents[2] / "compat" / "format-1.hexfront"


def exported(entries):
    return b"".join(journal_text.lines(entries))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.jsonl"


@pytest.fixture
def entries():
    game = Game("A1 red; A2 blue; A3 green")
    game.fight(RED, "A2")
    game.do(actions.WriteBattleNote(1, "Café\nfalls\u2028at last"))
    return game.timeline.entries


def test_every_kind_of_event_comes_back_the_same(file):
    entries = Journal(EVERY_EVENT).read()
    file.write_bytes(exported(entries))
    lines = file.read_bytes().splitlines()
    assert [json.loads(line)["title"] for line in lines[1:]] == [e.title for e in entries]
    assert journal_text.read(file).entries == entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(file, entries, encoding):
    text = exported(entries).decode().replace("\n", "\r\n\r\n")
    file.write_bytes(text.encode(encoding))
    assert journal_text.read(file).entries == entries


@pytest.mark.parametrize(
    ("number", "old", "new", "message"),
    [
        (1, b'"journal"', b'"roster"', "Line 1 .* does not begin"),
        (1, b'"format": 1', b'"format": "1"', 'a line such as .*"format": 1,'),
        (1, b'"format": 1', b'"format": 99', "newer version"),
        (1, b'"entries": 4', b'"entries": 5', "ends at line 5 .* promises 5"),
        (2, b'"kind": "do"', b'"kind": "undo"', "Line 2 .* does not found"),
        (3, b'"kind": "do"', b'"kind": "undo"', "Line 3 .* nothing to undo"),
        (3, b"{", b"", "Line 3 .* cannot be read"),
        (4, b"battle-fought", b"battle-lost", "Line 4 .* cannot be read"),
        (4, b'"position": 3', b'"position": 4', "Line 4 .* entry 3 should be"),
        (5, b'"battle": 1', b'"battle": 9', "Line 5 .* does not follow"),
        (5, "é".encode(), b"\xe9", "Line 5 .* not UTF-8"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(file, entries, number, old, new, message):
    lines = exported(entries).split(b"\n")
    lines[number - 1] = lines[number - 1].replace(old, new)
    file.write_bytes(b"\n".join(lines))
    with pytest.raises(Invalid, match=message):
        journal_text.read(file)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"colour": "#', '"colour": "', "colour of .* is not written like"),
        ('"owner": 1', '"owner": 99', "no empire 99"),
        ('"hex": [0, 1]', '"hex": [0, 18001]', "limit is 18,000"),
        ('"attackers": [{"empire": ', '"attackers": [{"empire": 99', "no empire 99"),
        ('"army": 1}', '"army": 99}', "no army 99"),
        ('"army": {"id": 1, "empire": ', '"army": {"id": 1, "empire": 99', "no empire 99"),
        ('"survivors"', '"unit": 99, "survivors"', "no such unit"),
        ('"victors": [', '"victors": [99', "no empire 99"),
        ('"expression": "2D6"', '"expression": "11D6"', "limit is 1 to 10 dice"),
        ('"each": "', '"each": "lots', "neither a number nor dice"),
        ('"name": "Any Other"', '"name": "Squats"', '"Any Other" is needed'),
    ],
)
def test_an_edit_that_the_screens_could_not_show_is_refused(file, old, new, message):
    text = exported(Journal(EVERY_EVENT).read()).decode()
    file.write_bytes(text.replace(old, new).encode())
    with pytest.raises(Invalid, match=rf"Line \d+ of club.jsonl cannot be used. .*{message}"):
        journal_text.read(file)


def test_an_open_battle_that_cannot_be_set_up_is_refused(file):
    game = Game("A1 red; A2 blue")
    game.attack(RED, "A2")
    founding, attack = game.timeline.entries
    battle = attack.events[0].battle
    scenario = battle.briefing.scenario
    scenario = scenario.but(deployment=scenario.deployment.but(zone=()))
    for edited, cause in (
        (battle.but(briefing=battle.briefing.but(scenario=scenario)), "cannot be set up"),
        (battle.but(tile=at("Z9")), "no tile Z9"),
        (battle.but(attackers=()), "cannot be used|does not follow"),
    ):
        file.write_bytes(exported([founding, attack.but(events=(AttackDeclared(edited),))]))
        with pytest.raises(Invalid, match=cause):
            journal_text.read(file)


def test_a_one_off_battle_between_long_names_comes_back(file):
    timeline = Timeline()
    timeline.play(actions.ArrangeOneOff(*(actions.OneOffSide(letter * 200) for letter in "AB")))
    file.write_bytes(exported(timeline.entries))
    assert Timeline(journal_text.read(file).entries).state.header.name.endswith(
        f" against {'B' * 200}"
    )


def test_a_missing_or_empty_file_is_refused(file):
    with pytest.raises(Invalid, match="cannot be read"):
        journal_text.read(file)
    file.touch()
    with pytest.raises(Invalid, match="is empty"):
        journal_text.read(file)


def test_an_absurd_line_is_refused(file, entries, monkeypatch):
    file.write_bytes(b"x" * 100_000)
    with pytest.raises(Invalid, match=r"Line 1 .* does not begin"):
        journal_text.read(file)
    monkeypatch.setattr(journal_text, "_LONGEST_LINE", 10**6)
    file.write_bytes(exported(entries) + b"x" * (10**6 + 1))
    with pytest.raises(Invalid, match=r"Line 6 .* too long: the limit is 1 MB"):
        journal_text.read(file)


def test_a_journal_of_over_100_mb_comes_back(file):
    game = Game("A1 red; A2 blue")
    for _ in range(4):
        game.do(actions.SetBackdrop(Backdrop(bytes(20_000_000), Placement(0, 0, 1, 1))))
    with file.open("wb") as out:
        out.writelines(journal_text.lines(game.timeline.entries))
    assert file.stat().st_size > 100_000_000
    assert journal_text.read(file).entries == game.timeline.entries
    file.unlink()
