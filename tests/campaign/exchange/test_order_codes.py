import itertools

import pytest

import resources
from campaign.errors import Invalid
from campaign.exchange import order_codes
from campaign.exchange.order_form import OrderForm
from tests.phones import chromium, needs_chromium
from tests.positions import BLUE, BUILDINGS, Game

FORMS = [
    {"order": ["attack"], "tile": ["C4"], "planetstrike": ["1"], "army": [], "dice": []},
    {"order": ["attack"], "tile": ["-AB-17"], "planetstrike": ["0"], "army": ["40"], "dice": ["2"]},
    {
        "order": ["report"],
        "battle": ["300"],
        "winner": ["draw"],
        "dice": ["3", "6"],
        "score": ["0", "999999999"],
        "destroyed": ["15", "16", "256"],
        "army": ["1"],
    },
    {"order": ["confirm"], "battle": ["1"]},
    {"order": ["counter-attack"], "battle": ["2"], "tile": ["AA0"], "dice": ["6", "1"]},
    {"order": ["claim"], "tile": ["Z26"]},
    *({"order": ["build"], "tile": ["A1"], "building": [each]} for each in BUILDINGS),
    {"order": ["train"], "battle": ["7"], "dice": ["5"]},
    {"order": ["skill"], "training": ["3"], "skill": ["Feel No Pain"]},
    {"order": ["skill"], "training": ["3"], "skill": ["Żelazo 🔥"]},
    {"order": ["skill"], "training": ["3"], "skill": [""]},
    {"order": ["attend"], "here": ["0"]},
]
IN_THE_PAGE = """([prefix, fields]) => {
    const data = new FormData();
    for (const name in fields) for (const value of fields[name]) data.append(name, value);
    try { return orderCode(prefix, data); } catch (error) { return error.message; }
}"""


@pytest.fixture
def timeline():
    return Game("A1 red; A2 blue").timeline


@pytest.mark.parametrize("fields", FORMS)
def test_a_code_gives_back_its_form_in_any_case_and_with_lookalike_letters(timeline, fields):
    code = order_codes.encode(timeline, OrderForm(BLUE, fields))
    read = order_codes.decode(code.lower().replace("0", "o").replace("1", "l"))
    assert code.isalnum()
    assert (read.turn, read.edition, read.form) == (1, 1, OrderForm(BLUE, fields))


def test_any_one_slip_swap_gap_or_cut_is_caught(timeline):
    code = order_codes.encode(timeline, OrderForm(BLUE, FORMS[0]))
    assert len(code) <= 20
    places, symbols = range(len(code)), "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    wrong = {code[:at] + symbol + code[at + 1 :] for at in places for symbol in ("", *symbols)}
    wrong |= {code[:at] for at in places}
    for one, other in itertools.combinations(places, 2):
        wrong.add(code[:one] + code[other] + code[one + 1 : other] + code[one] + code[other + 1 :])
    for word in wrong - {code}:
        with pytest.raises(Invalid, match="mistyped"):
            order_codes.decode(word)


@needs_chromium
def test_the_page_makes_the_same_codes_and_explains_a_bad_field(timeline):
    with chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(path=resources.path("pages/order_code.js"))

        def made(fields):
            return page.evaluate(IN_THE_PAGE, [order_codes.prefix(timeline, BLUE), fields])

        for fields in FORMS:
            assert made(fields) == order_codes.encode(timeline, OrderForm(BLUE, fields))
        report = FORMS[2]
        assert made(report | {"dice": [" 3, 6 ", ""]}) == made(report)
        assert made(report | {"dice": ["7"]}).startswith('A die shows 1 to 6, not "7".')
        assert made(report | {"score": ["3", ""]}) == "Give both sides' scores, or neither."
        assert made(report | {"winner": []}) == "The winner is missing."
