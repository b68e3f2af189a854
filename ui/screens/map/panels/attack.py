"""The panels for an attack: being weighed up, already declared, or a counter-attack."""

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.planet import Tile
from campaign.play.actions import CounterAttackTile, DeclareAttack
from campaign.rules import counter_attacks
from campaign.rules.records import Battle
from ui.screens.map.panels.unplayed_battle import UnplayedBattle
from ui.views import wording
from ui.views.map_selection import MapMode, Selection
from ui.widgets.battle import briefing
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.fields import Number, Picker
from ui.widgets.layouts import card, column, fill, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import framed
from ui.widgets.text import Prose, Text


class AttackPanel(QWidget):
    """The briefing that an attack would have, and the button that declares it."""

    def __init__(self, campaign: OpenCampaign, empire: int, tile: Tile, *, strike: bool) -> None:
        super().__init__()
        position = campaign.position
        self._campaign = campaign
        self._attack = DeclareAttack(empire, tile.hex, strike)
        self._briefing = Refreshable(self._preview)
        kinds = Choice(
            {
                MapMode.GROUND: Button("Hive Assault" if tile.is_hive else "Ground", icon="attack"),
                MapMode.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            },
            MapMode.PLANETSTRIKE if strike else MapMode.GROUND,
            lambda aim: campaign.map_wanted.emit(Selection(empire, tile.hex, aim)),
        )
        refusal = self._attack.refusal(position)
        body = [card(Prose(refusal, tone="bad"))] if refusal else [self._briefing, *self._options()]
        title, about = f"Attack {tile.title}", wording.tile_facts(position, tile)
        declare = RollBox(
            "Launch Planetstrike" if strike else "Declare attack",
            self._attack.throws(position),
            lambda dice: campaign.do(self._attack, dice),
            refusal=refusal,
        )
        fill(self, framed(title, about, kinds, *body, foot=declare))

    def _options(self) -> list[QWidget]:
        position = self._campaign.position
        points = Number("Base points", position.settings.base_points, 1, limits.POINTS, step=250)
        points.valueChanged.connect(lambda value: self._amend(base_points=value))
        options: list[QWidget] = [
            row(grow(Text("Base points", "small", "muted")), wide(points, 110))
        ]
        armies = position.armies_of(self._attack.attacker)
        if len(armies) > 1:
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
    play = Button("Play", lambda: campaign.play_wanted.emit(battle.id), "primary")
    enter = Button("Enter result", lambda: campaign.battle_wanted.emit(battle.id))
    return framed(
        f"Battle {battle.id}: {wording.place(position, battle)}",
        f"{wording.sides(position, battle)} · {wording.outcome(position, battle)}",
        briefing.full(position, battle),
        foot=column(
            row(*map(grow, sheet_buttons(campaign, battle.id)), gap=6),
            row(grow(play), grow(enter), gap=6),
            section("If it is not played", UnplayedBattle(campaign, battle)),
            gap=6,
        ),
    )


def counter_attack(campaign: OpenCampaign, number: int, tile: Tile) -> QWidget:
    position = campaign.position
    action = CounterAttackTile(number, tile.hex)
    if refusal := action.refusal(position):
        body = card(Prose(refusal, tone="bad"))
    else:
        terms = counter_attacks.terms(position, position.battles[number], tile.hex)
        body = section(f"After battle {number}", briefing.stakes(terms))
    roll = campaign.roll_box(
        "Counter-attack", action, then=lambda: campaign.battle_wanted.emit(number)
    )
    return framed(
        f"Counter-attack {tile.title}", wording.tile_facts(position, tile), body, foot=roll
    )
