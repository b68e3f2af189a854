"""Commands for battles: targets, attack, result, counterattack and void."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from campaign.battle import Side
from campaign.dice import Roller
from campaign.document import Document
from campaign.errors import Illegal
from campaign.exchange import unit_names
from campaign.planet import Hex
from campaign.play import actions, events
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.rules import capture, fielded_armies
from campaign.rules.owed import OwedKind
from campaign.rules.position import Position
from campaign.rules.records import Battle, CaptureRoll
from ui.cli import briefing, lookup, options, output
from ui.views import json_answers, stakes
from ui.views.battle_result import battle_result
from ui.views.owed import owed_on_the_map
from ui.views.targets import AttackOption, attack_options, why_no_targets


class Winner(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    DRAW = "draw"

    @property
    def side(self) -> Side | None:
        return None if self is Winner.DRAW else Side(self.value)


class IfReassigned(StrEnum):
    TAKE = "take"
    LEAVE = "leave"


def targets(
    file: options.File, attacker: options.Attacker, as_json: options.AsJson = False
) -> None:
    """List the attacks that an empire may declare."""
    position = Document(file).position
    empire = lookup.empire(position, attacker)
    legal = attack_options(position, empire)
    rows = json_answers.targets(legal)
    headings = ("Tile", "Defender", "Attack", "Mission", "Capture roll", ">Chance")
    table = output.table(headings, map(_target_row, legal))
    output.report(as_json, rows, *(table if legal else [why_no_targets(position, empire)]))


def attack(
    file: options.File,
    attacker: options.Attacker,
    tile: options.TileReference,
    planetstrike: Annotated[bool, Option("--planetstrike", help="Attack from orbit.")] = False,
    army: options.ArmyName = None,
    dice: options.TypedDice = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show the briefing, but change and roll nothing.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Declare an attack, and show its briefing."""
    document = Document(file)
    position, faces = document.position, options.faces(dice)
    empire = lookup.empire(position, attacker)
    action = actions.DeclareAttack(
        empire, Hex.parse(tile), planetstrike, lookup.army(position, empire, army)
    )
    if position.settings.sealed_orders and not dry_run:
        entry = document.do(sealed_if_need_be(position, action), faces)
        output.report_entry(as_json, entry, **json_answers.SEALED_ATTACK)
        return
    if dry_run and faces is None:
        battle = action.preview(position)
    else:
        entry = (
            document.timeline.draft(action, Roller(faces))
            if dry_run
            else document.do(action, faces)
        )
        battle = next(e.battle for e in entry.events if isinstance(e, events.AttackDeclared))
    output.report(
        as_json,
        json_answers.attack(battle, declared=not dry_run),
        *briefing.lines(position, battle, declared=not dry_run),
    )


def result(
    file: options.File,
    battle: options.BattleNumber,
    winner: Annotated[Winner, Option("--winner", case_sensitive=False, help="Who won.")],
    destroyed: Annotated[
        list[str] | None,
        Option(metavar="UNIT", help="A destroyed unit: Boyz, Boyz#2 or EMPIRE:Boyz. Repeatable."),
    ] = None,
    army: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="An army that fought: NAME or EMPIRE:NAME. Repeatable."),
    ] = None,
    if_reassigned: Annotated[
        IfReassigned | None,
        Option(case_sensitive=False, help="Whether a win takes a tile since given to another."),
    ] = None,
    dice: options.TypedDice = None,
    as_json: options.AsJson = False,
) -> None:
    """Record a battle's result, and make any capture roll."""
    document = Document(file)
    position, fought = document.position, fielded_armies.require_open(document.position, battle)
    take_anyway = None if if_reassigned is None else if_reassigned is IfReassigned.TAKE
    if winner is Winner.ATTACKER:
        _require_answer(position, fought, take_anyway)
    armies = lookup.armies_in(position, fought, army or ())
    action = actions.RecordResult(battle, winner.side, armies=armies.ids, take_anyway=take_anyway)
    fielded = fielded_armies.briefing(position, action.lineup(position))
    units = unit_names.units_in(fielded, destroyed or (), "enter one, or give --army")
    entry = document.do(action.but(destroyed=units.ids), options.faces(dice))
    fought = position.battle(battle)
    output.notice(*armies.notices, *units.notices)
    output.report_entry(
        as_json,
        entry,
        *_capture_roll(fought.capture_roll),
        *_losses_and_counter_attack(position, fought),
        battle=battle,
        winner=winner,
        captured=fought.captured,
    )


def counterattack(
    file: options.File,
    battle: options.BattleNumber,
    tile: options.TileReference,
    dice: options.TypedDice = None,
    as_json: options.AsJson = False,
) -> None:
    """Roll for one of a beaten attacker's tiles."""
    entry = Document(file).do(
        actions.CounterAttackTile(battle, Hex.parse(tile)), options.faces(dice)
    )
    roll = next(
        e.counter_attack.roll for e in entry.events if isinstance(e, events.CounterAttacked)
    )
    output.report_entry(as_json, entry, *_capture_roll(roll), battle=battle, captured=roll.success)


def void(file: options.File, battle: options.BattleNumber, as_json: options.AsJson = False) -> None:
    """Call off an open battle, as if never declared."""
    output.report_entry(as_json, Document(file).do(actions.VoidBattle(battle)))


def _target_row(option: AttackOption) -> tuple[str, ...]:
    attack, stakes = option.attack, option.stakes
    roll = stakes.need or "none"
    return (
        str(attack.tile),
        option.defender,
        option.kind,
        attack.mission.label,
        roll,
        stakes.percent,
    )


def _require_answer(position: Position, battle: Battle, take_anyway: bool | None) -> None:
    """Where the rules put a question to the organiser, name the flag that answers it."""
    try:
        capture.at_stake(position, battle, take_anyway)
    except Illegal as question:
        raise Illegal(f"{question} Give --if-reassigned take or leave.") from None


def _capture_roll(roll: CaptureRoll | None) -> list[str]:
    return [f"Capture roll: {stakes.capture_sum(roll)}."] if roll else []


def _losses_and_counter_attack(position: Position, battle: Battle) -> list[str]:
    losses = battle_result(position, battle, battle.report).losses if battle.report else ()
    return [side.sentence for side in losses if side.sentence] + [
        f"{owed.sentence} this turn."
        for owed in owed_on_the_map(position, battle)
        if owed.kind is OwedKind.COUNTER_ATTACK
    ]
