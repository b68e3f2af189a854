"""The terms of a 40k mission in words, for both the pages and the battle sheet."""

from dataclasses import dataclass

from campaign import names
from campaign.battle import Briefing, GameSystem, Mission, Side
from campaign.battle.forty_k import planetstrike
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.rule_data.forty_k import Chart, Engagement, Strike
from campaign.battle.rule_data.mission_cards import Goal
from campaign.dice import odds

MISSIONS_TITLE = "Missions (Hexfront's own)"
OWN_MISSION = (
    "Play any mission that you both agree on. Add any first-turn, deployment and reserves bonuses "
    "to its nearest rolls, and then report who won."
)
MARKER_COUNTS = 'Within 3". A heavy vehicle counts twice.'
MODELS_COUNTED = 'Count the models within 3", of units that can seize objectives.'
DEFENDER_PREPARES = "lays the terrain, takes fortifications free"
MUST_FIELD_VETERANS = "A hive's defender must field every veteran"
SPECIAL_DEPLOYMENT = (
    'Where their mission allows, infiltrators go last, in cover and 18" or more from any enemy, '
    "and deep strikers may wait in reserve."
)


@dataclass(frozen=True)
class EditionTerms:
    """The words that differ between editions of 40k."""

    heavy_vehicle: str
    melee_phase: str
    seizing: str
    general: str

    @property
    def goal_rules(self) -> dict[Goal, str]:
        return {
            Goal.CONTROL: 'A marker is controlled by whoever has more models within 3"; '
            f"{self.heavy_vehicle} counts as two.",
            Goal.DESTROY: f"Infantry destroy a marker by spending {self.melee_phase} in base "
            "contact.",
            Goal.RESCUE: "A unit rescues data by spending a movement phase in base contact.",
        }


_CLASSIC = EditionTerms(
    "a vehicle with front armour 12 or more",
    "an assault phase",
    "Units below half strength or routed, immobilised vehicles and independent characters "
    "cannot seize objectives.",
    "an HQ unit",
)
_CURRENT = EditionTerms(
    "a battle tank or anything larger",
    "a Fight phase",
    "Units below half strength, Battle-shocked units and lone characters cannot seize objectives.",
    "a character",
)


def edition_terms(briefing: Briefing) -> EditionTerms:
    return _CURRENT if briefing.system is GameSystem.CURRENT else _CLASSIC


def needing(face: int) -> str:
    """What a D6 needs, and its chance.

    >>> needing(4)
    '4+, 50%'
    """
    return f"{face}+, {odds.percent(odds.at_least(face, 'D6'))}"


def chart(slots: Chart) -> str:
    return ", ".join(f"{slot} {fewest}–{most}" for slot, (fewest, most) in slots.items())


def game_length(scenario: Engagement | Strike) -> str:
    if isinstance(scenario, Engagement):
        return f"The game lasts {names.counted(scenario.rules.turns, 'turn')}."
    rules = scenario.rules
    rolls = [f"after turn {t} on {n}+" for t, n in enumerate(rules.further_turns, rules.turns)]
    end = f"after turn {rules.turns + len(rolls)}."
    return f"The game goes on {names.listed(rolls)}, and ends {end}" if rolls else f"It ends {end}"


def marker_placing(scenario: Engagement) -> str:
    spacing = scenario.rules.spacing
    return (
        "Each player places one in their own zone, then one in no man's land, "
        f'{spacing.edge:g}" from any edge and {spacing.apart:g}" apart.'
    )


def placing_order(scenario: Engagement) -> str:
    if not scenario.edition.charts:
        return "Take turns to place a unit."
    return f"Take turns to place a unit, in this order: {', '.join(scenario.rules.placing_order)}."


def stratagems(briefing: Briefing, scenario: Strike, game: FortyKGame, side: Side) -> int:
    return planetstrike.stratagem_points(briefing.mission, scenario.rules, len(game.markers), side)


def entry_edges(scenario: Strike) -> str:
    """Where the defender's reserves come on, such as ``1–2 their own edge, 3–4 a side edge``."""
    faces: dict[str, list[int]] = {}
    for face, edge in enumerate(scenario.rules.entry, 1):
        faces.setdefault(edge, []).append(face)
    return ", ".join(
        f"{each[0]}{f'–{each[-1]}' if each[1:] else ''} {edge}" for edge, each in faces.items()
    )


def strike(briefing: Briefing, scenario: Strike, game: FortyKGame) -> list[tuple[str, str]]:
    """How Planetfall, Stronghold or a Hive Assault is played, as headings with their text."""
    objectives = len(game.markers)
    attacker, defender = (stratagems(briefing, scenario, game, side) for side in Side)
    veterans = f" {MUST_FIELD_VETERANS}." if briefing.mission is Mission.HIVE_ASSAULT else ""
    return [
        (
            "To win",
            f"{planetstrike.victory_terms(briefing.mission, scenario)} The attacker holds any "
            "objective that a unit touches, contested or not.",
        ),
        (
            "The defender",
            f"{DEFENDER_PREPARES.capitalize()}, names {objectives} objectives and "
            f"deploys.{veterans} Reserves come on by a D6: {entry_edges(scenario)}.",
        ),
        (
            "The attacker",
            f"Fires a firestorm of {scenario.rules.firestorm} + {objectives} attacks, has the "
            f"first turn, and starts wholly in reserve. The "
            f"{planetstrike.picks_the_edge(briefing.mission)} picks the drop-zone edge.",
        ),
        ("Stratagem points", f"{attacker} for the attacker, and {defender} for the defender."),
        (
            "Where to look",
            "Stratagem points and the firestorm are in the Planetstrike expansion. To play "
            'without that book, see "40k battles" in Hexfront\'s Help.',
        ),
        ("Length", game_length(scenario)),
    ]
