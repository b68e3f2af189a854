"""The card of a table whose battle is declared: open, finished or void."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.play.actions import Award, SetAlly, SetBattlePoints, UseOwnMission, VoidBattle
from campaign.rules.empire import Empire
from ui.screens.tonight.table_heading import points_box, table_card, versus
from ui.views import unplayed_battle
from ui.views.tonight_tables import DeclaredTable, player, player_and_empire
from ui.widgets import fields
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.battle.report_notice import report_notice
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Name, Prose, explain, hint


def declared_card(campaign: OpenCampaign, table: DeclaredTable) -> QWidget:
    players = versus(table.battle.attacker.empires, table.battle.defender.empires)
    lines = (_settled if table.result else _open)(campaign, table, players)
    return table_card(table.number, table.state, *lines)


def _settled(campaign: OpenCampaign, table: DeclaredTable, players: QWidget) -> list[QWidget]:
    number = table.battle.number
    see = Button(
        "See result",
        lambda: campaign.battle_wanted.emit(number),
        name=f"See the result of battle {number}",
        compact=True,
    )
    about = column(row(players, STRETCH), Name(table.facts, "small", "muted"), gap=1)
    return [row(grow(about), wide(Prose(table.result, "strong", align=RIGHT), 320), see, gap=12)]


def _open(campaign: OpenCampaign, table: DeclaredTable, players: QWidget) -> list[QWidget]:
    number = table.battle.number
    play = Button("Play", lambda: campaign.play_wanted.emit(number), name=f"Play battle {number}")
    enter = Button(
        "Enter result",
        lambda: campaign.battle_wanted.emit(number),
        "plain" if table.delay else "primary",
        name=f"Enter the result of battle {number}",
    )
    points = points_box(
        table.number, table.base_points, lambda size: campaign.do(SetBattlePoints(number, size))
    )
    own = fields.check_box(
        "Our own mission",
        table.own_mission,
        lambda own: campaign.do(UseOwnMission(number, own)),
        name=f"Our own mission at table {table.number}",
    )
    explain(own, "The players bring their own mission, and keep only the bonuses and the stakes.")
    reported = report_notice(campaign, number)
    return [
        row(players, STRETCH, play, enter),
        row(grow(hint(table.facts)), points, own, *sheet_buttons(campaign, number)),
        *([reported] if reported else []),
        *(Prose(warning, "small", "bad") for warning in table.over_limit),
        *([_delayed(campaign, table)] if table.delay else []),
        *(_missing_ally(campaign, number, ally) for ally in table.missing_allies),
    ]


def _delayed(campaign: OpenCampaign, table: DeclaredTable) -> QWidget:
    number = table.battle.number
    void = Button(
        "Void",
        partial(campaign.do, VoidBattle(number)),
        name=f"Void battle {number}",
        about=unplayed_battle.VOID,
    )
    missing = table.missing if table.may_forfeit else {}
    return row(
        grow(Prose(f"{table.delay} Left alone, the battle stays open.", tone="accent")),
        *(_forfeit(campaign, number, side, empire) for side, empire in missing.items()),
        void,
    )


def _forfeit(campaign: OpenCampaign, number: int, side: Side, empire: Empire) -> QWidget:
    box = RecordBox(
        campaign,
        lambda: (Award(number, side.other), side.other),
        f"{player(empire) or empire.name} forfeits",
        f"{empire.name} forfeits battle {number}",
    )
    explain(box, unplayed_battle.NO_REWARDS)
    return wide(box, 280)


def _missing_ally(campaign: OpenCampaign, number: int, ally: Empire) -> QWidget:
    leave = Button(
        "Stand down",
        partial(campaign.do, SetAlly(number, ally.id, None)),
        name=f"{ally.name} stands down from battle {number}",
    )
    return row(grow(Prose(f"{player_and_empire(ally)} is not here.", tone="accent")), leave)
