"""Reading a campaign's photos while the window is idle, so that a lost file loses none of them."""

from PySide6.QtCore import QTimer

from campaign.play.state import Change, changed
from campaign.rules.story import Photo
from campaign.storage import photo_table
from ui.widgets.open_campaign import OpenCampaign


class PhotoReader(QTimer):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__(campaign)
        self._document = campaign.document
        self._waiting: list[str] = []
        self.timeout.connect(self._read_one)
        campaign.touched.connect(self._follow)
        campaign.closing.connect(self.stop)
        self._begin()

    def _follow(self, changes: list[Change]) -> None:
        if changed(changes, Photo):  # Another program may have added it.
            self._begin()

    def _begin(self) -> None:
        self._waiting = photo_table.named_in(self._document.timeline.entries)
        self.start(0)

    def _read_one(self) -> None:
        if self._waiting:
            self._document.photos.get(self._waiting.pop())
        else:
            self.stop()
