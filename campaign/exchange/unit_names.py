"""Finding the units of a battle that people name, as in ``Boyz#2`` or ``Gorkaz:Boyz``."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from campaign import names
from campaign.armies import Unit
from campaign.battle import Briefing, Force, Side
from campaign.errors import Invalid

_NUMBERED = re.compile(r"(.+?)\s*#\s*([0-9]{1,6})\s*")


class NamedUnits(NamedTuple):
    ids: tuple[int, ...]
    notices: tuple[str, ...]
    """How names that fitted both sides were taken."""


class _Mention(NamedTuple):
    """What one typed name could mean."""

    name: str
    namesakes: list[tuple[Force, Unit]]
    number: int | None


def units_in(briefing: Briefing, typed: Sequence[str], advice: str) -> NamedUnits:
    """A unit for each of ``Boyz``, ``Boyz#2`` or ``EMPIRE:Boyz``, the attacker's coming first.

    `advice` says what to do about a side whose army is not known.
    """
    forces = [briefing.force(side) for side in Side]
    problems: list[str] = []
    mentions = []
    for text in typed:
        try:
            mentions.append(_mention(forces, text, advice))
        except Invalid as refusal:
            problems += refusal.problems
    taken: list[int] = []
    doubts: list[tuple[Force, Force, Unit]] = []
    # The most exact go first, so that a plain name never takes a unit that another one needs.
    for name, namesakes, number in sorted(mentions, key=lambda m: (not m.number, len(m.namesakes))):
        meant = namesakes if number is None else namesakes[number - 1 : number]
        free = [(force, unit) for force, unit in meant if unit.id not in taken]
        if not free:
            fought = names.counted(len(namesakes), "unit")
            problems.append(
                f"{name}#{number} is named twice."
                if number
                else f"{name} is named too often: {fought} of that name fought."
            )
            continue
        force, unit = free[0]
        taken.append(unit.id)
        doubts += ((force, other, twin) for other, twin in free if other is not force)
    if problems:
        raise Invalid(*dict.fromkeys(problems))
    notices = (
        both_sides(twin.name, force.name, other.name)
        for force, other, twin in doubts
        if twin.id not in taken
    )
    return NamedUnits(tuple(taken), tuple(dict.fromkeys(notices)))


def _mention(forces: list[Force], text: str, advice: str) -> _Mention:
    # A unit's own name may hold a colon or a #, so the whole text is tried first.
    if not _namesakes(forces, text):
        for force in forces:
            if rest := after(force.name, text):
                forces, text = [force], rest
                break
    number = None
    if not _namesakes(forces, text) and (numbered := _NUMBERED.fullmatch(text)):
        text, number = numbered[1], int(numbered[2])
    namesakes = _namesakes(forces, text)
    if not namesakes:
        raise _no_such_unit(forces, text, advice)
    name = namesakes[0][1].name
    if number is not None and not 1 <= number <= len(namesakes):
        fought = names.counted(len(namesakes), "unit")
        raise Invalid(f"There is no {name}#{number}: {fought} of that name fought.")
    return _Mention(name, namesakes, number)


def _no_such_unit(forces: list[Force], text: str, advice: str) -> Invalid:
    hint = names.suggestion(text, (unit.name for force in forces for unit in force.units))
    if not hint and (unlisted := [force.name for force in forces if not force.units]):
        hint = f" No army is known for {names.listed(unlisted, 'or')}: {advice}."
    sides = names.listed((force.name for force in forces), "or")
    return Invalid(f'No unit called "{names.tidy(text)}" fought for {sides}.{hint}')


def _namesakes(forces: list[Force], name: str) -> list[tuple[Force, Unit]]:
    return [(force, unit) for force in forces for unit in force.units if same(unit.name, name)]


def after(owner: str, text: str) -> str | None:
    """What follows ``OWNER:``, if `text` starts so."""
    colons = (match.start() for match in re.finditer(":", text))
    return next((text[at + 1 :] for at in colons if same(text[:at], owner)), None)


def same(name: str, other: str) -> bool:
    return names.fold(name) == names.fold(other)


def both_sides(name: str, taken: str, other: str) -> str:
    return (
        f"Both sides have {name}: it was taken to be that of {taken}. "
        f'For the other, write "{other}:{name}".'
    )
