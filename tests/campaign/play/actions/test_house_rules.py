import pytest

from campaign.battle import Bonuses, Side
from campaign.errors import Invalid
from campaign.play.actions import ChangeRules
from campaign.rules.ruleset import Ruleset
from tests.positions import BLUE, RED, Game

MAP = "A1 red manufactorum; A2 blue manufactorum; A3 blue"
STANDARD = Ruleset.standard()


def orks(**changes):
    return STANDARD.with_race("Orks", STANDARD.row("Orks").but(**changes))


def test_a_change_is_logged_and_spares_declared_battles():
    game = Game(MAP, blue="Eldar")
    before = game.attack(RED, "A2")
    entry = game.do(ChangeRules(orks(manufactorum=" 18 ")))
    assert entry.title == "The organiser changes the manufactorum of Orks from 9 to 18"
    after = game.attack(RED, "A3")
    limits = [game.position.battle(b.id).briefing.points(Side.ATTACKER) for b in (before, after)]
    assert limits == [1550, 1650]  # 9 against 6 is higher, and 18 is triple.


def test_several_changes_are_each_told():
    rules = orks(aliases=("Orkos", "Greenskins")).without_race("Tau").but(training_target=5)
    rules = rules.but(tiers=rules.tiers.but(higher=Bonuses(75, 1)))
    assert Game(MAP).do(ChangeRules(rules, source="club.toml")).title == (
        "The organiser takes up club.toml, and so counts Greenskins as Orks, stops counting Orki "
        "as Orks, removes the race Tau, changes the points bonus for a higher total from +50 to "
        "+75 and changes the training roll from 4+ to 5+"
    )


def test_an_empire_moves_to_its_new_row_and_back_when_the_row_goes():
    game = Game(MAP, blue="Adepta Sororitas")
    entry = game.do(ChangeRules(STANDARD.with_new_race("Adepta Sororitas")))
    assert entry.title.endswith("Blue now uses the row Adepta Sororitas")
    assert game.position.race_of(BLUE).name == "Adepta Sororitas"
    assert game.do(ChangeRules(STANDARD)).title.endswith("Blue now uses the row Any Other")
    blue = game.position.empires[BLUE]
    assert (blue.race, blue.faction) == ("Any Other", "Adepta Sororitas")


def test_another_name_moves_an_empire_too():
    game = Game(MAP, blue="Grots")
    game.do(ChangeRules(orks(aliases=("Grots",))))
    assert game.position.empires[BLUE].race == "Orks"


def test_a_renamed_row_keeps_its_empires_and_its_honours():
    game = Game(MAP, red="Orki")
    before = game.position.snapshot()
    entry = game.do(ChangeRules(orks(name="Da Boyz"), (("Orks", "Da Boyz"),)))
    assert entry.title == "The organiser renames Orks to Da Boyz"
    assert {empire.race for empire in game.position.empires.values()} == {"Da Boyz"}
    assert game.position.rules.honours.lists["Da Boyz"] == "Ork"
    game.undo()
    assert game.position.snapshot() == before


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (STANDARD, "as they are"),
        (orks(power="lots"), "Orks › power: .*neither a number nor dice"),
        (orks(power="D6-3"), "between 0 and 100"),
        (orks(shield="3"), "0 or less"),
        (orks(aliases=("drukhari",)), "is a name of Orks already"),
        (STANDARD.with_new_race("ork"), "is a name of Orks already"),
        (STANDARD.with_new_race(" "), "cannot be empty"),
        (STANDARD.without_race("Any Other"), '"Any Other" is needed'),
    ],
)
def test_refusals(rules, cause):
    with pytest.raises(Invalid, match=cause):
        Game(MAP).do(ChangeRules(rules))
