"""What each empire has earned and not yet used."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.rules import after_battle
from campaign.rules.empire import Empire
from campaign.rules.owed import Owed, OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle


@dataclass(frozen=True)
class OwedItem:
    empire: Empire
    kind: OwedKind
    battle: int | None
    """The battle that earned it. An expansion has none."""

    @property
    def sentence(self) -> str:
        return f"{self.empire.name} may {self.kind}"

    @property
    def title(self) -> str:
        return self.kind.capitalize() + (f" after battle {self.battle}" if self.battle else "")


def owed_items(position: Position) -> list[OwedItem]:
    """Everything that is owed, in the order of the empires."""
    return _items(position, still_owed(position))


def owed_on_the_map(position: Position, battle: Battle) -> list[OwedItem]:
    return _items(position, after_battle.owed_on_the_map(position, battle))


def _items(position: Position, owed: Iterable[Owed]) -> list[OwedItem]:
    return [OwedItem(position.empires[empire], kind, battle) for empire, kind, battle in owed]
