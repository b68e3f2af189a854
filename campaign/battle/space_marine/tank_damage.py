"""The damage tables of super-heavy and mega tanks."""

from fractions import Fraction
from functools import reduce
from typing import Final

from campaign.armies.formation import FormationKind
from campaign.battle.rule_data.space_marine import Damage, DamageRules
from campaign.dice import odds
from campaign.errors import Illegal
from campaign.value import Value

DICE: Final = "D6"
TANKS: Final = (FormationKind.SUPER_HEAVY, FormationKind.MEGA_TANK)
EFFECTS: Final = {
    Damage.DAMAGED: "damaged",
    Damage.IMMOBILISED: "cannot move",
    Damage.CRIPPLED: "cannot move, and shoots at -1",
    Damage.TRACK: "a track lost: it can only turn on the spot",
    Damage.SHIELDS: "void shields and their generator lost",
    Damage.CANNON: "main cannon lost",
    Damage.FIRE_CONTROL: "fire control hit: advance fire only, and never indirect",
    Damage.DESTROYED: "destroyed",
}

Harms = tuple[Damage, ...]


class Hit(Value, frozen=True):
    """A hit that was not saved."""

    modifier: int = 0
    """The weapon's damage modifier against titans."""
    template: bool = False
    underside: bool = False
    double: bool = False


def table(rules: DamageRules, kind: FormationKind) -> Harms:
    if kind not in TANKS:
        raise Illegal("Only super-heavy and mega tanks have a damage table.")
    return rules.mega_tank if kind is FormationKind.MEGA_TANK else rules.super_heavy


def modifier(rules: DamageRules, kind: FormationKind, hit: Hit) -> int:
    glancing = kind is FormationKind.MEGA_TANK and (hit.template or hit.underside)
    return hit.modifier + (rules.glancing if glancing else 0)


def destroys_without_roll(kind: FormationKind, earlier: Harms, hit: Hit) -> bool:
    """Whether a hit destroys a tank with no roll, as any second result does to a super-heavy."""
    return kind is FormationKind.SUPER_HEAVY and (hit.double or bool(earlier))


def rolls(kind: FormationKind, earlier: Harms, hit: Hit) -> int:
    return 0 if destroys_without_roll(kind, earlier, hit) else 2 if hit.double else 1


def result(rules: DamageRules, kind: FormationKind, hit: Hit, face: int) -> Damage:
    rows = table(rules, kind)
    return rows[min(max(face + modifier(rules, kind, hit), 1), len(rows)) - 1]


def damage_after(
    rules: DamageRules, kind: FormationKind, earlier: Harms, hit: Hit, faces: list[int]
) -> Harms:
    """All the damage that a tank has suffered, once the rolled faces are added."""
    if destroys_without_roll(kind, earlier, hit):
        return (Damage.DESTROYED,)
    return reduce(_suffered, (result(rules, kind, hit, face) for face in faces), earlier)


def row_chances(rules: DamageRules, kind: FormationKind, hit: Hit) -> dict[Damage, Fraction]:
    """The chance of each result on one die."""
    chances = dict.fromkeys(table(rules, kind), Fraction(0))
    for face, chance in odds.distribution(DICE).items():
        chances[result(rules, kind, hit, face)] += chance
    return chances


def kill_chance(rules: DamageRules, kind: FormationKind, earlier: Harms, hit: Hit) -> Fraction:
    if destroys_without_roll(kind, earlier, hit):
        return Fraction(1)
    each = row_chances(rules, kind, hit).get(Damage.DESTROYED, Fraction(0))
    return 1 - (1 - each) ** rolls(kind, earlier, hit)


def condition(harms: Harms) -> str:
    return "; ".join(EFFECTS[harm] for harm in harms) or "unharmed"


def _suffered(earlier: Harms, harm: Damage) -> Harms:
    if Damage.DESTROYED in (*earlier, harm):
        return (Damage.DESTROYED,)
    if harm is Damage.TRACK and {Damage.TRACK, Damage.IMMOBILISED} & set(earlier):
        return tuple(Damage.IMMOBILISED if each is Damage.TRACK else each for each in earlier)
    return earlier if harm in earlier else (*earlier, harm)
