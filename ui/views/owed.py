"""What each empire has earned and not yet used."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from campaign.rules import after_battle
from campaign.rules.empire import Empire
from campaign.rules.owed import Owed, OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status

_VERBS = {OwedKind.EXPAND: "claim or build"}
_CONDITIONS = {OwedKind.COUNTER_ATTACK: ", if you win"}


@dataclass(frozen=True)
class OwedItem:
    empire: Empire
    kind: OwedKind
    battle: int | None
    """The battle that earned it. An expansion has none."""
    times: int = 1
    carried: bool = False

    @property
    def sentence(self) -> str:
        return f"{self.empire.name} may {self.kind}"

    @property
    def verb(self) -> str:
        """Such as ``Claim or build ×2``."""
        return _verb(self.kind) + (f" ×{self.times}" if self.times > 1 else "")

    @property
    def origin(self) -> str:
        """Such as ``battle 3, carried over``. It is empty for this turn's own expansion."""
        battle = f"battle {self.battle}" if self.battle else ""
        return ", ".join(filter(None, (battle, "carried over" if self.carried else "")))

    @property
    def title(self) -> str:
        """Such as ``Train after battle 3 (carried over)``."""
        after = f" after battle {self.battle}" if self.battle else ""
        return f"{self.verb}{after}{' (carried over)' if self.carried else ''}"


@dataclass(frozen=True)
class PlayerOwed:
    empire: Empire
    items: tuple[OwedItem, ...]

    @property
    def who(self) -> str:
        return _who(self.empire)

    @property
    def sentence(self) -> str:
        """Such as ``Sam (Iron Pact): train after battle 3; claim or build.``"""
        return f"{self.who}: {'; '.join(item.title.lower() for item in self.items)}."


@dataclass(frozen=True)
class OwedBoxes:
    """One player's boxes to tick on a printed battle sheet."""

    empire: Empire
    who: str
    already_owed: tuple[str, ...]
    can_earn: tuple[str, ...]


def owed_items(position: Position) -> list[OwedItem]:
    """Everything that is owed, in the order of the empires."""
    return _items(position, still_owed(position))


def by_player(items: Iterable[OwedItem]) -> tuple[PlayerOwed, ...]:
    groups = groupby(items, key=lambda item: item.empire)
    return tuple(PlayerOwed(empire, tuple(own)) for empire, own in groups)


def owed_on_the_map(position: Position, battle: Battle) -> list[OwedItem]:
    return _items(position, after_battle.owed_on_the_map(position, battle))


def owed_boxes(position: Position, battle: Battle) -> tuple[OwedBoxes, ...]:
    """The boxes of each player in an open battle, attackers first. A one-off battle has none."""
    if position.header.one_off or battle.status is not Status.OPEN:
        return ()
    owed = owed_items(position)

    def boxes(empire: Empire) -> OwedBoxes:
        kinds = after_battle.can_earn(position, battle, empire.id)
        return OwedBoxes(
            empire,
            _who(empire),
            tuple(item.title for item in owed if item.empire == empire),
            tuple(_verb(kind) + _CONDITIONS.get(kind, "") for kind in kinds),
        )

    players = battle.attackers + battle.defenders
    return tuple(boxes(position.empires[each.empire]) for each in players)


def _verb(kind: OwedKind) -> str:
    return _VERBS.get(kind, kind).capitalize()


def _who(empire: Empire) -> str:
    return f"{empire.played_by} ({empire.name})" if empire.played_by else empire.name


def _items(position: Position, owed: Iterable[Owed]) -> list[OwedItem]:
    return [
        OwedItem(position.empires[due.empire], due.kind, due.battle, due.times, due.carried)
        for due in owed
    ]
