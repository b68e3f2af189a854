"""An entry whose intent cannot be read is never passed in silence."""

import msgspec
import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import actions
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from campaign.play.timeline import Timeline
from tests.positions import GREEN, RED, Game

UNREADABLE = [
    b"null",
    b"[]",
    b'{"action": "parley", "empire": 3}',
    b'{"action": "take-bye"}',
    b'{"action": "take-bye", "empire": "Green"}',
    b'{"action": "take-bye", "empire": 3, "excuse": "flu"}',
]


def with_last_intent(game, intent):
    *earlier, last = game.timeline.entries
    return Timeline([*earlier, last.but(intent=msgspec.Raw(intent))])


@pytest.fixture
def game():
    game = Game("A1 red; A2 blue; A3 green")
    game.fight(RED, "A2", Side.DEFENDER)
    return game


@pytest.mark.parametrize("intent", UNREADABLE)
@pytest.mark.parametrize("keep", [True, False])
def test_a_later_entry_is_a_conflict_to_keep_or_drop(game, intent, keep):
    game.do(actions.TakeBye(GREEN))
    timeline = with_last_intent(game, intent)
    with pytest.raises(Illegal, match=r"Keep or drop.*Green takes a bye.*cannot read"):
        correction.draft(timeline, Correction(1, None), Roller())
    timeline.apply(correction.draft(timeline, Correction(1, None, keep_the_rest=keep), Roller()))
    assert timeline.state.has_bye(GREEN) == keep


@pytest.mark.parametrize("intent", UNREADABLE)
def test_the_result_itself_is_refused(game, intent):
    with pytest.raises(Illegal, match="battle 1 cannot be corrected"):
        correction.preview(with_last_intent(game, intent), Correction(1, None))


def test_which_actions_are_not_run_again():
    kinds = actions.Action.__subclasses__()
    assert {kind.__struct_config__.tag for kind in kinds if not kind.is_rerun} == {
        "add-photos",
        "caption-photo",
        "choose-missions",
        "choose-system",
        "dismiss-reports",
        "edit-tiles",
        "found",
        "hand-back-order",
        "remove-photo",
        "roll-sealed-move",
        "seal-attack",
        "seal-move",
        "set-attendance",
        "set-backdrop",
        "set-battle-points",
        "step-back",
        "submit-report",
        "take-back-order",
        "take-step",
        "use-own-mission",
        "write-passage",
    }


def test_an_action_that_is_run_again_is_saved_whole():
    """`RecordResults` leaves out only its dice, which the entry records."""
    rerun = [kind for kind in actions.Action.__subclasses__() if kind.is_rerun]
    assert [kind for kind in rerun if "intent" in vars(kind)] == [actions.RecordResults]
