"""What the campaign's book shows besides the story: the map at each turn, and the honours."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.battle import Side
from campaign.play import map_changes
from campaign.play.events import AttackDeclared, Expanded, MoveRolled, TableResultSet, TurnEnded
from campaign.play.timeline import Timeline
from campaign.rules import campaign_totals, unit_records
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import news, tile_changes
from ui.views.map_scene import POLITICAL, Marks, Scene
from ui.views.roll_of_honour import RollOfHonour
from ui.views.standings import Standings
from ui.views.unit_details import UnitDetails

_PLAY = AttackDeclared | Expanded | MoveRolled | TableResultSet | TurnEnded
"""Whatever comes before the first of these is setting up."""


@dataclass(frozen=True)
class TurnMap:
    turn: int
    """The turn at whose end it was, or 0 for the start of play."""
    scene: Scene
    marks: Marks
    standings: Standings
    changes: tuple[str, ...] = ()

    @classmethod
    def at_start(cls, position: Position) -> Self:
        return cls(0, Scene.of(position), POLITICAL, Standings.of(position))

    @classmethod
    def at_end_of_turn(cls, past: Timeline) -> Self:
        position, changed = past.state, map_changes.whole_turn(past).values()
        listed, labels = tile_changes.for_the_news(position, changed)
        return cls(
            position.turn,
            Scene.of(position),
            Marks(changes=labels, political=True),
            Standings.of(position, news.gains(changed)),
            tuple(f"{change.sentence}." for change in listed),
        )


def turn_maps(timeline: Timeline) -> Iterator[TurnMap]:
    """The start, and then each turn. They share one planet, so draw each before taking the next."""
    past, begun = Timeline(), False
    for entry, *_ in timeline.revised().steps:
        happened = entry.events
        if not begun and any(isinstance(event, _PLAY) for event in happened):
            begun = True
            yield TurnMap.at_start(past.state)
        if TurnEnded(past.state.turn + 1) in happened:
            yield TurnMap.at_end_of_turn(past)
        past.apply(entry)
    if not begun:
        yield TurnMap.at_start(past.state)
    yield TurnMap.at_end_of_turn(past)


@dataclass(frozen=True)
class Honour:
    title: str
    holder: str
    reason: str
    empire: Empire | None = None


def honours(position: Position) -> list[Honour]:
    """Those of the empires, and then those of the veterans."""
    battles, totals = position.battles.values(), campaign_totals.totals(position)
    wins = Counter({empire: position.wins(empire) for empire in position.empires})
    taken = Counter(battle.attacker for battle in battles if battle.captured)
    held = Counter(b.defender for b in battles if b.defender and b.winner is Side.DEFENDER)
    games = Counter(dict.fromkeys(totals.played_most, totals.most_games))
    victors = map(position.empire, position.header.victors)
    return [
        *(Honour("Victor", each.name, f"Won in turn {position.turn}", each) for each in victors),
        *_best(position, "Most victories", wins, "Won {}", "battle"),
        *_best(position, "Conqueror", taken, "Took {} by attack", "tile"),
        *_best(position, "Steadfast defender", held, "Threw back {}", "attack"),
        *_best(position, "Most games", games, "Played {}", "game"),
        *(Honour(f.title, f.unit, f.sentence) for f in RollOfHonour.of(position).feats),
    ]


def honoured_engines(position: Position) -> list[UnitDetails]:
    """The formations that hold battle honours."""
    units = (unit for army in position.armies.values() for unit in army.units if unit.honours)
    return [UnitDetails.of(position, unit_records.record(position, unit.id)) for unit in units]


def figures(position: Position) -> list[tuple[str, int]]:
    totals = campaign_totals.totals(position)
    return [
        ("Turns", position.turn),
        ("Battles played", totals.battles_played),
        ("Tiles captured", totals.tiles_captured),
        ("Veterans", len(unit_records.roll_of_honour(position))),
    ]


def _best(
    position: Position, title: str, scores: Counter[int], deed: str, noun: str
) -> Iterator[Honour]:
    """Empires that are level share the honour. There is none if nobody has scored."""
    if most := max(scores.values(), default=0):
        best = [position.empire(each) for each, score in scores.items() if score == most]
        reason = deed.format(names.counted(most, noun)) + (" each" if best[1:] else "")
        holders = names.listed(each.name for each in best)
        yield Honour(title, holders, reason, None if best[1:] else best[0])
