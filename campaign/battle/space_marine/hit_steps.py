"""The steps that roll for hits on war engines.

Dice that depend on other dice have a step of their own, so that each can be typed in.
"""

from campaign.armies.formation import FormationKind
from campaign.battle.briefing import Briefing
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data import titan_template
from campaign.battle.rule_data.space_marine import Damage
from campaign.battle.space_marine import formations, tank_damage, titan_aim
from campaign.battle.space_marine.game import Attack, Shot, SpaceMarineGame
from campaign.battle.space_marine.steps import Played, SpaceMarineStep, break_phrase
from campaign.battle.space_marine.tank_damage import Harms, Hit
from campaign.dice import Roll, Roller
from campaign.errors import Illegal, Invalid

DAMAGE, LOCATION = "damage", "location"


class DamageModel(SpaceMarineStep, frozen=True, tag="sm-damage-model"):
    """Roll for a hit on one tank of a listed formation. Models are numbered from 1."""

    unit: int
    model: int
    hit: Hit

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        tanks = formations.find(briefing, game, self.unit)
        if not 1 <= self.model <= tanks.size:
            raise Invalid(f"{tanks.unit.title} has no model {self.model}.")
        name, standing = model_name(tanks, self.model), tanks.standing
        earlier = tanks.harms(self.model)
        harms, game = _roll(briefing, game, roller, name, tanks.formation.kind, earlier, self.hit)
        lost = standing.lost + (Damage.DESTROYED in harms)
        game = game.with_standing(
            self.unit, damage=standing.damage | {self.model: harms}, lost=lost
        )
        return f"{name}: {tank_damage.condition(harms)}{break_phrase(tanks, game)}", game


class DamageUnlisted(SpaceMarineStep, frozen=True, tag="sm-damage-unlisted"):
    kind: FormationKind
    hit: Hit
    earlier: Harms = ()

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        name = f"The {self.kind}"
        harms, game = _roll(briefing, game, roller, name, self.kind, self.earlier, self.hit)
        return f"a {self.kind}: {tank_damage.condition(harms)}", game


class Explode(SpaceMarineStep, frozen=True, tag="sm-explode"):
    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        if not game.exploding:
            raise Illegal("Only a mega tank that has just been destroyed explodes.")
        roll = roller.roll(formations.scenario_of(briefing).rules.damage.explosion, "Explosion")
        answer = f"The mega tank explodes over {roll.total} cm"
        working = Working(DAMAGE, answer, ("Everything there is hit, and must save.",), (roll,))
        return answer, game.but(exploding=False, working=working)


class LocateHit(SpaceMarineStep, frozen=True, tag="sm-locate"):
    """Find where a hit lands on a titan. If the shot strays, the step is taken once more."""

    shot: Shot

    def play(self, briefing: Briefing, game: SpaceMarineGame, roller: Roller) -> Played:
        shot = self.shot
        titan = titan_template.squares(titan_template.checked(shot.grid, "The facing"))
        if shot.attack is not Attack.BARRAGE and shot.aim not in titan:
            raise Illegal("Aim at a square that is on the titan.")
        name = "the titan" if shot.unit is None else _titan(briefing, game, shot.unit)
        square, how, rolls = _landing(shot, list(titan), roller)
        location, stray = titan.get(square), None
        if location:
            answer = f"{location} hit on {name}"
            if shot.unit is not None:
                hits = game.standing(shot.unit).hits
                game = game.with_standing(
                    shot.unit, hits=hits | {location: hits.get(location, 0) + 1}
                )
        elif game.stray == shot:
            answer = f"Off {name} again: a miss"
        else:
            answer, stray = f"Off {name}: roll the aim dice once more", shot
        return answer, game.but(stray=stray, working=Working(LOCATION, answer, (how,), rolls))


def model_name(tanks: formations.FieldedFormation, model: int) -> str:
    return tanks.unit.title if tanks.size == 1 else f"{tanks.unit.title} no. {model}"


def _roll(
    briefing: Briefing,
    game: SpaceMarineGame,
    roller: Roller,
    name: str,
    kind: FormationKind,
    earlier: Harms,
    hit: Hit,
) -> tuple[Harms, SpaceMarineGame]:
    rules = formations.scenario_of(briefing).rules.damage
    tank_damage.table(rules, kind)
    if Damage.DESTROYED in earlier:
        raise Illegal(f"{name} has been destroyed already.")
    purposes = ("Damage", "Second damage")[: tank_damage.rolls(kind, earlier, hit)]
    rolls = tuple(roller.roll(tank_damage.DICE, purpose) for purpose in purposes)
    faces, plus = [roll.total for roll in rolls], tank_damage.modifier(rules, kind, hit)
    harms = tank_damage.damage_after(rules, kind, earlier, hit, faces)
    lines = tuple(
        f"{face} {'-' if plus < 0 else '+'} {abs(plus)} = {face + plus}: "
        f"{tank_damage.EFFECTS[tank_damage.result(rules, kind, hit, face)]}."
        for face in faces
    )
    answer = f"{name}: {'no further harm' if harms == earlier else tank_damage.condition(harms)}"
    working = Working(DAMAGE, answer, lines or ("A second result destroys a super-heavy.",), rolls)
    exploding = kind is FormationKind.MEGA_TANK and Damage.DESTROYED in harms
    return harms, game.but(working=working, exploding=exploding or game.exploding)


def _titan(briefing: Briefing, game: SpaceMarineGame, unit_id: int) -> str:
    target = formations.find(briefing, game, unit_id)
    if not target.formation.kind.is_titan or not target.left:
        raise Illegal(f"{target.unit.title} is not a titan that is still standing.")
    return target.unit.title


def _landing(
    shot: Shot, titan: list[titan_template.Square], roller: Roller
) -> tuple[titan_template.Square, str, tuple[Roll, ...]]:
    if shot.attack is Attack.MELEE:
        return shot.aim, "The attacker chose it: no aim dice.", ()
    if shot.attack is Attack.BARRAGE:
        if len(titan) == 1:
            return titan[0], "The facing has only one square.", ()
        roll = roller.roll(f"D{len(titan)}", "Square")
        return titan[roll.total - 1], f"Square {roll.total} of {len(titan)}.", (roll,)
    upright = roller.roll(titan_aim.DICE, "5 is up, 6 is down")
    across = roller.roll(titan_aim.DICE, "5 is left, 6 is right")
    how = f"The aim dice say {titan_aim.drift(upright.total, across.total)}."
    return titan_aim.moved(shot.aim, upright.total, across.total), how, (upright, across)
