"""What the organiser has said about tonight. It lasts while the campaign is open."""

from PySide6.QtCore import QObject, Signal

from campaign.play.actions import DeclareAttack
from campaign.rules import pairings
from campaign.rules.attacks import Attack
from campaign.rules.pairings import Night, Pair, Pairing
from campaign.rules.position import Position
from ui.widgets.open_campaign import OpenCampaign


class Choices(QObject):
    changed = Signal()

    def __init__(self, campaign: OpenCampaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._ticked = campaign.kept(Choices, lambda: _at_the_tables(campaign.position))
        self._passed_over: list[Pair] = []
        self._attackers: dict[Pair, int] = {}
        self._targets: dict[Pairing, Attack] = {}
        self._turn = campaign.position.turn
        self.fixed: list[Pair] = []
        campaign.changed.connect(self._catch_up)

    @property
    def position(self) -> Position:
        return self._campaign.position

    @property
    def available(self) -> set[int]:
        return {empire.id for empire in self.position.empires.values() if not empire.absent}

    @property
    def present(self) -> set[int]:
        return self._ticked & self.available

    def night(self) -> Night:
        night = pairings.suggest(self.position, self.present, self.fixed, self._passed_over)
        return night.but(pairings=tuple(map(self._as_wanted, night.pairings)))

    def target(self, pairing: Pairing, offered: list[Attack]) -> Attack:
        """Unasked, a ground attack: a Planetstrike is surer, but is played without bonuses."""
        chosen = self._targets.get(pairing)
        return (
            chosen if chosen and chosen in offered else min(offered, key=lambda a: a.planetstrike)
        )

    def declaration(self, pairing: Pairing) -> DeclareAttack:
        attack = self.target(pairing, pairings.best_targets(self.position, pairing))
        return DeclareAttack(attack.attacker, attack.tile, attack.planetstrike)

    def tick(self, empires: set[int], here: bool) -> None:
        if here:
            self._ticked |= empires
        else:
            self._ticked -= empires
        self._passed_over.clear()
        self.changed.emit()

    def aim(self, pairing: Pairing, attack: Attack) -> None:
        self._targets[pairing] = attack
        self.changed.emit()

    def swap(self, pairing: Pairing) -> None:
        self._attackers[pairing.pair] = pairing.defender
        self.changed.emit()

    def fix(self, pair: Pair, kept: bool = True) -> None:
        self.fixed = [other for other in self.fixed if not other & pair] + [pair] * kept
        self.changed.emit()

    def pass_over(self) -> None:
        """Ask for other pairings than those on show."""
        self._passed_over += [pairing.pair for pairing in self.night().pairings]
        self.changed.emit()

    def _as_wanted(self, pairing: Pairing) -> Pairing:
        swap = self._attackers.get(pairing.pair) == pairing.defender
        if swap and pairings.can_attack(self.position, pairing.defender, pairing.attacker):
            return pairing.swapped
        return pairing

    def _catch_up(self) -> None:
        """A wish is spent once its battle is declared, or its turn is over."""
        turn = self.position.turn
        if turn != self._turn:
            self._turn, self.fixed, self._passed_over = turn, [], []
            self._attackers.clear()
            self._targets.clear()
        self.fixed = [
            pair for pair in self.fixed if pair <= self.available and not self._is_declared(pair)
        ]
        self.changed.emit()

    def _is_declared(self, pair: Pair) -> bool:
        return any({b.attacker, b.defender} == pair for b in self.position.open_battles())


def _at_the_tables(position: Position) -> set[int]:
    """Who has an open battle of this turn. After a restart, they are most likely still here."""
    battles = (each for each in position.open_battles() if not position.is_overdue(each))
    return {each.empire for battle in battles for each in battle.attackers + battle.defenders}
