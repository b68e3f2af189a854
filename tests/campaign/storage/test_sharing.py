from campaign.play import actions
from campaign.storage.journal import Journal
from tests.positions import BLUE, RED, Game, units


def test_reports_read_back_share_only_the_units_that_have_not_changed(tmp_path):
    game = Game("A1 red; A2 blue")
    game.do(actions.ListArmy(RED, units("Boyz", "Nobz")))
    game.fight(RED, "A2")
    game.do(actions.EditVeteran(army=1, unit=2, skills=("Stealth",)))
    game.fight(BLUE, "A1")
    entries = Journal.create(tmp_path / "Club.hexfront", game.timeline.entries).read()
    assert entries == game.timeline.entries
    first, second = (e.report for entry in entries for e in entry.events if hasattr(e, "report"))
    assert first.attacker.fielded[0] is second.defender.fielded[0]
    assert (first.attacker.fielded[1].veteran, second.defender.fielded[1].veteran) == (False, True)
