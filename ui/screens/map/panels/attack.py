"""The panels for an attack before it is declared, an open battle, and a counter-attack."""

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.play.actions import CounterAttackTile, DeclareAttack
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.rules import active_effects, seasons
from campaign.rules.records import Battle
from ui.screens.map.panels.unplayed_battle import UnplayedBattle
from ui.views.battle_summary import battle_summary
from ui.views.map_selection import MapMode, Selection
from ui.views.tile_details import TileDetails, TileOption
from ui.widgets.battle import briefing
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.fields import Number, Picker
from ui.widgets.layouts import card, column, fill, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Prose, Text


class AttackPanel(QWidget):
    """The briefing that an attack would have, and the button that declares it."""

    def __init__(
        self,
        campaign: OpenCampaign,
        empire: int,
        tile: TileDetails,
        option: TileOption,
        *,
        strike: bool,
    ) -> None:
        super().__init__()
        position = campaign.position
        self._campaign = campaign
        self._attack = DeclareAttack(empire, tile.hex, strike)
        self._briefing = Refreshable(self._preview)
        fortress = active_effects.fortress(position, position.planet[tile.hex])
        ground = "Hive Assault" if fortress else "Ground"
        kinds = Choice(
            {
                MapMode.GROUND: Button(ground, icon="attack"),
                MapMode.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            },
            MapMode.PLANETSTRIKE if strike else MapMode.GROUND,
            lambda mode: campaign.map_wanted.emit(Selection(empire, tile.hex, mode)),
        )
        refusal = option.refusal
        body = [card(Prose(refusal, tone="bad"))] if refusal else [self._briefing, *self._options()]
        label = "Launch Planetstrike" if strike else "Declare attack"
        declare = RollBox(
            "Seal this attack" if position.settings.sealed_orders else label,
            sealed_if_need_be(position, self._attack).throws(position),
            self._declare,
            refusal=refusal,
        )
        fill(self, side_panel(f"Attack {tile.title}", tile.facts, kinds, *body, foot=declare))

    def _declare(self, dice: list[int] | None) -> None:
        position = self._campaign.position
        done = self._campaign.do(sealed_if_need_be(position, self._attack), dice)
        if done and position.settings.sealed_orders:
            self._campaign.map_wanted.emit(Selection())  # The chosen tile would give it away.

    def _options(self) -> list[QWidget]:
        position = self._campaign.position
        points = Number("Base points", seasons.base_points(position), 1, limits.POINTS, step=250)
        points.valueChanged.connect(lambda value: self._amend(base_points=value))
        options: list[QWidget] = [
            row(grow(Text("Base points", "small", "muted")), wide(points, 110))
        ]
        armies = position.armies_of(self._attack.attacker)
        if len(armies) > 1 and not position.settings.marching:
            choices = {None: "Decide later"} | {army.id: army.name for army in armies}
            army = Picker("Attacking army", choices, None, lambda each: self._amend(army=each))
            options.append(row(grow(Text("Army", "small", "muted")), wide(army, 200)))
        return options

    def _amend(self, **changes: int | None) -> None:
        self._attack = self._attack.but(**changes)
        self._briefing.refresh()

    def _preview(self) -> QWidget:
        return briefing.full(self._campaign.position, self._attack.preview(self._campaign.position))


def declared(campaign: OpenCampaign, battle: Battle) -> QWidget:
    position = campaign.position
    summary = battle_summary(position, battle)
    play = Button("Play", lambda: campaign.play_wanted.emit(battle.id), "primary")
    enter = Button("Enter result", lambda: campaign.battle_wanted.emit(battle.id))
    return side_panel(
        summary.title,
        f"{summary.sides} · {summary.outcome}",
        briefing.full(position, battle),
        foot=column(
            row(*map(grow, sheet_buttons(campaign, battle.id)), gap=6),
            row(grow(play), grow(enter), gap=6),
            section("If it is not played", UnplayedBattle(campaign, battle)),
            gap=6,
        ),
    )


def counter_attack(
    campaign: OpenCampaign, number: int, tile: TileDetails, option: TileOption
) -> QWidget:
    if option.stakes:
        body = section(f"After battle {number}", briefing.stakes_card(option.stakes))
    else:
        body = card(Prose(option.refusal or "", tone="bad"))
    action = CounterAttackTile(number, tile.hex)
    roll = campaign.roll_box(
        "Counter-attack", action, then=lambda: campaign.battle_wanted.emit(number)
    )
    return side_panel(f"Counter-attack {tile.title}", tile.facts, body, foot=roll)
