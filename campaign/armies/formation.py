"""What a unit is at Epic scale: a formation in Space Marine, a detachment in Epic 40,000.

Its size is the unit's `models`, and its cost before upgrades the unit's `points`.
"""

from enum import StrEnum

from msgspec import field

from campaign.value import Value


class FormationKind(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    BIKES = "bikes"
    WALKER = "walker"
    VEHICLE = "vehicle"
    ARTILLERY = "artillery"
    FLYER = "flyer"
    SUPER_HEAVY = "super-heavy"
    MEGA_TANK = "mega tank"
    SCOUT_TITAN = "scout titan"
    TITAN = "titan"
    """This includes gargants and Lords of Battle."""
    EMPEROR_TITAN = "emperor titan"
    """This is the Imperator or the mega-gargant."""

    @property
    def is_titan(self) -> bool:
        return self in (FormationKind.SCOUT_TITAN, FormationKind.TITAN, FormationKind.EMPEROR_TITAN)

    @property
    def is_war_engine(self) -> bool:
        return self.is_titan or self in (FormationKind.SUPER_HEAVY, FormationKind.MEGA_TANK)


class BreakRule(StrEnum):
    """Which row of Space Marine's break points a formation uses."""

    ORDINARY = "ordinary"
    ROBOT = "robot"
    COMMAND = "command"
    SQUAT = "squat"


class Stat(StrEnum):
    FIREPOWER = "firepower"
    """This is the firepower of the whole detachment."""
    RANGE = "range"
    SPEED = "speed"
    ASSAULT = "assault"
    DAMAGE_CAPACITY = "damage capacity"
    SHIELDS = "shields"
    INTERCEPT = "intercept"
    CAPACITY = "transport capacity"


class Use(StrEnum):
    ALWAYS = "always"
    ONCE_A_TURN = "once a turn"
    ONCE_A_BATTLE = "once a battle"


class Faction(StrEnum):
    """The factions that have a list of battle honours."""

    IMPERIAL = "Imperial"
    ELDAR = "Eldar"
    ORK = "Ork"
    TYRANID = "Tyranid"
    CHAOS = "Chaos"


class God(StrEnum):
    KHORNE = "Khorne"
    TZEENTCH = "Tzeentch"
    SLAANESH = "Slaanesh"
    NURGLE = "Nurgle"


class HonourKind(StrEnum):
    """What an honour belongs to, which decides how it is lost."""

    CREW = "crew"
    COMMANDER = "commander"
    WARBOSS = "warboss"
    MIND = "mind"
    UPGRADE = "upgrade"
    BIO = "bio"
    GIFT = "gift"

    @property
    def is_personnel(self) -> bool:
        return self in (HonourKind.CREW, HonourKind.COMMANDER, HonourKind.WARBOSS, HonourKind.MIND)


class Upgrade(Value, frozen=True):
    """An ability or a battle honour that a formation holds, with its own copy of the rule."""

    key: str
    """An identifier that outlasts a renaming, such as ``recon``, ``observer-3`` or ``lucky``."""
    name: str
    effect: str = ""
    cost: int = 0
    """What it costs for the whole formation."""
    use: Use = Use.ALWAYS
    modifiers: dict[Stat, int] = field(default_factory=dict)
    battle: int | None = None
    """The battle that earned an honour, or None if it was awarded or bought."""
    bought: bool = False
    engine: int | None = None
    """The engine that carried a one-engine upgrade through its last battle, where that is known."""


class Formation(Value, frozen=True):
    kind: FormationKind = FormationKind.INFANTRY
    weight: int | None = 1
    """What each model weighs at an objective. None is infinite, as for an Emperor titan."""
    breaking: BreakRule = BreakRule.ORDINARY
    company: str = ""
    clan_card: int | None = None
    """The victory points on the clan's card, if this formation is an Ork clan's Boyz."""
    stats: dict[Stat, int] = field(default_factory=dict)
    abilities: tuple[Upgrade, ...] = ()
    honours: tuple[Upgrade, ...] = ()
    faction: Faction | None = None
    """The list that its honours come from."""
    god: God | None = None
    hq: bool = False
    """Whether it still has its original HQ."""

    @property
    def upgrades(self) -> tuple[Upgrade, ...]:
        return self.abilities + self.honours

    def has(self, key: str) -> bool:
        return any(upgrade.key == key for upgrade in self.upgrades)

    def stat(self, stat: Stat) -> int:
        """The value of a stat with every upgrade applied."""
        return self.stats.get(stat, 0) + sum(each.modifiers.get(stat, 0) for each in self.upgrades)
