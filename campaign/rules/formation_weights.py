"""The weight that suits a type of formation, in Space Marine."""

from campaign.armies.formation import FormationKind
from campaign.rules.ruleset import Ruleset


def suited(rules: Ruleset, kind: FormationKind, present: int | None) -> int | None:
    """The weight of a formation whose type becomes `kind`. None is an infinite weight.

    A war engine keeps its `present` weight if the table lists that for its type, and otherwise
    takes the middle one of those listed. Any other formation weighs 1.
    """
    table = rules.battles.space_marine.weights
    listed = [each.weight for each in table if each.kind is kind and kind.is_war_engine]
    if present in listed:
        return present
    return listed[len(listed) // 2] if listed else 1
