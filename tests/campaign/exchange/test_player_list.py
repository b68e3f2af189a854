import pytest

from campaign.errors import Invalid
from campaign.exchange.player_list import Player, flaws, parse_player_list
from campaign.rules.ruleset import Ruleset


def read(text):
    return [(p.name, p.empire, p.race) for p in parse_player_list(text, Ruleset.standard())]


@pytest.mark.parametrize(
    "line",
    [
        "Asha - Orks",
        "Asha – Orks",
        "Asha—Orks",
        "Asha: Orks",
        "Asha (Orks)",
        "Asha [Orks]",
        "Asha, Orks",
        "Asha;Orks",
        "Asha\tOrks",
        "Asha\t\tOrks",
        "1\tAsha\tOrks",
        "Orks - Asha",
        "1. Asha - Orks",
        "12) Asha (Orks)",
        "3 - Asha - Orks",
        "- Asha - Orks",
        "•Asha, Orks",
        "| Asha | Orks |",
        "\ufeff  Asha\u00a0- Orks \r\n\r\n",
    ],
)
def test_a_name_and_a_race_read_alike_however_they_are_written(line):
    assert read(line) == [("Asha", "", "Orks")]


@pytest.mark.parametrize(
    "line",
    [
        "Asha, Iron Pact, Astra Militarum",
        "Asha - Iron Pact - Astra Militarum",
        "Asha - Iron Pact (Astra Militarum)",
        "Asha, Iron Pact (Astra Militarum)",
        "Asha (Iron Pact, Astra Militarum)",
        "Asha, Astra Militarum, Iron Pact",
        "Asha\tIron Pact\tAstra Militarum\tpaid",
        "Player,Empire,Race\nAsha,Iron Pact,Astra Militarum",
        "Timestamp\tFaction\tName\tArmy name\n9:15\tAstra Militarum\tAsha\tIron Pact",
        "| Name | Empire | Army |\n|---|---|---|\n| Asha | Iron Pact | Astra Militarum |",
    ],
)
def test_an_empires_name_is_told_from_its_race(line):
    assert read(line) == [("Asha", "Iron Pact", "Astra Militarum")]


@pytest.mark.parametrize(
    "text",
    [
        "Winter league\nExported: 5 March\n\nName,Race\nAsha,Orks\nBen,Tau",
        "sep=;\nName;Race\nAsha;Orks\nBen;Tau",
        "Who\tWhat\nName\tRace\nAsha\tOrks\nBen\tTau",
        "```csv\nName,Race\nAsha,Orks\nBen,Tau\n```",
        "```Asha - Orks\nBen - Tau```",
        'Name\tComments\tRace\r\nAsha\t"Late on Mondays\nNo ""Epic"""\tOrks\r\nBen\t\tTau',
        'Name,Race,Comments\nAsha,Orks,"Late on Mondays\nNo Epic"\nBen,Tau,',
        "Name,Comments,Race\nAsha,paid; owes dice,Orks\nBen,Mon | Tue,Tau",
        "Name, Race\nAsha - Orks\nBen: Tau",
    ],
)
def test_what_surrounds_the_players_is_not_taken_for_more_of_them(text):
    assert read(text) == [("Asha", "", "Orks"), ("Ben", "", "Tau")]


def test_a_cell_under_a_heading_is_read_whole():
    assert read("Name,Empire\nAsha,Iron Pact: 2nd Host") == [("Asha", "Iron Pact: 2nd Host", "")]
    assert read('Name\tEmpire\nAsha\t"Iron\nPact"') == [("Asha", "Iron Pact", "")]


def test_names_keep_their_own_punctuation():
    text = 'Signed up:\nMary-Jane\n7th Son\n"Okafor, Ben", Rust, Votann\n<b>=1+1'
    assert read(text) == [
        ("Mary-Jane", "", ""),
        ("7th Son", "", ""),
        ("Okafor, Ben", "Rust", "Votann"),
        ("<b>=1+1", "", ""),
    ]


def test_a_players_name_serves_for_an_empire_that_has_none():
    assert [Player("Asha").title, Player("Asha", "Iron Pact").title] == ["Asha", "Iron Pact"]


def test_a_list_past_the_limit_is_refused():
    assert len(read("\n".join(f"P{n}" for n in range(100)))) == 100
    with pytest.raises(Invalid, match="101 players; the limit is 100"):
        read("\n".join(f"P{n}" for n in range(101)))
    with pytest.raises(Invalid, match="one player on each line"):
        read("x" * 5000)


def test_flaws_are_found_by_row():
    players = [
        Player("Asha"),
        Player(),
        Player("Ben", "ASHA"),
        Player(race="Orks"),
        Player("x" * 201),
    ]
    assert flaws([*players, Player()]) == {
        2: "Two empires are called ASHA: rename one of them.",
        3: "Give this player a name, or remove them.",
        4: "The player's name has 201 characters; the limit is 200.",
    }


def test_remarks_after_commas_leave_a_line_divided_at_its_dashes():
    players = parse_player_list("Asha - Red Tide - Orks, paid, late", Ruleset.standard())
    assert players == [Player("Asha", "Red Tide", "Orks")]
