"""Playing a battle with Hexfront's help: choosing its terms, taking steps and finishing it."""

from campaign import limits, names
from campaign.battle import GameSystem, Side, game_systems
from campaign.battle.forty_k import engagement
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.rule_data.forty_k import Engagement
from campaign.battle.step import Step
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import settle
from campaign.rules import attacks, fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle


class ChooseMissions(Action, frozen=True, tag="choose-missions"):
    """Choose missions or the deployment by name. With none named, all three are redrawn."""

    is_rerun = False  # A briefing that was issued stays as it was issued.

    battle: int
    attacker: str | None = None
    defender: str | None = None
    deployment: str | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle, book = fielded_armies.require_open(position, self.battle), position.rules.battles
        old = battle.briefing.scenario
        if not isinstance(old, Engagement):
            raise Illegal("Only Rules of Engagement has missions to draw.")
        redrawn = not (self.attacker or self.defender or self.deployment)
        if redrawn:
            drawn = book.draw(battle.briefing, roller, position.settings.reserves, old.table)
            assert isinstance(drawn.scenario, Engagement)
            new = drawn.scenario.but(reserves=old.reserves, rules=old.rules, edition=old.edition)
        else:
            new = old.but(
                attacker=book.mission(self.attacker) if self.attacker else old.attacker,
                defender=book.mission(self.defender) if self.defender else old.defender,
                deployment=book.deployment(self.deployment) if self.deployment else old.deployment,
            )
        title = (
            f"Battle {battle.id}: the organiser {'redraws' if redrawn else 'chooses'} "
            f"{new.attacker.name} against {new.defender.name}, on {new.deployment.name.lower()}"
        )
        outdated = any(
            engagement.acted_on_orders(side, move.game)
            for side in Side
            if engagement.card(new, side) != engagement.card(old, side)
            for move in battle.moves
            if isinstance(move.game, FortyKGame)
        )
        restart = bool(battle.moves) and (redrawn or outdated or new.deployment != old.deployment)
        title += ", and the game starts again" if restart else ""
        amended = events.BriefingAmended(battle.id, battle.briefing.but(scenario=new), restart)
        return Outcome(title, [amended])


class ChooseSystem(Action, frozen=True, tag="choose-system"):
    """Fight one battle in another game system than the campaign's."""

    is_rerun = False  # A briefing that was issued stays as it was issued.

    battle: int
    system: GameSystem

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = fielded_armies.require_open(position, self.battle)
        briefing = battle.briefing
        if self.system is briefing.system:
            raise Invalid(f"Battle {battle.id} is fought in {briefing.system} already.")
        amended = position.rules.battles.carried_over(briefing, briefing.but(system=self.system))
        title = f"Battle {battle.id} will be fought in {self.system}"
        if restart := amended.scenario is None:
            building = attacks.stronghold(position.planet[battle.tile])
            amended = position.rules.draw(amended, roller, building)
            title += ", and the game starts again" if battle.moves else ""
        return Outcome(title, [events.BriefingAmended(battle.id, amended, restart)])


class FieldArmy(Action, frozen=True, tag="field-army"):
    battle: int
    army: int
    units: tuple[int, ...] | None = None
    """The ids of the units that take part, or None for the army's present list."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = fielded_armies.require_open(position, self.battle)
        fielded_armies.with_army(position, battle, self.army)
        army = position.armies[self.army]
        title = f"Battle {battle.id}: {position.name_of(army.empire)} fields {army.name}"
        if self.units is not None:
            title += (
                f", with {names.counted(len({army.unit(each).id for each in self.units}), 'unit')}"
            )
        return Outcome(title, [events.ArmyFielded(battle.id, army.empire, army.id, self.units)])


class TakeStep(Action, frozen=True, tag="take-step"):
    is_rerun = False  # A game that was played stays as it was played.

    battle: int
    step: Step

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = _open_battle(position, self.battle)
        title, game = self.step.take(fielded_armies.briefing(position, battle), battle.game, roller)
        if game == battle.game and not roller.record:
            raise Invalid("That leaves the game as it is.")
        assert isinstance(game, game_systems.AnyGame)
        moved = events.GameMoved(battle.id, game_systems.Move(title, game))
        return Outcome(f"Battle {battle.id}: {title}", [moved])


class StepBack(Action, frozen=True, tag="step-back"):
    """Take back one battle's last step, whatever has happened elsewhere since."""

    is_rerun = False  # A game that was played stays as it was played.

    battle: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = _open_battle(position, self.battle)
        if not battle.moves:
            raise Illegal("This game has no step to take back.")
        title = f"Battle {battle.id}, taken back: {battle.moves[-1].title}"
        return Outcome(title, [events.MoveTakenBack(battle.id)])


class FinishGame(Action, frozen=True, tag="finish-game"):
    """Record the result that the game has come to, and make any capture roll."""

    battle: int
    take_anyway: bool | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = _open_battle(position, self.battle)
        report = game_systems.report(fielded_armies.briefing(position, battle), battle.game)
        return settle(position, battle, report, roller, self.take_anyway)


class WriteBattleNote(Action, frozen=True, tag="tell-story"):
    battle: int
    story: str

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = position.battle(self.battle)
        story = names.checked(self.story, "The story", required=False, limit=limits.NOTE_LENGTH)
        if story == battle.story:
            raise Invalid("That leaves the story as it is.")
        title = f"The story of battle {battle.id}: {story or 'struck out'}"
        return Outcome(title, [events.BattleNoteSet(battle.id, story)])


def _open_battle(position: Position, number: int) -> Battle:
    """An open battle with its armies filled in, or a refusal if it cannot be played."""
    position.require_running()
    return fielded_armies.with_usual_armies(position, fielded_armies.require_open(position, number))
