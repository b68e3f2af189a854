"""The journal on disk. Each hash covers the one before, and the table `head` repeats the last."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

import msgspec
from alembic.util import CommandError
from sqlalchemy import Connection, select

from campaign import limits
from campaign.errors import Invalid
from campaign.play.state import Change
from campaign.play.timeline import Entry, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from campaign.storage import map_tables, migrations, photo_table, schema
from campaign.storage.database import Database, FileProblem
from campaign.storage.new_file import new_file
from campaign.storage.photo_table import PhotoTable

CopyTo = Callable[[Path], None]
"""Writes a copy of the campaign to the new file that it is given."""

_decoder = msgspec.json.Decoder(Entry)
_BATCH = 200
"""How many entries are encoded at once, and how many are read between reports of progress."""


class WriteConflict(FileProblem):
    """Another writer has added to the file since we read it."""


class FileLost(FileProblem):
    """The file has vanished, or no longer holds the history that we read from it."""


class Head(NamedTuple):
    """The number of entries in a journal, and the hash of the last."""

    entries: int = 0
    hash: bytes = b""

    def after(self, body: bytes) -> "Head":
        return Head(self.entries + 1, hashlib.sha256(self.hash + body).digest())


class Journal:
    """A campaign file, and how far we have read it."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.photos = PhotoTable(self.database)
        self.outdated = False
        """Whether the file was in an older format when it was last read."""
        self._head = Head()

    @classmethod
    def create(cls, path: Path, entries: Sequence[Entry], photos: Iterable[bytes] = ()) -> Self:
        """Write a new file. It appears whole or not at all, and never overwrites another."""
        try:
            position = Timeline(entries).state
        except LookupError as error:
            raise FileProblem(
                f"{path.name} was not created, because the history to be saved in it is damaged."
            ) from error
        with new_file(path) as draft, Database(draft).transaction(writing=True) as connection:
            migrations.upgrade(connection)
            head = Head()
            for start in range(0, len(entries), _BATCH):
                bodies = map(msgspec.json.encode, entries[start : start + _BATCH])
                head = _insert(connection, head, bodies)
            map_tables.fill(connection, position)
            photo_table.insert(connection, photos)
        return cls(path)

    @property
    def entries(self) -> int:
        """How many entries have been read or written."""
        return self._head.entries

    def copy(self, path: Path, photos: Sequence[str] = ()) -> None:
        """Copy the file byte for byte, if it holds just the entries read, and `photos` unharmed."""
        with self.database.open_bytes() as original:
            self._copy(original, path, photos)

    def read(
        self,
        progress: Progress = ignore_progress,
        accept: Callable[[list[Entry]], object] = lambda _entries: None,
    ) -> list[Entry]:
        """The entries that have not yet been read, checked against their hashes.

        If `accept` refuses them, they stay unread.
        """
        entries: list[Entry] = []

        def take(body: bytes, position: int) -> None:
            entries.append(self._decoded(body, position))

        head = self._verify(take, progress)
        accept(entries)
        self._head = head
        return entries

    def append(
        self, entry: Entry, after: Position, changes: Sequence[Change], photos: Sequence[bytes]
    ) -> None:
        """Save an entry with its `photos`, and its `changes` to the map, which lead to `after`."""
        self._require_file()
        with self.database.transaction(writing=True) as connection:
            self.database.require_intact(connection)
            self._require_nothing_new(connection)
            if _format(connection) != schema.FORMAT:
                raise FileProblem(f"{self.database.path.name} has just been replaced. Try again.")
            head = _insert(connection, self._head, [msgspec.json.encode(entry)])
            map_tables.update(connection, after, changes)
            photo_table.insert(connection, photos)
        self._head = head
        self.photos.hold(photos)

    def upgrade(self, position: Position, back_up: Callable[[CopyTo], None]) -> None:
        """Back the file up, and then bring it to the present format in one transaction.

        `position` is where the entries that were read lead. The file is locked throughout, so of
        two programs that open it at once, the second finds the work done.
        """
        self._require_file()
        database = self.database
        # The file stays open until the end, because on POSIX closing it releases SQLite's lock.
        with database.open_bytes() as original, database.transaction(writing=True) as connection:
            database.require_intact(connection)
            if _format(connection) < schema.FORMAT:
                self._require_nothing_new(connection)
                back_up(partial(self._copy, original))
                wrong_format = database.damaged("the record of its format is wrong")
                try:
                    migrations.upgrade(connection)
                except CommandError as error:
                    raise wrong_format from error
                if _format(connection) != schema.FORMAT:  # Alembic found nothing to do.
                    raise wrong_format
                map_tables.fill(connection, position)
        self.outdated = False

    def _copy(self, original: BinaryIO, path: Path, photos: Sequence[str] = ()) -> None:
        with new_file(path) as draft:
            with draft.open("wb") as file:
                shutil.copyfileobj(original, file)
                file.flush()
                os.fsync(file.fileno())
            copy = Journal(draft)
            if copy._verify(lambda _body, _position: None) != self._head:
                raise FileProblem(f"{self.database.path.name} was changed by another program.")
            if not all(map(copy.photos.read, photos)):
                raise self.database.damaged("a photo is not as it was written")

    def _verify(
        self, take: Callable[[bytes, int], None], progress: Progress = ignore_progress
    ) -> Head:
        """Check the hash of each unread entry, and pass its body and position to `take`."""
        self._require_file()
        table, head = schema.entries, self._head
        query = select(table).where(table.c.position > head.entries).order_by(table.c.position)
        with self.database.transaction() as connection:
            self.database.require_intact(connection)
            self.outdated = _format(connection) < schema.FORMAT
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

    def _require_nothing_new(self, connection: Connection) -> None:
        if self._stored_head(connection) != self._head:
            self._require_our_history(connection)
            raise WriteConflict(
                f"{self.database.path.name} was changed by another program, so this was not "
                "done. Look at what has changed, and try again."
            )

    def _require_our_history(self, connection: Connection) -> None:
        table = schema.entries
        query = select(table.c.hash).where(table.c.position == self._head.entries)
        if self._head.entries and connection.execute(query).scalar() != self._head.hash:
            raise FileLost(
                f"{self.database.path.name} has been replaced by a copy with a different history."
            )

    def _decoded(self, body: bytes, position: int) -> Entry:
        try:
            entry = _decoder.decode(body)
        except RecursionError:
            raise self.database.damaged(f"entry {position} is nested too deeply") from None
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise FileProblem(
                f"Entry {position} of {self.database.path.name} is one that this version of "
                f"Hexfront does not know ({error}). A newer version may open it."
            ) from error
        return entry.but(intent=entry.intent.copy())  # Uncopied, it keeps all of `body` in memory.


def as_saved(entry: Entry) -> Entry:
    """The entry as it will be read back. One that could not be read fails here, unsaved."""
    body = msgspec.json.encode(entry)
    if len(body) > limits.ENTRY_BYTES:
        raise Invalid(
            f"That is too much for one change: the limit is {limits.ENTRY_BYTES // 10**6} MB."
        )
    return _decoder.decode(body)


def _format(connection: Connection) -> int:
    """SQLite is asked, because the header may belong to a write that it has yet to roll back."""
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _insert(connection: Connection, head: Head, bodies: Iterable[bytes]) -> Head:
    rows = []
    for body in bodies:
        head = head.after(body)
        rows.append({"position": head.entries, "body": body, "hash": head.hash})
    connection.execute(schema.entries.insert(), rows)
    connection.execute(schema.head.update(), head._asdict())
    return head
