"""The middle of the battle sheet. No Qt."""

from campaign import names
from campaign.armies.formation import Use
from campaign.battle import Briefing, Side
from campaign.battle.epic_40000.detachment_steps import shedding_dice
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    detachments,
    rules_of,
    scenario_of,
    starting_morale,
)
from campaign.battle.forty_k import reserves
from campaign.battle.system_rules.epic_40000 import Option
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
"""Of each side. With more, the page's lettering would be too small to read."""


def sections(briefing: Briefing, game: EpicGame) -> list[Section]:
    """The first says how the game is won."""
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

    rule = Line(
        f"It starts as the sum of each detachment's points ÷ {rules_of(briefing).points_per_morale}"
        ", rounded up.",
        "An army whose morale falls to 0 or less loses.",
    )
    track = blank_track(f"{side.title()}'s morale" for side in Side)
    return Section("Army morale", tuple(map(column, Side)), (rule, track))


def _detachment(found: Detachment) -> list[Item]:
    upgrades = found.formation.upgrades
    facts = [f"morale {found.morale_value}", *(short(each.name) for each in upgrades)]
    once = tuple(short(each.name) for each in upgrades if each.use is Use.ONCE_A_BATTLE)
    line = Line(", ".join(facts), f"{short(found.name)}:")
    return [line, Checklist(once)] if once else [line]


def _house_rules(briefing: Briefing, game: EpicGame) -> Section:
    rules = rules_of(briefing)
    guns = rules.artillery
    bands = names.listed(f"{n} from {fp} FP" for n, fp in enumerate(guns.blast_markers_from, 1))
    calls = "; ".join(f"{call.name} on {call.needs}+" for call in rules.abilities.calls)
    lines = [
        Line(
            f"reaches {guns.range_multiple} × its printed range. Take off its blast markers, then: "
            f"full FP if it sees the target within the printed range; ÷ {guns.indirect_divisor} "
            f"beyond that or with an observer; ÷ {guns.map_divisor} unseen. Round down, to at "
            "least 1.",
            "Artillery",
        ),
        Line(
            f"by the full FP, {bands}; with less, 1 if anything hits. "
            f"Shed {shedding_dice(rules)} a turn.",
            "Blast markers:",
        ),
        Line(f"spot, or make one call a turn: {calls}.", "Observers"),
        Line(f"{names.listed(game.options) if game.options else 'none'}.", "Options:"),
    ]
    if Option.DIGGING_IN in game.options:
        share = scenario_of(briefing).dug_in_fire
        lines.append(Line(f"held fire meets a charge at {share} FP, no re-rolls.", "Digging in:"))
    return Section("House rules", (Column(tuple(lines)),), in_chat=False)
