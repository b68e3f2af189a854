"""Gargoyles that land, and Swooping Hawks that drop."""

from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import (
    EpicGame,
    Place,
    detachment,
    require_option,
    with_detachment,
)
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.epic_40000.optional_state import FlyerMission
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal


class Land(EpicStep, frozen=True, tag="epic-land-gargoyles"):
    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.GARGOYLES)
        flyer = flyers.flight(briefing, game, self.side, self.key)
        if not flyer.formation.has(flyers.LANDING):
            raise Illegal("Only Gargoyles that have paid for it may land.")
        last = game.operations.sortie(self.side, self.key)
        errand = last.errand if last and last.turn == game.turn else FlyerMission.GROUND_ATTACK
        sortie = flyers.sortie_for(briefing, game, flyer, errand).but(landed=True)
        return f"{flyer.name} landed", flyers.with_sortie(game, sortie)


def require_only_hawks(others: int) -> None:
    """Refuse a detachment that has `others` besides its Swooping Hawks and Exarchs."""
    if others:
        raise Illegal(
            "Only a detachment of nothing but Swooping Hawks and Exarchs may always drop."
        )


class DropHawks(EpicStep, frozen=True, tag="epic-drop-hawks"):
    side: Side
    key: int
    others: int = 0
    """How many of its units are neither Swooping Hawks nor Exarchs. An army list does not say."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.SWOOPING_HAWKS)
        require_only_hawks(self.others)
        hawks = detachment(briefing, game, self.side, self.key)
        if hawks.place is not Place.RESERVE:
            raise Illegal(f"{hawks.name} must be in reserve to arrive by drop pod.")
        arrived = with_detachment(game, hawks.but(place=Place.TABLE))
        return f"{hawks.name} arrived as by drop pod", arrived
