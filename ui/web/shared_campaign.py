"""An open campaign as the server's threads see it.

They never touch the state, even to read it, because looking at a past turn rewinds it. They hand
work to the document's own thread, and get frozen values back.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from campaign.document import Document
from campaign.errors import Refusal
from campaign.play.orders import Order
from campaign.play.state import Change
from campaign.play.timeline import Entry, Timeline
from campaign.storage.database import FileProblem
from ui.campaign_secrets import SecretsFile

T = TypeVar("T")

_PATIENCE = 30
"""How many seconds a request waits for the document's thread."""


class Unavailable(Refusal):
    """The organiser's computer cannot answer just now, through no fault of the request."""


class SharedCampaign:
    """It is made, and closed, on the document's thread. `executor` runs work on that thread."""

    def __init__(self, document: Document, executor: Executor) -> None:
        self.secrets = SecretsFile(document.timeline.campaign_id)
        self._document, self._executor, self._path = document, executor, document.path
        self._entries = len(document.timeline.entries)
        self._modified = 0
        self._closed = False
        self._view = lru_cache(maxsize=512)(self._start_view)
        document.listeners.append(self._follow)

    def close(self) -> None:
        self._closed = True
        with suppress(ValueError):  # A document that is closed has dropped its listeners.
            self._document.listeners.remove(self._follow)

    def revision(self) -> int:
        """The number of entries in the journal, counting any that another program has added."""
        with suppress(OSError):  # What was last read is shown, and an order says what is wrong.
            if (modified := self._path.stat().st_mtime_ns) != self._modified:
                self._wait(self._submit(self._refresh))
                self._modified = modified
        return self._entries

    def view(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """What `make(timeline, *arguments)` returns. It is made once for each revision."""
        return cast(T, self._wait(self._view(self._entries, make, *arguments)))

    def photo(self, digest: str) -> bytes | None:
        """A JPEG that is in the story now. One that has been removed is shown to nobody."""

        def read() -> bytes | None:
            photos = self._document.position.photos.values()
            shown = any(photo.picture.digest == digest for photo in photos)
            return self._document.photos.get(digest) if shown else None

        return self._wait(self._submit(read))

    def take_order(self, request: str, read: Callable[[Timeline], Order]) -> Entry:
        """Carry out the order that `read` returns, unless `request` has been carried out before."""

        def take() -> Entry:
            document = self._document
            try:
                document.refresh()
                earlier = document.timeline.by_request.get(request)
                return earlier or document.take_order(read(document.timeline), request)
            except FileProblem as problem:  # Its words may hold a path on the organiser's computer.
                raise Unavailable(
                    "That was not saved, because the campaign's file cannot be written just now. "
                    "Try again, and tell the organiser if it still fails."
                ) from problem

        return self._wait(self._submit(take))

    def _start_view(self, _entries: int, make: Callable[..., Any], *arguments: Hashable) -> Any:
        return self._submit(lambda: make(self._document.timeline, *arguments))

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        def unless_closed() -> T:
            if self._closed:
                raise Unavailable("The organiser has stopped sharing the campaign.")
            return work()

        return self._executor.submit(unless_closed)

    def _wait(self, future: Future[T]) -> T:
        try:
            return future.result(_PATIENCE)
        except (TimeoutError, CancelledError):
            self._view.cache_clear()
            if future.cancel():
                raise Unavailable("The organiser's computer is busy. Try again shortly.") from None
            return future.result()  # It has begun, so the phone must hear how it ends.

    def _refresh(self) -> None:
        with suppress(FileProblem):
            self._document.refresh()

    def _follow(self, _changes: list[Change]) -> None:
        self._entries = len(self._document.timeline.entries)
