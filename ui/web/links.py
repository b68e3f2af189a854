"""Which empire a private link stands for, and how fast it may make changes."""

from collections import defaultdict, deque
from threading import Lock
from time import monotonic

from campaign import limits
from campaign.errors import Invalid, Refusal
from campaign.play.timeline import Timeline
from ui.web.shared_campaign import SharedCampaign, Unavailable


class NoSuchLink(Refusal):
    pass


class TooManyChanges(Refusal):
    pass


class Links:
    def __init__(self, campaign: SharedCampaign) -> None:
        self._campaign = campaign
        self._lock = Lock()
        self._changes = defaultdict[int, deque[float]](
            lambda: deque(maxlen=limits.CHANGES_A_SECOND)
        )

    def empire(self, token: str) -> int:
        self._campaign.revision()
        try:
            empire = self._campaign.secrets.read().empire_with(token)
        except Invalid as flaw:  # Its words hold a path on the organiser's computer.
            raise Unavailable("The links cannot be checked. Please tell the organiser.") from flaw
        if empire is None or empire not in self._campaign.view(_empires):
            raise NoSuchLink(
                "This link does not work. It may be mistyped, or the organiser may have replaced "
                "it. Ask them for your link."
            )
        return empire

    def empire_for_change(self, token: str) -> int:
        empire, now = self.empire(token), monotonic()
        with self._lock:
            recent = self._changes[empire]
            if len(recent) == recent.maxlen and now - recent[0] < 1:
                raise TooManyChanges(
                    f"A link may make {recent.maxlen} changes a second. Wait, and try again."
                )
            recent.append(now)
        return empire


def _empires(timeline: Timeline) -> frozenset[int]:
    return frozenset(each.id for each in timeline.state.empires.values() if not each.withdrawn)
