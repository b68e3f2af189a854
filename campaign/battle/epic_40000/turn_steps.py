"""The steps that shape a whole game: its options, its turns, army morale and the result."""

from campaign import limits, names
from campaign.armies.formation import Use
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    MoraleChange,
    Place,
    TurnAction,
    detachment,
    detachments,
    with_detachment,
)
from campaign.battle.epic_40000.morale import army_morale
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid


class SetOption(EpicStep, frozen=True, tag="e40k-option"):
    option: Option
    on: bool

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        wanted = {*game.options, self.option} if self.on else {*game.options} - {self.option}
        options = tuple(each for each in Option if each in wanted)
        if Option.DIGGING_IN not in options:
            for each in game.marked:
                game = with_detachment(game, each.without(TurnAction.HOLDING))
        return f"{self.option} switched {'on' if self.on else 'off'}", game.but(options=options)


class NextTurn(EpicStep, frozen=True, tag="e40k-next-turn"):
    """Begin the next turn. Orders and initiative from the set-up carry into the first turn."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        # An honour that is switched off is renewed too, in case it is switched on again.
        with_honours = game.but(options=(Option.HONOURS,))
        for side in Side:
            for each in detachments(briefing, with_honours, side):
                order = None if game.turn else each.order
                game = with_detachment(game, _reset_for_new_turn(each).but(order=order))
        game = game.but(
            turn=game.turn + 1,
            initiative=None if game.turn else game.initiative,
            working=None,
            smoke_rolled=False,
            barrage=None,
        )
        return f"turn {game.turn} begins", game


def still_to_do(briefing: Briefing, game: EpicGame) -> list[str]:
    """Reminders of what has yet to be done in this turn. They never block the next turn."""
    if not game.turn:
        return []
    marked = [
        each.name
        for side in Side
        for each in detachments(briefing, game, side)
        if each.place is Place.TABLE and each.blast_markers and TurnAction.SHED not in each.deeds
    ]
    teleports = game.operations.teleports if Option.TELEPORTING in game.options else ()
    counters = sum(each.fates.count(None) for each in teleports)
    smoke = 0 if game.smoke_rolled else game.clouds
    chores = (
        (marked, f"Rally: shed the blast markers of {names.listed(marked)}."),
        (counters, f"Record {names.counted(counters, 'teleport counter')}, under Air and drops."),
        (smoke, f"Roll for {names.counted(smoke, 'smoke cloud')}, under Tools."),
    )
    return [chore for due, chore in chores if due]


def is_loss_counted(game: EpicGame, found: Detachment) -> bool:
    """Whether a detachment's destruction has been taken off army morale."""
    return any((each.side, each.key) == (found.side, found.key) for each in game.morale)


def _reset_for_new_turn(tired: Detachment) -> Detachment:
    """A detachment as it starts a new turn, with its once-a-turn actions available again."""
    renewed = {i for i, each in enumerate(tired.formation.upgrades) if each.use is Use.ONCE_A_TURN}
    ticked = tuple(index for index in tired.ticked if index not in renewed)
    return tired.but(deeds=(), spotting_for=None, engineering=0, smoke_rounds=0, ticked=ticked)


class ChangeMorale(EpicStep, frozen=True, tag="e40k-morale"):
    side: Side
    amount: int
    key: int | None = None
    """The destroyed detachment that causes the loss, if one does."""

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if not 0 < abs(self.amount) <= limits.POINTS:
            raise Invalid(f"A change to army morale is from 1 to {limits.POINTS:,}.")
        reason = ""
        if self.key is not None:
            fallen = detachment(briefing, game, self.side, self.key)
            if fallen.place is not Place.DESTROYED or is_loss_counted(game, fallen):
                raise Illegal("Morale is lost for a detachment once, when it has been destroyed.")
            reason = f"{fallen.name} destroyed"
        game = game.but(
            morale=(*game.morale, MoraleChange(self.side, self.amount, reason, self.key))
        )
        change = f"{'gained' if self.amount > 0 else 'lost'} {abs(self.amount)} army morale"
        now = army_morale(briefing, game, self.side)
        return f"{briefing.force(self.side).name} {change}, making {now}", game


class DeclareResult(EpicStep, frozen=True, tag="e40k-declare"):
    """The players enter the result. With no winner and no draw, army morale decides again."""

    winner: Side | None = None
    draw: bool = False

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        if self.winner:
            title = f"the players give the game to {briefing.force(self.winner).name}"
        else:
            title = "the players call it a draw" if self.draw else "army morale decides the game"
        draw = self.draw and not self.winner
        return title, game.but(declared_winner=self.winner, declared_draw=draw)
