from campaign.storage.backups import Occasion, of_every_campaign
from ui import user_folders


def test_a_correction_and_a_turns_end_are_backed_up(at_war):
    at_war.do("result", 1, winner="draw")
    at_war.do("correct", 1, winner="defender", dry_run=True)
    at_war.do("correct", 1, winner="defender")
    at_war.do("end-turn")
    occasions = [backup.occasion for backup in of_every_campaign(user_folders.backups())]
    assert occasions == [Occasion.TURN_END, Occasion.CORRECTION]


def test_a_backup_that_fails_is_a_notice(at_war):
    user_folders.backups().touch()
    at_war.do("result", 1, winner="draw")
    assert "no backup could be made" in at_war.do("correct", 1, winner="defender").err
    assert "no backup could be made" in at_war.do("end-turn").err
