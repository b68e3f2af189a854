"""What the organiser has said about tonight. It lasts while the campaign is open."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from campaign.rules import club_night
from campaign.rules.attacks import Attack
from campaign.rules.club_night import Wishes
from campaign.rules.pairings import Pair, Pairing
from ui.widgets.open_campaign import OpenCampaign


class Choices(QObject):
    changed = Signal()

    def __init__(self, campaign: OpenCampaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self.ticked = campaign.unsaved(
            Choices, lambda: club_night.presumed_present(campaign.position)
        )
        self.wishes = Wishes()
        self._turn = campaign.position.turn
        campaign.changed.connect(self._drop_old_wishes)

    def tick(self, empires: set[int], here: bool) -> None:
        if here:
            self.ticked |= empires
        else:
            self.ticked -= empires
        self._set(replace(self.wishes, passed_over=()))

    def tick_everyone(self, here: bool) -> None:
        self.tick(club_night.available(self._campaign.position), here)

    def select_target(self, pairing: Pairing, attack: Attack) -> None:
        self._set(replace(self.wishes, targets={**self.wishes.targets, pairing: attack}))

    def swap(self, pairing: Pairing) -> None:
        attackers = {**self.wishes.attackers, pairing.pair: pairing.defender}
        self._set(replace(self.wishes, attackers=attackers))

    def keep(self, pair: Pair, kept: bool = True) -> None:
        others = tuple(other for other in self.wishes.kept if not other & pair)
        self._set(replace(self.wishes, kept=(*others, pair) if kept else others))

    def pass_over(self, pairs: list[Pair]) -> None:
        """Ask for other pairings than these."""
        self._set(replace(self.wishes, passed_over=(*self.wishes.passed_over, *pairs)))

    def _drop_old_wishes(self) -> None:
        position = self._campaign.position
        if position.turn != self._turn:
            self._turn, self.wishes = position.turn, Wishes()
        self._set(club_night.still_standing(position, self.wishes))

    def _set(self, wishes: Wishes) -> None:
        self.wishes = wishes
        self.changed.emit()
