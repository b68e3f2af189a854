"""Posting an open campaign's news to Discord in the background, by a click or at End turn."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from campaign.document import ends_a_turn
from campaign.errors import Refusal
from campaign.play.timeline import Entry, EntryKind
from ui.campaign_secrets import SecretsFile
from ui.publish import news_files, news_picture
from ui.publish.discord_webhook import Message, Webhook, WebhookGone
from ui.views import news_text
from ui.views.news import News
from ui.widgets.open_campaign import OpenCampaign

_SENDER = ThreadPoolExecutor(max_workers=1)


def poster_of(campaign: OpenCampaign) -> "DiscordPoster":
    """The campaign's one poster. From the first call on, it watches for the end of a turn."""
    return campaign.findChild(DiscordPoster) or DiscordPoster(campaign)


class DiscordPoster(QObject):
    changed = Signal()

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__(campaign)
        self.secrets = SecretsFile(campaign.document.timeline.campaign_id)
        self.unsent: deque[Message] = deque()
        self.total = 0
        """How many messages the latest post has, sent or not."""
        self.problem: Refusal | None = None
        self._campaign = campaign
        self._sending: Future[None] | None = None
        # The sending thread may outlive the campaign, so it is asked, and signals nothing.
        self._watch = QTimer(self, interval=100)
        self._watch.timeout.connect(self._check)
        campaign.recorded.connect(self._recorded)

    @property
    def busy(self) -> bool:
        return self._sending is not None

    def set_address(self, address: str) -> None:
        """Save a webhook's address, or with an empty one forget it."""
        if address:
            Webhook.parse(address)
        self.secrets.write(self.secrets.read().but(webhook=address.strip()))
        self.discard()

    def set_posting_at_end_turn(self, wanted: bool) -> None:
        self.secrets.write(self.secrets.read().but(post_at_end_turn=wanted))

    def post(self, news: News) -> None:
        """It follows a post that is on its way, and takes the place of one that failed."""
        if not self.busy:
            self.discard()
        first, *rest = news_text.chat_messages(news)
        picture = news_picture.png_bytes(news_picture.with_standings(news))
        self.unsent.extend([Message(first, picture), *map(Message, rest)])
        self.total += 1 + len(rest)
        self.send()

    def send(self) -> None:
        """Send what has not arrived yet."""
        if not self.busy:
            self.problem = None
            self._sending = _SENDER.submit(_post, self.secrets, self.unsent)
            self._watch.start()
        self.changed.emit()

    def skip_one(self) -> None:
        self.unsent.popleft()
        self.send()

    def discard(self) -> None:
        self.unsent, self.total, self.problem = deque(), 0, None
        self.changed.emit()

    def _recorded(self, entry: Entry | None) -> None:
        if entry and entry.kind is EntryKind.DO and any(map(ends_a_turn, entry.events)):
            QTimer.singleShot(0, self, self._post_if_wanted)

    def _post_if_wanted(self) -> None:
        try:
            kept = self.secrets.read()
        except Refusal as refusal:
            self._failed(refusal)
            return
        timeline = self._campaign.document.timeline
        if kept.webhook and kept.post_at_end_turn and not news_files.refusal(timeline.state):
            self.post(News.of(timeline))

    def _check(self) -> None:
        if not (self._sending and self._sending.done()):
            return
        sent, self._sending = self._sending, None
        self._watch.stop()
        try:
            sent.result()
        except Refusal as refusal:
            if isinstance(refusal, WebhookGone):
                self.set_address("")
            self._failed(refusal)
        else:
            if self.unsent:
                self.send()
        finally:
            self.changed.emit()

    def _failed(self, refusal: Refusal) -> None:
        self.problem = refusal
        show = ("Show", partial(self._campaign.screen_wanted.emit, "Publish"))
        self._campaign.warning.emit(["Posting to Discord failed.", *refusal.problems], show)


def _post(secrets: SecretsFile, messages: deque[Message]) -> None:
    Webhook.parse(secrets.read().webhook).post(messages)
