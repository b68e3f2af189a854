import copy
import random
from collections import Counter
from contextlib import suppress

import msgspec
import pytest
import tomli_w

from campaign.battle import GameSystem, Side
from campaign.errors import Invalid, Refusal
from campaign.exchange.rules_file import parse_pack, read_rules, rules_text
from campaign.play import actions
from campaign.rules import ruleset_tables
from campaign.rules.ruleset import Ruleset
from tests.campaign.battle import steps as forty_k
from tests.campaign.battle.epic_40000 import steps as epic
from tests.campaign.battle.space_marine import steps as space_marine
from tests.positions import BLUE, RED, Game, units
from ui.views.battle_sheet import content

STANDARD = Ruleset.standard()
TEXT = rules_text(STANDARD)
STEPS = {GameSystem.EPIC: epic, GameSystem.SPACE_MARINE: space_marine}
ODD_VALUES = [0, -1, 1, 7, 99, 10**6, 10**12, 0.5, float("nan"), "", "x", "D6", True, [], {}]


def parse_rules(text, source):
    return parse_pack(text, source).rules


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@pytest.mark.parametrize(
    "rules", [STANDARD, STANDARD.with_new_race('[Squats], "<b>" \\ é').but(training_target=6)]
)
def test_rules_round_trip(rules):
    assert parse_rules(rules_text(rules), "club.toml") == rules


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "club.toml"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert read_rules(path).rules == STANDARD


def test_a_race_typed_at_the_end_does_not_become_the_fallback():
    row = 'name = "Squats"\npower = 7\nshield = -5\nshield_nearby = "−d3"\nmanufactorum = 12'
    rules = parse_rules(f"{TEXT}\n[[races]]\n{row}", "club.toml")
    assert rules.fallback.name == "Any Other"
    assert msgspec.structs.astuple(rules.row("Squats"))[1:5] == ("7", "-5", "-D3", "12")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited("training_target = 4", "training_target = = 4"), "not valid TOML.*line 4"),
        (edited("base_points", "base_pionts"), "settings › base_pionts: .*mean base_points"),
        ("# Nothing yet", "holds no rules"),
        (edited("last_turn = 12", "last_turn = 0"), "last_turn: .*from 1 to 9,999"),
        (edited("underdog = false", 'underdog = "no"'), "underdog: .*true or false"),
        (edited('power = "6"', 'power = "6D"'), "races › Imperial Guard › power: "),
        (edited('"5th edition" = [0, 4, 3, 2, 1]', ""), "5th edition: It is missing"),
        (edited('"keep general"', '"flee"'), 'Hold the Middle › .*goal: .*not "flee"'),
        (edited("count = 2", "count = 3"), "Hold the Middle › .*from 1 to 2, not 3"),
        (edited("[0.625, 0.0]", "[0, 0.5]"), "Corners › zone: .*no three in a line"),
        (edited("[1.0, 0.25],\n    [0.0, 0.25]", "[1, 0.6], [0, 0.6]"), "Long edges .*overlap"),
        (edited("apart = 18", "apart = 60"), "Long edges › zone: .*too small"),
        (edited('explosion = "2D6"', 'explosion = "boom"'), "space_marine › damage: .*boom"),
        ("a = " + "[" * 5000, "100 levels"),
        ("a." * 5000 + "a = 1", "100 levels"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_place_and_cause(text, message):
    with pytest.raises(Invalid, match=f"club.toml.*({message})"):
        parse_rules(text, "club.toml")


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text(TEXT + "#" * 1_000_000)
    with pytest.raises(Invalid, match="limit is 1 MB"):
        read_rules(path)


def slots(value, kind=()):
    """Every place that holds a value, with a kind that is the same for all rows of a list."""
    for key in value if isinstance(value, dict) else range(len(value)):
        here = (*kind, key if isinstance(value, dict) else "row")
        yield here, value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key], here)


def mutated(rng):
    table, by_kind = ruleset_tables.tables(STANDARD), {}
    for kind, holder, key in slots(table):
        by_kind.setdefault(kind, []).append((holder, key))
    holder, key = rng.choice(rng.choice(list(by_kind.values())))
    value, luck = holder[key], rng.random()
    if luck < 0.15:
        del holder[key]
    elif luck < 0.8 and type(value) in (int, float):
        holder[key] = rng.choice([0, -1, 1, value + 1, value * 2, 10**6])
    elif luck < 0.8 and isinstance(value, list):
        holder[key] = rng.choice([[], value[:1], value[::-1], value * 2])
    else:
        holder[key] = copy.copy(rng.choice(ODD_VALUES))
    return tomli_w.dumps(table)


def play(rules, system, rng):
    """Steps may be refused, as they are random. Declaring, printing and settling may not."""
    game = Game("A1 red hive; A2 blue shield; A3 blue power", red="Space Marines", blue="Daemons")
    with suppress(Invalid):  # They may be the standard rules still.
        game.do(actions.ChangeRules(rules.but(settings=rules.settings.but(system=system))))
    assert game.position.rules.battles == rules.battles
    for empire in (RED, BLUE):
        game.do(actions.ListArmy(empire, units("Infantry", "Warlord Titan")))
    battle = game.attack(RED, "A2", planetstrike=rng.random() < 0.5)
    for step in STEPS.get(system, forty_k).any_steps(rng, [1, 2, 3, 4]):
        with suppress(Refusal):
            game.do(actions.TakeStep(battle.id, step))
    assert content.sheet(game.position, game.position.battle(battle.id))
    if actions.FinishGame(battle.id).refusal(game.position):
        game.result(battle, Side.ATTACKER)
    else:
        game.do(actions.FinishGame(battle.id))
    with suppress(Refusal):
        game.do(actions.Train(RED))
    assert not game.position.open_battles()


def fate(seed):
    rng = random.Random(seed)
    try:
        rules = parse_rules(mutated(rng), "club.toml")
    except Invalid as refusal:
        assert refusal.problems[0].startswith("club.toml: ")  # noqa: PT017
        return "refused"
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Ruleset) == rules
    for system in GameSystem:
        play(rules, system, rng)
    return "played"


def test_whatever_loads_can_be_played_in_every_system():
    fates = Counter(map(fate, range(60)))
    assert fates["refused"] > 10
    assert fates["played"] > 10


def test_rules_copied_from_a_chat_keep_their_meaning():
    copied = rules_text(Ruleset.standard()).replace(" = ", " =\u00a0")
    assert parse_rules(f"```toml\n{copied}```\n", "rules.toml") == Ruleset.standard()
