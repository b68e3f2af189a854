"""The results sheet: its columns, and what one row says."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from campaign import limits, names
from campaign.battle import Side
from campaign.errors import Invalid
from campaign.exchange import formula_escaping, unit_names
from campaign.exchange.form_answers import Form, Question, read_form
from campaign.exchange.sheets import Row, quoted
from campaign.play.actions import RecordResult
from campaign.play.events import EmpireSet
from campaign.play.timeline import Timeline
from campaign.rules import fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle

BATTLE = Question(
    "battle",
    ("battle number", "battle no", "battle id", "game number", "game", "match"),
    required=True,
    clues=(
        r"\b(battle|game|briefing) ?(number|no\b|#)|\bnumber\b.*\b(battle|briefing)",
        r"\b(which|what) (battle|game)\b",
    ),
    wording="about briefing campaign fight for fought play played printed report reporting see "
    "sheet shown top",
)
WINNER = Question(
    "winner",
    ("who won", "won by", "victor", "result", "outcome"),
    required=True,
    clues=(
        r"\b(who|which \w+) (won|was victorious)\b(?!.*\b(roll|first turn))",
        r"\b(winner|victor)\b(?!'s)|\bwinning (side|empire|player|army)\b",
        r"\b(the|battle|game) (result|outcome)\b",
    ),
    wording="army attacker battle defender draw empire faction final game match name overall "
    "player side team tie victorious which winning",
)
DICE = Question(
    "dice",
    ("capture roll", "capture dice", "roll"),
    clues=(r"\bcapture (roll|dice)\b", r"\b(dice|2d6|you roll)\b"),
    wording="2d6 after attacker battle both by d6 die each for game result rolled "
    "they tile two win winner won",
)
DESTROYED = Question(
    "destroyed",
    ("destroyed units", "units destroyed", "casualties", "losses"),
    clues=(r"\b(destroyed|wiped out)\b", r"\bcasualties\b|\bunits\b.*\b(lost|lose|killed|died)\b"),
    wording="army attacker battle both comma completely defender died during each either enemy "
    "game got killed line list lose loser lost name opponent out own per separated side "
    "their wiped winner",
)
QUESTIONS = (BATTLE, WINNER, DICE, DESTROYED)

_NUMBER = re.compile(
    r"(?:(?:battle|game) ?)?(?:#|no\.?|number)? ?([0-9]{1,9})(?:[.,]0+|\.)?(?:(?::| [-·(]).*)?"
)
_SIDE = re.compile(r"(?:the )?(attacker|defender)s?(?: (?:won|wins?|victory))?[.!]?")
_DRAW = re.compile(r"(?:it was )?(?:a )?(?:drawn?|tied?)[.!]?")
_ASIDE = re.compile(r" ?\([^()]*\)$| (?:won|wins)[.!]?$")
_BETWEEN_DICE = re.compile(r"(?:[\s,;+&/.]|and|(?<=[0-9]) ?-)+")
_SEPARATORS = {",", ";"}
_UNLISTED = "enter this result by hand, or leave out its destroyed units"


def read_results(path: Path, encoding: str | None = None) -> Form:
    # "Dice, if the attacker won the battle" is about dice, so the plainest questions come last.
    return read_form(path, QUESTIONS[::-1], limit=limits.REPORTS, noun="report", encoding=encoding)


def battle_in(row: Row, position: Position) -> Battle:
    """``3``, ``#3``, ``3.0`` and ``Battle 3: Iron Pact at B4`` all mean battle 3."""
    if not row[BATTLE]:
        raise Invalid("No battle is given.")
    if not (found := _NUMBER.fullmatch(_plain(row[BATTLE]))):
        raise Invalid(f"{quoted(row[BATTLE])} is not the number on a briefing.")
    return position.battle(int(found[1]))


class Winners:
    """What a winner may be called. A form keeps its old answers, so former names count too."""

    def __init__(self, timeline: Timeline) -> None:
        self._position = timeline.state
        self._former: dict[int, set[str]] = defaultdict(set)
        for step in timeline.steps:
            for event in step.entry.events:
                if isinstance(event, EmpireSet):
                    was = event.empire
                    self._former[was.id] |= {was.name, was.player, was.stand_in}

    def side_in(self, row: Row, battle: Battle) -> Side | None:
        """The side that a row names as the winner, or None for a draw."""
        if not (typed := names.fold(row[WINNER])):
            raise Invalid(f"No winner is given for battle {battle.id}.")
        callings = self._names_by_priority(battle)
        for text in (typed, _ASIDE.sub("", typed)):
            if side := _SIDE.fullmatch(text):
                return Side(side[1])
            if _DRAW.fullmatch(text):
                return None
            for calling in callings:
                sides = {side for name, side in calling if names.fold(name) == text}
                if len(sides) > 1:
                    raise Invalid(
                        f"{quoted(row[WINNER])} is on both sides of battle {battle.id}: "
                        "write attacker or defender."
                    )
                if sides:
                    return sides.pop()
        known = [*Side, "draw", *(name for calling in callings for name, _ in calling)]
        leads = " against ".join(self._position.name_of(battle.lead(side)) for side in Side)
        raise Invalid(
            f"{quoted(row[WINNER])} did not fight battle {battle.id}, {leads}."
            + names.suggestion(typed, known)
        )

    def _names_by_priority(self, battle: Battle) -> list[list[tuple[str, Side]]]:
        """Empires' names, then those of their people and teams, then any that they once had."""
        fought = [
            (self._position.empires[each.empire], side)
            for side in Side
            for each in battle.participants(side)
        ]
        garrison = [] if battle.defenders else ["Garrison", "the garrison"]
        callings = [
            [(e.name, side) for e, side in fought] + [(name, Side.DEFENDER) for name in garrison],
            [(name, side) for e, side in fought for name in (e.player, e.stand_in, e.team)],
            [(name, side) for e, side in fought for name in sorted(self._former[e.id])],
        ]
        return [[(name, side) for name, side in calling if name] for calling in callings]


def dice_in(row: Row) -> tuple[int, ...] | None:
    """A spreadsheet that writes decimals with a comma turns ``3,4`` into ``3.4``."""
    if formula_escaping.is_nothing(row[DICE]):
        return None
    faces = [word for word in _BETWEEN_DICE.split(_plain(row[DICE])) if word]
    if not all(re.fullmatch("[0-9]{1,3}", face) for face in faces):
        raise Invalid(f"{quoted(row[DICE])} is not a roll: write each die, such as 3 4.")
    return tuple(map(int, faces)) or None


def destroyed_in(row: Row, position: Position, battle: Battle) -> unit_names.NamedUnits:
    """Units are separated by commas or semicolons, unless those belong to a name."""
    if formula_escaping.is_nothing(row[DESTROYED]) or row[DESTROYED] == "0":
        return unit_names.NamedUnits((), ())
    briefing = fielded_armies.briefing(position, RecordResult(battle.id, None).lineup(position))
    listed = names.checked(row[DESTROYED], "The list of units", limit=limits.NOTE_LENGTH)
    forces = [briefing.force(side) for side in Side]
    known = {force.name for force in forces} | {u.name for force in forces for u in force.units}
    whole = [
        re.escape(name) for name in sorted(known, key=len, reverse=True) if _SEPARATORS & {*name}
    ]
    typed = re.findall(f"(?:{'|'.join([*whole, '[^,;]'])})+", listed, re.IGNORECASE)
    return unit_names.units_in(briefing, [*filter(None, map(str.strip, typed))], _UNLISTED)


def _plain(text: str) -> str:
    return names.fold(unicodedata.normalize("NFKC", text))
