"""Numbering the stands that teleport, and recording what became of each."""

from campaign import names
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    Place,
    TurnAction,
    detachment,
    require_option,
    with_detachment,
)
from campaign.battle.epic_40000.optional_state import Teleport, TeleportResult
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid


class TeleportIn(EpicStep, frozen=True, tag="epic-teleport"):
    side: Side
    key: int | None = None
    stands: int = 1
    """How many stands arrive. It is ignored if there is a `key`, as a detachment arrives whole."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.TELEPORTING)
        stands, earlier = self.stands, game.operations.teleports
        if self.key is not None:
            troops = _teleporter(game, detachment(briefing, game, self.side, self.key))
            game = with_detachment(game, troops.but(place=Place.TABLE, order=Order.SPECIAL))
            stands = troops.strength
        first = earlier[-1].numbers.stop if earlier else 1
        fates = (None,) * unit_dice.checked(stands, "stands")
        teleports = (*earlier, Teleport(self.side, self.key, game.turn, first, fates))
        title = f"{briefing.force(self.side).name} teleported {names.counted(stands, 'stand')}"
        return title, game.but(operations=game.operations.but(teleports=teleports))


class RecordTeleportResult(EpicStep, frozen=True, tag="epic-teleport-fate"):
    number: int
    fate: TeleportResult

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        old = _holding(game, self.number)
        fates = dict(zip(old.numbers, old.fates, strict=True))
        was = fates[self.number]
        if old.key is not None and (more := self.fate.fatal - bool(was and was.fatal)):
            troops = detachment(briefing, game, old.side, old.key)
            if more > troops.strength:
                raise Illegal(f"There is no stand left to lose in {troops.name}.")
            game = with_detachment(game, troops.losing(more))
        new = old.but(fates=tuple((fates | {self.number: self.fate}).values()))
        return f"Stand {self.number}: {self.fate}", _replaced(game, new)


class LandTheRest(EpicStep, frozen=True, tag="epic-teleport-rest"):
    number: int
    """The counter number of any one of the stands that teleported together."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        old = _holding(game, self.number)
        if None not in old.fates:
            raise Illegal("Every stand is accounted for.")
        new = old.but(fates=tuple(fate or TeleportResult.LANDED for fate in old.fates))
        return "The other stands land safely", _replaced(game, new)


def _teleporter(game: EpicGame, troops: Detachment) -> Detachment:
    if any(
        (each.side, each.key) == (troops.side, troops.key) for each in game.operations.teleports
    ):
        raise Illegal(f"{troops.name} already teleported.")
    if troops.place not in (Place.TABLE, Place.RESERVE):
        raise Illegal(f"{troops.name} cannot teleport: {troops.place}.")
    if troops.order not in (None, Order.SPECIAL):
        raise Illegal(
            f"Teleporters take Special orders, and those of {troops.name} are {troops.order}."
        )
    if set(troops.deeds) - {TurnAction.SHED} or troops.smoke_rounds or troops.engineering:
        raise Illegal(f"{troops.name} has acted on the table in this turn, and cannot teleport in.")
    if not game.turn:
        raise Illegal("Teleporters arrive as a shooting phase ends: start the game first.")
    return troops


def _holding(game: EpicGame, number: int) -> Teleport:
    require_option(game, Option.TELEPORTING)
    for teleport in game.operations.teleports:
        if number in teleport.numbers:
            return teleport
    raise Invalid(f"No stand has counter {number}.")


def _replaced(game: EpicGame, new: Teleport) -> EpicGame:
    teleports = tuple(
        new if each.first == new.first else each for each in game.operations.teleports
    )
    return game.but(operations=game.operations.but(teleports=teleports))
