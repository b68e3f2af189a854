"""All that can be done to a campaign. The window and the command line share these."""

from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.allies_and_byes import SetAlly, TakeBye
from campaign.play.actions.armies import EditVeteran, ListArmy, NameSurvivors
from campaign.play.actions.battle_terms import SetBattlePoints, UseOwnMission
from campaign.play.actions.battles import (
    CounterAttackTile,
    DeclareAttack,
    RecordResult,
    VoidBattle,
)
from campaign.play.actions.end_campaign import EndCampaign
from campaign.play.actions.evening import SetAttendance, StartEvening
from campaign.play.actions.expansion import Build, Claim
from campaign.play.actions.game_steps import (
    ChooseMissions,
    ChooseSystem,
    FieldArmy,
    FinishGame,
    StepBack,
    TakeStep,
    WriteBattleNote,
)
from campaign.play.actions.honours import (
    AwardHonour,
    ChooseHonourList,
    DescribeFormation,
    RemoveHonour,
    WriteUpgrade,
)
from campaign.play.actions.house_rules import ChangeRules, ChangeSettings
from campaign.play.actions.many_results import RecordResults, ReportedResult
from campaign.play.actions.map_edits import EditTiles, PlaceBackdrop, SetBackdrop, SetLayout
from campaign.play.actions.marching import EndMovement, FinishMoving, MoveArmy, PlaceArmy, RollMove
from campaign.play.actions.new_campaign import FoundCampaign
from campaign.play.actions.one_off import ArrangeOneOff, OneOffSide
from campaign.play.actions.people import EditEmpire, Join, MarkAway, Withdraw
from campaign.play.actions.player_reports import DismissReports, SubmitReport
from campaign.play.actions.sealed_orders import (
    HandBackOrder,
    RevealOrder,
    RollSealedMove,
    SealAttack,
    SealMove,
    TakeBackOrder,
)
from campaign.play.actions.story import AddPhotos, CaptionPhoto, RemovePhoto, WritePassage
from campaign.play.actions.table_results import (
    ChooseForEvent,
    EndEvent,
    PickEvent,
    RollFurther,
    RollOnTable,
)
from campaign.play.actions.titan_templates import SaveTitanTemplate
from campaign.play.actions.training import ChooseSkill, Train
from campaign.play.actions.turns import EndTurn, PlayOn, SetDeadline
from campaign.play.actions.units import AddUnit, EditUnit, MoveUnit, RenameArmy, RetireUnit
from campaign.play.actions.unplayed_battles import Award, DiceOff

__all__ = [
    "Action",
    "AddPhotos",
    "AddUnit",
    "ArrangeOneOff",
    "Award",
    "AwardHonour",
    "Build",
    "CaptionPhoto",
    "ChangeRules",
    "ChangeSettings",
    "ChooseForEvent",
    "ChooseHonourList",
    "ChooseMissions",
    "ChooseSkill",
    "ChooseSystem",
    "Claim",
    "CounterAttackTile",
    "DeclareAttack",
    "DescribeFormation",
    "DiceOff",
    "DismissReports",
    "EditEmpire",
    "EditTiles",
    "EditUnit",
    "EditVeteran",
    "EndCampaign",
    "EndEvent",
    "EndMovement",
    "EndTurn",
    "FieldArmy",
    "FinishGame",
    "FinishMoving",
    "FoundCampaign",
    "HandBackOrder",
    "Join",
    "ListArmy",
    "MarkAway",
    "MoveArmy",
    "MoveUnit",
    "NameSurvivors",
    "OneOffSide",
    "Outcome",
    "PickEvent",
    "PlaceArmy",
    "PlaceBackdrop",
    "PlayOn",
    "RecordResult",
    "RecordResults",
    "RemoveHonour",
    "RemovePhoto",
    "RenameArmy",
    "ReportedResult",
    "RetireUnit",
    "RevealOrder",
    "RollFurther",
    "RollMove",
    "RollOnTable",
    "RollSealedMove",
    "SaveTitanTemplate",
    "SealAttack",
    "SealMove",
    "SetAlly",
    "SetAttendance",
    "SetBackdrop",
    "SetBattlePoints",
    "SetDeadline",
    "SetLayout",
    "StartEvening",
    "StepBack",
    "SubmitReport",
    "TakeBackOrder",
    "TakeBye",
    "TakeStep",
    "Train",
    "UseOwnMission",
    "VoidBattle",
    "Withdraw",
    "WriteBattleNote",
    "WritePassage",
    "WriteUpgrade",
]
