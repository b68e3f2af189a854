"""The journal on disk. Each entry's hash covers the one before, and the last is kept apart."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from sqlalchemy import Connection, select

from campaign.play.timeline import Entry
from campaign.progress import Progress, unwatched
from campaign.storage import schema
from campaign.storage.database import Database, FileProblem
from campaign.storage.new_file import new_file
from campaign.storage.sharing import Sharing

_decoder = msgspec.json.Decoder(Entry)
_BATCH = 200
"""Entries between reports of progress, or encoded at once: a journal is never in memory twice."""


class WriteConflict(FileProblem):
    """Another writer has added to the file since we read it."""


class FileLost(FileProblem):
    """The file has vanished, or no longer holds the history that we read from it."""


class Head(NamedTuple):
    entries: int = 0
    hash: bytes = b""

    def after(self, body: bytes) -> "Head":
        return Head(self.entries + 1, hashlib.sha256(self.hash + body).digest())


class Journal:
    """A campaign file, and how far we have read it."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self._head = Head()

    @classmethod
    def create(cls, path: Path, entries: Sequence[Entry]) -> Self:
        """A new file, yet to be read. It appears whole or not at all, and never overwrites."""
        with new_file(path) as draft, Database(draft).transaction(writing=True) as connection:
            schema.create(connection)
            head = Head()
            for start in range(0, len(entries), _BATCH):
                bodies = map(msgspec.json.encode, entries[start : start + _BATCH])
                head = _insert(connection, head, bodies)
        return cls(path)

    @property
    def entries(self) -> int:
        """How many we have read or written."""
        return self._head.entries

    def copy(self, path: Path) -> None:
        """A new file with our file's bytes, if they still hold just the history that we know."""
        with new_file(path) as draft:
            shutil.copyfile(self.database.path, draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if Journal(draft)._verify(lambda _body, _position: None) != self._head:
                raise FileProblem(f"{self.database.path.name} was changed by another program.")

    def read(self, progress: Progress = unwatched) -> list[Entry]:
        """The entries that we have not yet read, verified."""
        entries: list[Entry] = []
        sharing = Sharing()

        def take(body: bytes, position: int) -> None:
            entries.append(sharing.entry(self._decoded(body, position)))

        self._head = self._verify(take, progress)
        return entries

    def append(self, entry: Entry) -> Entry:
        """Save an entry, and return it as it will be read back."""
        body = msgspec.json.encode(entry)
        saved = _decoder.decode(body)  # What could not be read again must never be written.
        self._require_file()
        with self.database.transaction(writing=True) as connection:
            self.database.require_whole(connection)
            if self._stored_head(connection) != self._head:
                self._require_our_history(connection)
                raise WriteConflict(
                    f"{self.database.path.name} was changed by another program, so this was not "
                    "done. Look at what has changed, and try again."
                )
            head = _insert(connection, self._head, [body])
        self._head = head
        return saved

    def _verify(self, take: Callable[[bytes, int], None], progress: Progress = unwatched) -> Head:
        """Follow the hashes from our head to the file's, handing on each body and its position."""
        self._require_file()
        table, head = schema.entries, self._head
        query = select(table).where(table.c.position > head.entries).order_by(table.c.position)
        with self.database.transaction() as connection:
            self.database.require_whole(connection)
            stored = self._stored_head(connection)
            self._require_our_history(connection)
            with connection.execute(query) as rows:
                for position, body, digest in rows:
                    head = head.after(body if isinstance(body, bytes) else b"")
                    if (position, digest) != head:
                        cause = f"entry {head.entries} is not as it was written"
                        raise self.database.damaged(cause)
                    take(body, position)
                    if position % _BATCH == 0 and isinstance(stored.entries, int):
                        progress(position / max(position, stored.entries))
        if head != stored or not head.entries:
            raise self.database.damaged("entries are missing from its end")
        return head

    def _stored_head(self, connection: Connection) -> Head:
        rows = connection.execute(select(schema.head).limit(2)).all()
        if len(rows) != 1:
            raise self.database.damaged("its count of entries is missing")
        return Head(*rows[0])

    def _require_file(self) -> None:
        try:
            self.database.require_campaign()
        except FileProblem as problem:
            if self._head.entries:
                raise FileLost(
                    f"The campaign's file has been moved or replaced. {problem}"
                ) from None
            raise

    def _require_our_history(self, connection: Connection) -> None:
        table = schema.entries
        query = select(table.c.hash).where(table.c.position == self._head.entries)
        if self._head.entries and connection.execute(query).scalar() != self._head.hash:
            raise FileLost(
                f"{self.database.path.name} has been replaced by a copy with a different history."
            )

    def _decoded(self, body: bytes, position: int) -> Entry:
        try:
            return _decoder.decode(body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise FileProblem(
                f"Entry {position} of {self.database.path.name} is one that this version of "
                f"Hexfront does not know ({error}). A newer version may open it."
            ) from error


def _insert(connection: Connection, head: Head, bodies: Iterable[bytes]) -> Head:
    rows = []
    for body in bodies:
        head = head.after(body)
        rows.append({"position": head.entries, "body": body, "hash": head.hash})
    connection.execute(schema.entries.insert(), rows)
    connection.execute(schema.head.update(), head._asdict())
    return head
