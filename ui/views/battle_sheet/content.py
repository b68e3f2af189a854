"""A battle's sheet. The game system supplies the middle, and the rest is common to all."""

from collections.abc import Iterator

from campaign import names
from campaign.armies.army import numbered
from campaign.battle import Briefing, Side, game_systems
from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.forty_k import force_charts
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.dice import Dice
from campaign.rules import after_battle, capture, fielded_armies, training
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import armies_at_war, battle_text, mission_terms, people
from ui.views.battle_sheet import epic_40000 as epic
from ui.views.battle_sheet import forty_k, space_marine
from ui.views.battle_sheet.model import (
    Blanks,
    Checklist,
    Column,
    Item,
    Line,
    Section,
    Sheet,
    and_more,
    short,
)
from ui.views.briefing import bonus_table
from ui.views.owed import owed_boxes
from ui.views.stakes import stakes

# These limits are for each side. With more, the page's lettering would be too small to read.
_MOST_UNITS = 42
_MOST_VETERANS = 20
_UNLISTED = 6
"""Lines to write on, for a side with no list."""


def sheet(position: Position, battle: Battle) -> Sheet:
    briefing, one_off = fielded_armies.briefing(position, battle), position.header.one_off
    sections = (
        _sides(position, battle, briefing),
        *game_sections(briefing, battle.game),
        _veterans(position, battle, briefing),
        None if one_off else _stakes(position, battle),
        _result(battle, briefing, rolls=not one_off),
        _owed(position, battle),
    )
    place = short(battle_text.place(position, battle))
    occasion = f"{short(position.header.name)} · Turn {battle.turn}"
    return Sheet(
        "A one-off battle" if one_off else f"Battle {battle.id}: {place}",
        f"{briefing.title} · {briefing.system}",
        "" if one_off else occasion + (" · Planetstrike" if battle.planetstrike else ""),
        tuple(filter(None, sections)),
    )


def game_sections(briefing: Briefing, game: game_systems.AnyGame) -> list[Section]:
    """The game system's part. The first section says how the game is won."""
    if briefing.own_mission:
        return [Section(briefing.title, (Column((Line(mission_terms.OWN_MISSION),)),))]
    if isinstance(game, SpaceMarineGame):
        return space_marine.sections(briefing, game)
    if isinstance(game, EpicGame):
        return epic.sections(briefing, game)
    return forty_k.sections(briefing, game)


def _sides(position: Position, battle: Battle, briefing: Briefing) -> Section:
    table = bonus_table(briefing)

    def column(side: Side) -> Column:
        empires = [position.empires[each.empire] for each in battle.participants(side)]
        who = "; ".join(
            ", ".join(short(fact) for fact in (each.player, people.race(each)) if fact)
            for each in empires
        )
        lines = (
            Line(who or "a garrison, run by any other player", f"{side.title()}:"),
            *(Line(sentence, label) for label, sentence in table.sides[side].working),
            *forty_k.army_rules(briefing, side),
            *(Line(notice, "Check the list:") for notice in force_charts.notices(briefing, side)),
        )
        return Column(lines, short(briefing.force(side).name), f"{briefing.points(side):,} points")

    notes = " ".join([armies_at_war.briefing_note(position, battle), *table.notes]).strip()
    return Section("", tuple(map(column, Side)), (Line(notes),) if notes else ())


def _veterans(position: Position, battle: Battle, briefing: Briefing) -> Section | None:
    veterans = {
        side: [u for u in numbered(briefing.force(side).units) if u.veteran] for side in Side
    }
    everyone = [unit for side in Side for unit in veterans[side]]
    if not everyone:
        return None

    def column(side: Side) -> Column:
        lines = [
            Line(
                ", ".join(short(s.name) for s in unit.distinctions) or "veteran",
                f"{short(unit.name)}:",
            )
            for unit in veterans[side][:_MOST_VETERANS]
        ]
        lines += and_more(veterans[side], _MOST_VETERANS)
        heading = Line("", f"{side.title()}'s veterans")
        return Column((heading, *lines) if lines else (Line(f"The {side} has none."),))

    effects = " ".join(
        f"{skill.name}: {skill.effect}"
        for skill in training.skills(position, battle)
        if skill.effect and any(unit.knows(skill.name) for unit in everyone)
    )
    return Section("Veterans", tuple(map(column, Side)), (Line(effects),) if effects else ())


def _stakes(position: Position, battle: Battle) -> Section:
    terms = stakes(battle.capture)
    prize = f"{terms.takes(str(battle.tile))}. {terms.explanation}".strip()
    held = "nothing changes."
    if battle.defenders:
        held = "keeps the tile"
        if position.settings.counter_attacks:
            held += ", and may counter-attack this turn: a capture roll for an attacker's tile"
        held += "."
    lines = [Line(prize, "Attacker wins:"), Line(held, "Defender wins:")]
    if rolls := list(_training_rolls(position, battle)):
        text = f"win or lose, a random survivor becomes a veteran: {names.listed(rolls)}."
        text += " Bastions are counted after any capture."
        lines.append(Line(text, "Training:"))
    return Section("At stake", (Column(tuple(lines)),))


def _training_rolls(position: Position, battle: Battle) -> Iterator[str]:
    for side in Side:
        if terms := after_battle.training_ahead(position, battle, side):
            yield f"the {side}'s on {terms.needed}+ ({names.counted(terms.bastions, 'bastion')})"


def _result(battle: Battle, briefing: Briefing, *, rolls: bool) -> Section:
    def losses(side: Side) -> Column:
        heading = Line("", f"{side.title()}'s units destroyed")
        titles = list(briefing.force(side).titles.values())
        entries = tuple(map(short, titles[:_MOST_UNITS])) or ("",) * _UNLISTED
        return Column((heading, Checklist(entries), *and_more(titles, _MOST_UNITS)))

    fields = [("Attacker won", 1), ("Draw", 1), ("Defender won", 1), ("Scores", 2)]
    if rolls and battle.capture:
        fields.append(("Capture dice", Dice.parse(capture.DICE).number))
        if shields := sum(Dice.parse(each.strength).number for each in battle.capture.shields):
            fields.append(("Shield", shields))
    return Section("Result", tuple(map(losses, Side)), (Blanks(tuple(fields)),), in_chat=False)


def _owed(position: Position, battle: Battle) -> Section | None:
    """A box for each thing that a player must see the organiser about before they leave."""

    def column(side: Side) -> Column:
        items: list[Item] = []
        for each in boxes:
            entries = (
                *each.can_earn,
                *(f"Still owed: {owed.lower()}" for owed in each.already_owed),
            )
            if entries and battle.side_of(each.empire.id) is side:
                items += [Line("", short(each.who)), *(Line(entry, tick=True) for entry in entries)]
        return Column(tuple(items))

    boxes = owed_boxes(position, battle)
    columns = tuple(map(column, Side))
    if not any(each.items for each in columns):
        return None
    return Section("Before you leave", columns, in_chat=False)
