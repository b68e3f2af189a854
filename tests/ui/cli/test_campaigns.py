from campaign.document import Document
from campaign.planet import Hex
from campaign.play.actions import DeclareAttack
from campaign.play.orders import Order

PACT = "Iron Pact"


def test_status_gives_the_map_as_the_sheet_had_it(club):
    status = club.json("status")
    assert (status["name"], status["turn"], len(status["tiles"])) == ("Veridian", 1, 61)
    assert status["empires"][0] == {
        "name": PACT, "race": "Imperial Guard", "tiles": 10, "armies": [],
    }  # fmt: skip
    assert club.tile("F3") == {
        "tile": "F3",
        "owner": None,
        "site": "spaceport",
        "building": None,
        "neighbours": ["E3", "E4", "F2", "F4", "G3", "G4"],
    }


def test_status_gives_every_battle(at_war):
    assert "Iron Pact against Ashen Veil" in at_war.do("status").out
    at_war.do("result", 1, winner="draw")
    at_war.do("attack", attacker=PACT, tile="E4")
    at_war.do("void", 2)
    at_war.do("attack", attacker=PACT, tile="D4")
    assert [(b["defender"], b["state"], b["winner"]) for b in at_war.json("status")["battles"]] == [
        ("Ashen Veil", "played", "draw"),
        (None, "void", None),
        ("Ashen Veil", "open", None),
    ]


def test_new_never_overwrites(club, veridian_sheet):
    assert "never overwrites" in club.refused("new", map=veridian_sheet)


def test_new_passes_on_notices_and_takes_a_name(hexfront, tmp_path):
    sheet, file = tmp_path / "map.csv", tmp_path / "c.hexfront"
    sheet.write_text("tile,owner,race\nA1,[red]Sisters[/x],Adepta Sororitas\n")
    run = hexfront("new", file, "--map", sheet, "--name", "Ash War")
    assert (run.status, run.out) == (0, "Ash War begins, with 1 empire on 1 tile.\n")
    assert "Any Other" in run.err
    assert "[red]Sisters[/x]" in hexfront("status", file).out


def test_a_bad_sheet_lists_its_rows_and_creates_nothing(hexfront, tmp_path):
    sheet = tmp_path / "map.csv"
    sheet.write_text("tile,terrain\nA1,custard\nA2,ice\n??,ice\n")
    run = hexfront("new", tmp_path / "c.hexfront", "--map", sheet)
    assert (run.status, run.out) == (1, "")
    assert [line[:6] for line in run.err.splitlines()] == ["Row 2:", "Row 4:"]
    assert list(tmp_path.iterdir()) == [sheet]


def test_a_battle_earns_each_side_an_expansion(at_war):
    at_war.refused("claim", empire=PACT, tile="D3")
    at_war.do("result", 1, winner="draw")
    at_war.do("claim", empire=PACT, tile="D3")
    at_war.do("build", empire="Ashen Veil", tile="D4", building="Power-Station")
    assert at_war.tile("D3")["owner"] == PACT
    assert at_war.tile("D4")["building"] == "power station"


def test_end_turn_must_be_told_what_to_do_with_open_battles(at_war):
    assert "--open-battles" in at_war.refused("end-turn")
    assert at_war.json("end-turn", open_battles="carry")["turn"] == 2
    assert "Overdue" in at_war.do("status").out
    at_war.do("end-turn", open_battles="void")
    assert at_war.json("status")["battles"][0]["state"] == "void"


def test_the_most_tiles_win_after_turn_twelve(club):
    for _ in range(12):
        club.do("end-turn")
    assert club.json("status")["victors"] == [PACT]
    assert "campaign is over" in club.refused("end-turn")


def test_the_log_keeps_undone_dice(at_war):
    at_war.do("result", 1, winner="attacker", dice="6,5")
    at_war.do("undo")
    assert at_war.tile("B4")["owner"] == "Ashen Veil"
    log = [(entry["dice"], entry["undone"]) for entry in at_war.json("log")]
    assert log == [([], False), ([], False), ([6, 5], True), ([], False)]
    text = at_war.do("log").out
    assert "[undone] Battle 1: Iron Pact beats" in text
    assert "6, 5 (typed in)" in text
    at_war.do("redo")
    assert at_war.tile("B4")["owner"] == PACT
    assert "nothing to redo" in at_war.refused("redo")


def test_the_log_and_undo_name_the_player_who_acted(club):
    document = Document(club.file)
    pact = next(each.id for each in document.position.empires.values() if each.name == "Iron Pact")
    document.take_order(Order(pact, DeclareAttack(pact, Hex.parse("B4"))))
    assert [entry["player"] for entry in club.json("log")] == [None, "Iron Pact"]
    assert "Iron Pact's player  Battle 1" in club.do("log").out
    assert "That was done by Iron Pact's player." in club.do("undo").out
