"""Starting and stopping the server of the open campaign."""

from PySide6.QtCore import QObject

from ui.screens.phones.executor import WindowExecutor
from ui.web.server import Server
from ui.widgets.open_campaign import OpenCampaign


class Sharing(QObject):
    """It is off until `start`, and stops by itself when the campaign is closed."""

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__(campaign)
        self._campaign = campaign
        self._executor = WindowExecutor(self)
        self.server: Server | None = None
        campaign.changed.connect(self._announce)
        campaign.closing.connect(self.stop)

    def start(self, address: str, port: int) -> None:
        """Raises a `Refusal` if the address or the port cannot be used."""
        self._executor = WindowExecutor(self)
        self.server = Server(self._campaign.document, self._executor, address, port)
        self._campaign.sharing_switched.emit(True)

    def stop(self) -> None:
        if self.server:
            self._executor.shutdown()  # First, to free the requests that wait for this thread.
            self.server.stop()
            self.server = None
            self._campaign.sharing_switched.emit(False)

    def _announce(self) -> None:
        entry = self._campaign.document.timeline.entries[-1]
        if self._executor.running and entry.actor is not None:
            self._campaign.player_acted.emit(entry)
