"""One tile, and what a player can do there."""

from dataclasses import dataclass
from typing import Self

from campaign.battle import Side
from campaign.dice import Throw
from campaign.planet import Hex
from campaign.play.actions import DeclareAttack
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.play.actions.sealed_plan import Plan
from campaign.rules import attacks
from campaign.rules.position import Position
from ui.views import armies_at_war, targets
from ui.views.briefing import BonusTable, bonus_table
from ui.views.map_selection import Selection
from ui.views.targets import AttackOption, attack_option
from ui.views.tile_details import TileDetails, TileOption, TileUse, tile_details, tile_option


@dataclass(frozen=True)
class AttackForm:
    option: AttackOption
    terms: str
    bonuses: BonusTable
    throws: tuple[Throw, ...]
    sealed: bool

    @classmethod
    def of(cls, position: Position, action: DeclareAttack) -> Self:
        strike, sealed = action.planetstrike, position.settings.sealed_orders
        attack = attacks.legal_attack(position, action.attacker, action.tile, planetstrike=strike)
        option = attack_option(position, attack)
        ground = f"A win {option.stakes.takes('it')}. {option.stakes.explanation}".strip()
        battle = action.preview(position)
        terms = targets.PLANETSTRIKE_TERMS if strike else ground
        dice_matter = not all(battle.briefing.force(side).barred for side in Side)
        return cls(
            option,
            f"{terms} {armies_at_war.briefing_note(position, battle)}".strip(),
            bonus_table(battle.briefing),
            tuple(action.throws(position)) if dice_matter and not sealed else (),
            sealed,
        )


@dataclass(frozen=True)
class PlayerTile:
    details: TileDetails
    battle: int | None
    """The open battle for it."""
    attacks: tuple[AttackForm, ...] = ()
    armies: tuple[tuple[int, str], ...] = ()
    expansion: TileOption | None = None
    refusals: tuple[str, ...] = ()

    @classmethod
    def of(cls, position: Position, empire: int | None, place: Hex) -> Self:
        details = tile_details(position, position.tile(place).hex)
        if (battle := position.open_battle_at(place)) or empire is None:
            return cls(details, battle.id if battle else None)
        option = tile_option(position, Selection(empire), place)
        if option.use is not TileUse.ATTACK:
            if option.refusal:
                return cls(details, None, refusals=(option.refusal,))
            return cls(details, None, expansion=option)
        ways = (DeclareAttack(empire, place, strike) for strike in (False, True))
        refusals = {way: sealed_if_need_be(position, way).refusal(position) for way in ways}
        planned = Plan.of(position, empire).at_war
        lists = [] if position.settings.marching else position.armies_of(empire)
        return cls(
            details,
            None,
            tuple(AttackForm.of(planned, each) for each in refusals if not refusals[each]),
            tuple((army.id, army.name) for army in lists),
            refusals=tuple(dict.fromkeys(filter(None, refusals.values()))),
        )
