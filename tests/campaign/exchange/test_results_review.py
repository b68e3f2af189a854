import pytest
from openpyxl import Workbook

from campaign import limits
from campaign.battle import Side
from campaign.errors import Invalid
from campaign.exchange.results_review import RowStatus, recording, review
from campaign.exchange.results_sheet import BATTLE, DESTROYED, DICE, WINNER, read_results
from campaign.play import actions
from tests.positions import BLUE, GREEN, RED, Game, units

HEAD = "battle,winner,dice,destroyed\n"


@pytest.fixture
def game():
    """Battle 1: Red (Ann) and Green against Blue, for whom Sam stands in. Battle 2: Green, Red."""
    game = Game("A1 red; A2 blue; A3 green")
    game.do(actions.EditEmpire(game.position.empire(RED).but(player="Ann")))
    game.do(actions.MarkAway(BLUE, stand_in="Sam"))
    game.do(actions.ListArmy(RED, units("Boyz", "Boyz", "Gorkaz, the Boss")))
    game.do(actions.ListArmy(BLUE, units("Nobz", "Grots")))
    game.attack(RED, "A2"), game.attack(GREEN, "A1")
    game.do(actions.SetAlly(1, GREEN, Side.ATTACKER))
    return game


@pytest.fixture
def form(tmp_path):
    def read(text):
        (tmp_path / "r.csv").write_text(text, encoding="utf-8")
        return read_results(tmp_path / "r.csv")

    return read


@pytest.fixture
def found(game, form):
    return lambda rows, *believed: review(form(HEAD + rows), game.timeline, believed)


def fates(findings):
    return [each.status for each in findings]


@pytest.mark.parametrize("typed", ["2", "#2", "2.0", "Battle 2", "battle #2", "Battle 2: A1"])
def test_battle_numbers(found, typed):
    assert found(f"{typed},draw")[0].report.result.battle == 2


@pytest.mark.parametrize(
    ("side", "typed"),
    [
        (Side.ATTACKER, ["red", "ANN", "Green", "The attacker", "Red (Ann)"]),
        (Side.DEFENDER, ["Blue", "sam", "Defender won"]),
        (None, ["Draw", "a tie"]),
    ],
)
def test_winners(found, side, typed):
    assert {found(f"1,{each}")[0].report.result.winner for each in typed} == {side}


def test_an_old_answer_outlives_a_change_of_name(game, found):
    game.result(game.position.battle(1), Side.DEFENDER)
    game.do(actions.MarkAway(BLUE, away=False))
    game.do(actions.EditEmpire(game.position.empire(BLUE).but(name="Navy")))
    assert fates(found("1,Sam\n1,Blue\n1,Red")) == [
        RowStatus.SETTLED,
        RowStatus.SETTLED,
        RowStatus.OTHERWISE,
    ]


@pytest.mark.parametrize("typed", ['"3,4"', "3 4", "3 + 4", "3 and 4", "3.4", "3-4"])
def test_dice(found, typed):
    assert found(f"1,Red,{typed}")[0].report.dice == (3, 4)


@pytest.mark.parametrize("typed", ["Boyz#2, Gorkaz, the Boss", "boyz #2\nRed:Gorkaz, the Boss"])
def test_destroyed_units(found, typed):
    assert set(found(f'1,draw,,"{typed}"')[0].report.result.destroyed) == {2, 3}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9,draw", "no battle 9"),
        ("1.5,draw", "not the number"),
        (",draw", "No battle"),
        ("1,", "No winner"),
        ("2,Blue", "did not fight battle 2"),
        ("1,Gren", "Did you mean Green?"),
        ("1,Red,7", "no 7"),
        ("1,Red,3", "Too few"),
        ("1,Red,-3 4", "not a roll"),
        ("1,Blue,3 4", "Too many"),
        ("1,Red,,Boyz#3", "no Boyz#3"),
        ("1,Red,3,4,Nobz", "more cells than headings"),
    ],
)
def test_a_bad_row_names_its_place_and_cause(found, row, cause):
    (finding,) = found(row)
    assert finding.status is RowStatus.BAD
    assert str(finding).startswith("Row 2: ")
    assert cause in finding.remark


def test_reports_that_agree_fill_in_each_others_blanks(found):
    findings = found("1,Red,,Boyz\n2,draw\n1,attacker,3 4,Grots\n1,Ann,4 3")
    first, second = recording(findings).reports
    assert fates(findings) == [
        RowStatus.RECORD,
        RowStatus.RECORD,
        RowStatus.REPEAT,
        RowStatus.REPEAT,
    ]
    assert (first.dice, first.result.destroyed, second.result.battle) == ((3, 4), (1, 5), 2)


@pytest.mark.parametrize(
    ("other", "subject"), [("Blue", "winner"), ("Red,1 1", "dice"), ("Red,,Grots", "destroyed")]
)
def test_reports_that_disagree_wait_for_the_organiser(found, other, subject):
    rows = f"1,Red,3 4,Nobz\n1,{other}"
    assert fates(found(rows)) == [RowStatus.DISPUTED] * 2
    assert f"Rows 2 and 3 disagree about the {subject}" in found(rows)[0].remark
    assert fates(found(rows, 3)) == [RowStatus.OVERRULED, RowStatus.RECORD]


def test_a_forms_own_headings_are_guessed(form):
    read = form(
        "Battle results,week 3\nTimestamp,Email address,Battle date,Which battle was it?,"
        "Who won the battle?,Dice if the winner rolled,Which units were destroyed?\n"
    )
    assert read.places == {BATTLE: 3, WINNER: 4, DICE: 5, DESTROYED: 6}


def test_headings_that_cannot_be_guessed_are_matched_by_hand(game, form):
    read = form("Zeit;Schlacht;Sieger\n3.3.2030;1;Blue\n")
    assert len(read.doubts()) == 2
    read = read.matched(BATTLE, 1).matched(WINNER, 2)
    assert (read.doubts(), fates(review(read, game.timeline))) == ([], [RowStatus.RECORD])
    assert "could be" in form("battle,winner,Winner\n1,Red,Blue").doubts()[0]


def test_a_workbook(game, tmp_path):
    book = Workbook()
    book.active.append(["Id", "Start time", "Battle number", "Who won?"])
    book.active.append([7, "today", 2.0, "Red"])
    book.save(tmp_path / "r.xlsx")
    (finding,) = review(read_results(tmp_path / "r.xlsx"), game.timeline)
    assert finding.report.result == actions.RecordResult(2, Side.DEFENDER)


def test_sheets_that_cannot_be_read(form):
    with pytest.raises(Invalid, match="no row of headings"):
        form("1,draw\n2,draw\n")
    with pytest.raises(Invalid, match="too many reports"):
        form(HEAD + "1,draw\n" * (limits.REPORTS + 1))


@pytest.mark.parametrize(
    ("heading", "question"),
    [
        ("Units not destroyed", DESTROYED),
        ("Objectives destroyed", DESTROYED),
        ("Which units weren't destroyed?", DESTROYED),
        ("Destroyed (objectives)", DESTROYED),
        ("Destroyed by", DESTROYED),
        ("How many units were destroyed?", DESTROYED),
        ("Units that nearly died", DESTROYED),
        ("Dice for the first turn", DICE),
        ("Roll (deployment)", DICE),
    ],
)
def test_a_heading_that_may_mean_something_else_is_asked_about(form, heading, question):
    read = form(f"battle,winner,{heading}\n1,Red,Boyz")
    doubt = f'Row 1: it is not clear whether "{heading}" means "{question.name}".'
    assert (read.doubts(), read.places) == ([doubt], {BATTLE: 0, WINNER: 1})
    assert read.matched(question, None).doubts() == []
    assert read.matched(question, 2).places[question] == 2


@pytest.mark.parametrize("heading", ["Who won best painted?", "Winner (of the roll-off)"])
def test_the_winner_of_something_else_is_not_taken_for_the_winner(form, heading):
    assert form(f"battle,{heading}\n1,Red").places == {BATTLE: 0}


@pytest.mark.parametrize(
    ("heading", "question"),
    [
        ("Which of your units were wiped out?", DESTROYED),
        ("Units destroyed (optional, separated by commas)", DESTROYED),
        ("Any units lost? Be honest!", DESTROYED),
        ("Capture roll (2D6, e.g. three and four)", DICE),
        ("What did you roll to capture the tile?", DICE),
    ],
)
def test_a_heading_that_is_sure_is_read_and_one_beside_it_is_not(form, heading, question):
    read = form(f"battle,winner,Objectives destroyed,Dice colour,{heading}\n1,Red")
    assert read.places[question] == 4


def test_headings_under_too_many_titles_name_the_limit(form):
    assert form("Results\n" * 99 + HEAD).doubts() == []
    with pytest.raises(Invalid, match="within the first 100 rows"):
        form("Results\n" * 100 + HEAD)
    titles = "".join(f"Results,week {number}\n" for number in range(100))
    assert "within the first 100 rows" in form(titles + HEAD).doubts()[0]
