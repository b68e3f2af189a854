"""The facts that a campaign is made of.

An event holds its dice and its outcome. Applying one never rolls and never consults a rule, so
an old file opens the same whatever has changed since. Tags and field names are the file format.
"""

from campaign.play.events.armies import ArmySet, Trained, UnitSet
from campaign.play.events.battles import (
    AllySet,
    ArmyFielded,
    AttackDeclared,
    BattleFought,
    BattleNoteSet,
    BattleVoided,
    BriefingAmended,
    CounterAttacked,
    DicedOff,
    GameMoved,
    MoveTakenBack,
    PlayerReportsSet,
    ReportAmended,
)
from campaign.play.events.corrections import Corrected
from campaign.play.events.empires_and_turns import (
    ByeTaken,
    CampaignFounded,
    CampaignWon,
    DeadlineSet,
    EmpireSet,
    RulesChanged,
    SettingsChanged,
    TurnEnded,
)
from campaign.play.events.evening import EveningSet
from campaign.play.events.event import Event
from campaign.play.events.marching import (
    CounterAdded,
    CounterHalted,
    CounterMoved,
    CounterPlaced,
    CounterStopped,
    ExtraMoveGiven,
    MovementSet,
    MoveRolled,
    PaceSet,
)
from campaign.play.events.planet import (
    BackdropPlaced,
    BackdropSet,
    Expanded,
    LaidOut,
    TilesSet,
    TileTaken,
)
from campaign.play.events.sealed_orders import OrderHandedBack, OrderRemoved, OrderSealed
from campaign.play.events.story import PassageSet, PhotoRemoved, PhotoSet
from campaign.play.events.table_results import TableResultSet

__all__ = [
    "AllySet",
    "AnyEvent",
    "ArmyFielded",
    "ArmySet",
    "AttackDeclared",
    "BackdropPlaced",
    "BackdropSet",
    "BattleFought",
    "BattleNoteSet",
    "BattleVoided",
    "BriefingAmended",
    "ByeTaken",
    "CampaignFounded",
    "CampaignWon",
    "Corrected",
    "CounterAdded",
    "CounterAttacked",
    "CounterHalted",
    "CounterMoved",
    "CounterPlaced",
    "CounterStopped",
    "DeadlineSet",
    "DicedOff",
    "EmpireSet",
    "EveningSet",
    "Event",
    "Expanded",
    "ExtraMoveGiven",
    "GameMoved",
    "LaidOut",
    "MoveRolled",
    "MoveTakenBack",
    "MovementSet",
    "OrderHandedBack",
    "OrderRemoved",
    "OrderSealed",
    "PaceSet",
    "PassageSet",
    "PhotoRemoved",
    "PhotoSet",
    "PlayerReportsSet",
    "ReportAmended",
    "RulesChanged",
    "SettingsChanged",
    "TableResultSet",
    "TileTaken",
    "TilesSet",
    "Trained",
    "TurnEnded",
    "UnitSet",
]

AnyEvent = (
    CampaignFounded
    | RulesChanged
    | SettingsChanged
    | EmpireSet
    | TilesSet
    | LaidOut
    | BackdropSet
    | BackdropPlaced
    | TileTaken
    | AttackDeclared
    | ArmyFielded
    | BriefingAmended
    | GameMoved
    | MoveTakenBack
    | BattleNoteSet
    | PassageSet
    | PhotoSet
    | PhotoRemoved
    | PlayerReportsSet
    | BattleFought
    | ReportAmended
    | BattleVoided
    | CounterAttacked
    | Expanded
    | ArmySet
    | UnitSet
    | Trained
    | TurnEnded
    | CampaignWon
    | AllySet
    | DicedOff
    | ByeTaken
    | CounterAdded
    | CounterHalted
    | CounterMoved
    | CounterPlaced
    | CounterStopped
    | ExtraMoveGiven
    | MoveRolled
    | MovementSet
    | PaceSet
    | OrderHandedBack
    | OrderRemoved
    | OrderSealed
    | DeadlineSet
    | EveningSet
    | TableResultSet
    | Corrected
)
