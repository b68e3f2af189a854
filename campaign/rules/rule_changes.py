"""What differs between two sets of rules, in words, and which row each empire then uses."""

from collections.abc import Iterator, Mapping
from typing import Final

from msgspec.structs import asdict

from campaign import names
from campaign.rules import place_changes, settings
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.ruleset import Race, Ruleset, stem

Renamed = Mapping[str, str]
"""The new names of rows, by their old ones."""

BONUSES: Final = {
    "first_turn": "first turn",
    "deployment": "deployment",
    "reserves": "reserves",
    "points": "points",
}
_BATTLE_RULES = {
    "engagement": "the Rules of Engagement",
    "planetstrike": "the Planetstrike rules",
    "editions": "the editions",
    "reserve_tables": "the reserve tables",
    "deployments": "the deployments",
    "missions": "the missions",
    "space_marine": "the Space Marine tables",
    "epic": "the Epic 40,000 tables",
}


def described(
    old: Ruleset, new: Ruleset, renamed: Renamed, replaced_places: Renamed | None = None
) -> list[str]:
    """Each change as something that the organiser does, such as ``adds the race Squats``."""
    changes = [*_grid(old, new, renamed), *_rewards(old, new), *_skills(old, new)]
    changes += place_changes.described(old, new, replaced_places or {})
    changes += _tables(old, new)
    changes += (f'sets "{title}" to {after}' for title, _, after in _settings(old, new))
    for before_name, after_name in renamed.items():  # A rename is listed once, above.
        old = old.with_race(before_name, old.row(before_name).but(name=after_name))
    for key, title in _BATTLE_RULES.items():
        if getattr(old.battles, key) != getattr(new.battles, key):
            changes.append(f"changes {title}")
    return changes + ["changes the battle honours"] * (old.honours != new.honours)


def previewed(position: Position, new: Ruleset) -> list[str]:
    """All that other rules would change in a campaign, with the settings first."""
    old = position.rules
    changes = [f'changes "{title}" from {was} to {now}' for title, was, now in _settings(old, new)]
    changes += described(old, new.but(settings=old.settings), {})
    for empire in position.empires.values():
        if (row := with_new_row(empire, old, new, {}).race) != empire.race:
            changes.append(f"moves {empire.name} to the row {row}")
    return changes or ["puts the rules in another order"]


def with_new_row(empire: Empire, old: Ruleset, new: Ruleset, renamed: Renamed) -> Empire:
    """The empire with its row in the new grid. A removed row's name becomes its faction."""
    row = renamed.get(empire.race, empire.race)
    was, now = (empire.faction and rules.race_for(empire.faction) for rules in (old, new))
    if now and not (was and renamed.get(was.name, was.name) == now.name):
        row = now.name
    elif row not in (race.name for race in new.races):
        row = (now or new.race_for(row) or new.fallback).name
        empire = empire.but(faction=empire.faction or empire.race)
    if row == empire.race:
        return empire
    return empire.but(race=row, faction="" if stem(empire.faction) == stem(row) else empire.faction)


def _settings(old: Ruleset, new: Ruleset) -> Iterator[tuple[str, str, str]]:
    """The title of each that differs, with its old and new values."""
    for setting in settings.described():
        before, after = (getattr(rules.settings, setting.name) for rules in (old, new))
        if before != after:
            yield setting.title, settings.worded(before), settings.worded(after)


def _grid(old: Ruleset, new: Ruleset, renamed: Renamed) -> Iterator[str]:
    before = {renamed.get(race.name, race.name): race for race in old.races}
    for race in new.races:
        if (was := before.pop(race.name, None)) is None:
            yield f"adds the race {race.name}"
            continue
        if was.name != race.name:
            yield f"renames {was.name} to {race.name}"
        for cell, title in Race.CELLS.items():
            if (then := getattr(was, cell)) != (now := getattr(race, cell)):
                yield f"changes the {title} of {race.name} from {then} to {now}"
        if gained := [name for name in race.aliases if name not in was.aliases]:
            yield f"counts {names.listed(gained)} as {race.name}"
        if lost := [name for name in was.aliases if name not in race.aliases]:
            yield f"stops counting {names.listed(lost)} as {race.name}"
    yield from (f"removes the race {name}" for name in before)


def _rewards(old: Ruleset, new: Ruleset) -> Iterator[str]:
    for tier, bonuses in asdict(new.tiers).items():
        for bonus, title in BONUSES.items():
            then, now = getattr(getattr(old.tiers, tier), bonus), getattr(bonuses, bonus)
            if then != now:
                yield f"changes the {title} bonus for a {tier} total from {then:+,} to {now:+,}"
    if old.training_target != new.training_target:
        yield f"changes the training roll from {old.training_target}+ to {new.training_target}+"


def _tables(old: Ruleset, new: Ruleset) -> Iterator[str]:
    for name, table in new.tables.items():
        if table != old.tables.get(name):
            yield f"{'changes' if name in old.tables else 'adds'} the table {name}"
    yield from (f"removes the table {name}" for name in old.tables if name not in new.tables)


def _skills(old: Ruleset, new: Ruleset) -> Iterator[str]:
    for system, skills in new.skills.items():
        before = {skill.name: skill for skill in old.skills.get(system, ())}
        for skill in skills:
            if (was := before.pop(skill.name, None)) is None:
                yield f"adds the {system} skill {skill.name}"
                continue
            if was.effect != skill.effect:
                yield f"rewords the {system} skill {skill.name}"
            if was.drawback != skill.drawback:
                verb = "marks" if skill.drawback else "no longer marks"
                yield f"{verb} the {system} skill {skill.name} as a drawback"
        yield from (f"removes the {system} skill {name}" for name in before)
