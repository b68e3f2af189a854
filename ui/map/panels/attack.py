"""The panels for an attack: being weighed up, already declared, or a counter-attack."""

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.planet import Tile
from campaign.play.actions import CounterAttackTile, DeclareAttack
from campaign.rules import counter_attacks
from campaign.rules.records import Battle
from ui import wording
from ui.battle import briefing
from ui.battle.sheet.buttons import sheet_buttons
from ui.desk import Desk
from ui.map.focus import Aim, Focus
from ui.map.panels.settling import Settling
from ui.widgets.boxes import card, column, fill, grow, row, section, wide
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.fields import Number, Picker
from ui.widgets.live import Live
from ui.widgets.panel import framed
from ui.widgets.text import Prose, Text


class AttackPanel(QWidget):
    """The briefing that an attack would have, and the button that declares it."""

    def __init__(self, desk: Desk, empire: int, tile: Tile, *, strike: bool) -> None:
        super().__init__()
        position = desk.position
        self._desk = desk
        self._attack = DeclareAttack(empire, tile.hex, strike)
        self._briefing = Live(self._preview)
        kinds = Choice(
            {
                Aim.GROUND: Button("Hive Assault" if tile.is_hive else "Ground", icon="attack"),
                Aim.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            },
            Aim.PLANETSTRIKE if strike else Aim.GROUND,
            lambda aim: desk.map_wanted.emit(Focus(empire, tile.hex, aim)),
        )
        refusal = self._attack.refusal(position)
        body = [card(Prose(refusal, tone="bad"))] if refusal else [self._briefing, *self._options()]
        title, about = f"Attack {tile.title}", wording.tile_facts(position, tile)
        declare = RollBox(
            "Launch Planetstrike" if strike else "Declare attack",
            self._attack.throws(position),
            lambda dice: desk.do(self._attack, dice),
            refusal=refusal,
        )
        fill(self, framed(title, about, kinds, *body, foot=declare))

    def _options(self) -> list[QWidget]:
        position = self._desk.position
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
        return briefing.full(self._desk.position, self._attack.preview(self._desk.position))


def declared(desk: Desk, battle: Battle) -> QWidget:
    position = desk.position
    play = Button("Play", lambda: desk.play_wanted.emit(battle.id), "primary")
    enter = Button("Enter result", lambda: desk.battle_wanted.emit(battle.id))
    return framed(
        f"Battle {battle.id}: {wording.place(position, battle)}",
        f"{wording.sides(position, battle)} · {wording.outcome(position, battle)}",
        briefing.full(position, battle),
        foot=column(
            row(*map(grow, sheet_buttons(desk, battle.id)), gap=6),
            row(grow(play), grow(enter), gap=6),
            section("If it is not played", Settling(desk, battle)),
            gap=6,
        ),
    )


def counter_attack(desk: Desk, number: int, tile: Tile) -> QWidget:
    position = desk.position
    action = CounterAttackTile(number, tile.hex)
    if refusal := action.refusal(position):
        body = card(Prose(refusal, tone="bad"))
    else:
        terms = counter_attacks.terms(position, position.battles[number], tile.hex)
        body = section(f"After battle {number}", briefing.stakes(terms))
    roll = desk.roll_box("Counter-attack", action, then=lambda: desk.battle_wanted.emit(number))
    return framed(
        f"Counter-attack {tile.title}", wording.tile_facts(position, tile), body, foot=roll
    )
