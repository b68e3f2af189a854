"""The sections of a battle sheet for Epic 40,000: army morale and the house rules."""

from campaign import names
from campaign.armies.formation import Use
from campaign.battle import Briefing, Side
from campaign.battle.epic_40000.detachment_steps import shedding_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, detachments, rules_of
from campaign.battle.epic_40000.morale import starting_morale
from campaign.battle.forty_k import reserves
from campaign.battle.rule_data.epic_40000 import Option
from ui.views import epic_terms
from ui.views.battle_sheet import epic_optional as optional
from ui.views.battle_sheet.model import (
    Checklist,
    Column,
    Item,
    Line,
    Section,
    and_more,
    blank_track,
    short,
)

_MOST_DETACHMENTS = 14
"""The limit is for each side. With more, the page's lettering would be too small to read."""


def sections(briefing: Briefing, game: EpicGame) -> list[Section]:
    """The first section says how the game is won."""
    return [
        _morale(briefing, game),
        *optional.sections(briefing, game),
        _house_rules(briefing, game),
    ]


def _morale(briefing: Briefing, game: EpicGame) -> Section:
    def column(side: Side) -> Column:
        listed = detachments(briefing, game, side)
        extra = game.reserve_bonus(briefing, side)
        items: list[Item] = [Line(reserves.schedule(briefing, side, extra), "Reserves.")]
        for each in listed[:_MOST_DETACHMENTS]:
            items += _detachment(each)
        items += and_more(listed, _MOST_DETACHMENTS)
        morale = f"Morale {starting_morale(briefing, game, side)}" if listed else ""
        return Column(tuple(items), short(briefing.force(side).name), morale)

    start = f"{epic_terms.morale_value(briefing)} An army starts with their sum."
    rule = Line(start, epic_terms.BROKEN_MORALE)
    track = blank_track(f"{side.title()}'s morale" for side in Side)
    return Section("Army morale", tuple(map(column, Side)), (rule, track))


def _detachment(detachment: Detachment) -> list[Item]:
    upgrades = detachment.formation.upgrades
    facts = [f"morale {detachment.morale_value}", *(short(each.name) for each in upgrades)]
    once = tuple(short(each.name) for each in upgrades if each.use is Use.ONCE_A_BATTLE)
    line = Line(", ".join(facts), f"{short(detachment.name)}:")
    return [line, Checklist(once)] if once else [line]


def _house_rules(briefing: Briefing, game: EpicGame) -> Section:
    rules = rules_of(briefing)
    guns = rules.artillery
    bands = names.listed(f"{n} from {fp} FP" for n, fp in enumerate(guns.blast_markers_from, 1))
    calls = "; ".join(f"{call.name} on {call.needs}+" for call in rules.abilities.calls)
    lines = [
        Line(
            f"{epic_terms.artillery_range(briefing)} Take off its blast markers, then: "
            f"full FP if it sees the target within the printed range; ÷ {guns.indirect_divisor} "
            f"beyond that or with an observer; ÷ {guns.map_divisor} unseen. Round down, to at "
            "least 1.",
            "Artillery:",
        ),
        Line(
            f"Go by the full FP: place {bands}. With less, place 1 if anything hits. "
            f"Shed {shedding_dice(rules)} a turn.",
            "Blast markers:",
        ),
        Line(f"{epic_terms.OBSERVER_TURN} He calls {calls}.", "Observers:"),
        Line(f"{epic_terms.options_in_use(game)}.", "Options:"),
    ]
    if Option.DIGGING_IN in game.options:
        lines.append(Line(epic_terms.digging_in(briefing), "Digging in:"))
    return Section("House rules", (Column(tuple(lines)),), in_chat=False)
