"""The switch that shares the campaign, with its address, its port and the public page's code."""

from PySide6.QtWidgets import QApplication, QWidget

from campaign.errors import Refusal
from ui.screens.phones.qr_code import QrCode
from ui.screens.phones.sharing import Sharing
from ui.views import sharing as words
from ui.web import server
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.text import CENTRE, Prose, Text, hint


class SwitchPanel(Refreshable):
    def __init__(self, campaign: OpenCampaign, sharing: Sharing) -> None:
        super().__init__(lambda: self._on(sharing.server.url) if sharing.server else self._off())
        self._campaign, self._sharing = campaign, sharing
        self._address, self._port, self._problem = "", server.USUAL_PORT, ""
        campaign.sharing_switched.connect(self.refresh)

    def _off(self) -> QWidget:
        addresses = server.network_addresses()
        if not addresses:
            advice = card(
                Prose(words.NO_NETWORK, tone="accent"), Button("Look again", self.refresh)
            )
            return side_panel("Sharing is off", "", Prose(words.WHILE_OFF), advice)
        choices = {each: each for each in addresses} | {server.THIS_COMPUTER: "This computer only"}
        address = fields.Picker("Address", choices, self._address)
        port = fields.Number("Port", self._port, 1024, 65_535)
        several = "This computer is on several networks. Choose the one that the phones are on."
        return side_panel(
            "Sharing is off",
            "",
            Prose(words.WHILE_OFF),
            row(grow(section("Address", address)), wide(section("Port", port), 92)),
            hint(several) if addresses[1:] else None,
            Prose(self._problem, tone="bad") if self._problem else None,
            Button("Start sharing", lambda: self._start(address.value, port.value()), "primary"),
        )

    def _on(self, url: str) -> QWidget:
        private = self._address == server.THIS_COMPUTER
        return side_panel(
            "Sharing is on",
            "" if private else "Anyone on this network can open the public page.",
            card(Prose(words.ON_THIS_COMPUTER_ONLY, tone="accent")) if private else None,
            row(STRETCH, QrCode("QR code of the public page", url, 259), STRETCH),
            Text(url, "figure", align=CENTRE),
            Button("Copy the address", lambda: self._copy(url)),
            None if private else hint(words.IF_PHONES_CANNOT_CONNECT),
            foot=Button("Stop sharing", self._sharing.stop),
        )

    def _start(self, address: str, port: int) -> None:
        self._address, self._port, self._problem = address, port, ""
        try:
            self._sharing.start(address, port)
        except Refusal as refusal:
            self._problem = str(refusal)
            self.refresh()

    def _copy(self, url: str) -> None:
        QApplication.clipboard().setText(url)
        self._campaign.message.emit("The address of the public page is copied.", None)
