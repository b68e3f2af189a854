import random

import pytest

from campaign import limits
from campaign.battle import Side
from campaign.document import Document
from campaign.errors import Invalid
from campaign.exchange import order_code_review, order_codes
from campaign.exchange.order_form import OrderForm
from campaign.exchange.pasted_chat import find_codes
from campaign.play import actions
from tests.positions import BLUE, RED, Game, at, founding

MAP = "A1 red; A2 blue; A3 blue; A4 blue; B1 red"


@pytest.fixture
def document(tmp_path):
    return Document.create(tmp_path / "a.hexfront", founding(MAP), rng=random.Random(1))


def code(document, empire, order, **fields):
    form = OrderForm(empire, {"order": [order]} | {k: [str(v)] for k, v in fields.items()})
    return order_codes.encode(document.timeline, form)


def found(document, *lines):
    return find_codes("\n".join(lines), order_codes.campaign_mark(document.timeline))


def preview(document, *lines):
    return order_code_review.preview(document.timeline, found(document, *lines))


def apply(document, *lines):
    codes = found(document, *lines)
    return list(order_code_review.apply(document.timeline, codes, document.take_order))


def fates(reviewed):
    return [each.fate for each in reviewed]


@pytest.mark.parametrize(
    ("chat", "above"),
    [
        ("Jo — Today at 18:00\nhi\nSam — 7:02 PM\nat 19:30\n**{}**", "Sam — 7:02 PM"),
        ("Sam\n — Yesterday at 19:02\n`{}`", "Sam — Yesterday at 19:02"),
        ("Jo — 18:00\n> {0}\nSam — 19:02\n_{0}_\nJo — 19:05\n{0}", "Sam — 19:02"),
        ("29/12/2026, 19:01 - Jo: hi\n29/12/2026, 19:02 - Sam: ({}).", ""),
        ("\u200e[12/29/26, 7:02:11 PM] Sam: go\n\n{}", "[12/29/26, 7:02:11 PM] Sam: go"),
        ("[19:01] Jo: hi\nSam - Yesterday at 21:10\nbattle 5: {}", "Sam - Yesterday at 21:10"),
        ("Jo: hi\nSam: {}", ""),
        ("Sam, [29.12.2026 19:02]\nattack\ncode{}", "Sam, [29.12.2026 19:02]"),
        ("Sam\n{} https://example.org/hxAbCdEfGhI hexadecimally", "Sam"),
    ],
)
def test_a_code_is_found_once_with_the_line_that_names_its_sender(document, chat, above):
    attack = code(document, RED, "attack", tile="A2")
    (posted,) = found(document, chat.format(attack.lower()))
    assert (posted.code, posted.above) == (attack, above)


def test_each_code_that_cannot_be_applied_is_named_for_what_it_is(document):
    old = code(document, RED, "attack", tile="A2")
    document.do(actions.EndTurn())
    good = code(document, RED, "attack", tile="A2")
    foreign = code(Game(MAP), RED, "attack", tile="A2")
    own_tile = code(document, RED, "attack", tile="B1")
    chat = (old, good[:-4], "XH" + good[2:], good[1:], foreign, own_tile, good)
    passed_over = ["earlier-turn", *["mistyped"] * 3, "other-campaign", "refused"]
    assert fates(preview(document, *chat)) == [*passed_over, "ready"]
    assert not document.position.battles
    assert fates(apply(document, *chat)) == [*passed_over, "applied"]
    assert document.timeline.entries[-1].actor == RED
    assert fates(apply(Document(document.path), good.lower())) == ["applied-before"]
    document.undo()
    assert fates(apply(document, good)) == ["undone"]
    assert fates(apply(document, code(document, RED, "attack", tile="A2"))) == ["applied"]


def test_a_confirmation_is_only_for_the_report_that_the_page_showed(document):
    document.do(actions.DeclareAttack(RED, at("A2")))
    apply(document, code(document, RED, "report", battle=1, winner="draw"))
    confirm = code(document, BLUE, "confirm", battle=1)
    assert fates(preview(document, confirm)) == ["ready"]
    changed = code(document, RED, "report", battle=1, winner="attacker", dice="6 6")
    assert "has changed" in apply(document, changed, confirm)[1].reason
    assert document.position.battle(1).report is None
    apply(document, code(document, BLUE, "confirm", battle=1))
    assert document.position.battle(1).winner is Side.ATTACKER


def test_a_preview_does_not_tell_how_the_dice_will_fall(document):
    document.do(actions.DeclareAttack(RED, at("A2")))
    defeat = code(document, BLUE, "report", battle=1, winner="attacker")
    build = code(document, RED, "build", tile="A2", building="manufactorum")
    first, second = preview(document, defeat, build)
    assert (first.fate, first.entry, second.fate) == ("ready", None, "ready")
    assert "depends on how the dice fall" in second.reason
    assert fates(preview(document, build)) == ["refused"]


def test_too_many_codes_are_refused(document):
    with pytest.raises(Invalid, match="more than 2,000 codes"):
        found(document, *(f"HX{number:015}" for number in range(limits.ORDER_CODES + 1)))
