"""The two sides of a battle."""

from enum import StrEnum


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Side":
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER

    @staticmethod
    def with_more(attacker: float, defender: float) -> "Side | None":
        """The side with the higher number, or None for a tie."""
        if attacker == defender:
            return None
        return Side.ATTACKER if attacker > defender else Side.DEFENDER
