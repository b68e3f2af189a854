"""The Phones screen: sharing the campaign, the players' reports and their private links."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.screens.phones import reports
from ui.screens.phones.links_panel import LinksPanel
from ui.screens.phones.sharing import Sharing
from ui.screens.phones.sharing_switch import SwitchPanel
from ui.widgets.layouts import STRETCH, column, fill, grow, scrolling
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text


class PhonesScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        sharing = Sharing(campaign)
        self._reports = Refreshable(self._build_reports)
        fill(
            self,
            _side(SwitchPanel(campaign, sharing), 296, 330),
            grow(column(self._reports, margin=(16, 12)), 640),
            _side(LinksPanel(campaign, sharing), 350, 420),
            across=True,
            gap=0,
        )
        campaign.changed.connect(self._reports.refresh)

    def show_reports(self, battle: int) -> None:
        """Scroll to the reports of a battle, once the list has been laid out."""
        QTimer.singleShot(0, self, lambda: self._scroll_to(reports.card_name(battle)))

    def _scroll_to(self, name: str) -> None:
        for area in self._reports.findChildren(QScrollArea):
            for card in area.findChildren(QWidget):
                if card.accessibleName() == name:
                    area.ensureWidgetVisible(card)

    def _build_reports(self) -> QWidget:
        cards = column(*reports.report_cards(self._campaign), STRETCH, gap=10)
        return column(Text("Players' reports", "title"), scrolling(cards, "reports"), gap=10)


def _side(content: QWidget, least: int, most: int) -> QWidget:
    """A side panel that gives way in a small window, where two reports must still fit abreast."""
    panel = column(content, surface="panel")
    panel.setMinimumWidth(least)
    panel.setMaximumWidth(most)
    return grow(panel, (least + most) // 2)
