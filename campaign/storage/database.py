"""Transactions on a campaign's SQLite file, and plain messages for SQLite's errors."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from campaign.errors import Refusal
from campaign.storage import crash_recovery, schema

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_LOCK_TIMEOUT_SECONDS = 5


class FileProblem(Refusal):
    """A campaign file cannot be read or written."""


class Database:
    """Connects afresh for each transaction, because a sync tool may replace the file at will."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @property
    def read_only(self) -> bool:
        """Whether the file or its folder is read-only. A read-only mark stops even root."""
        allowed = all(os.access(each, os.W_OK) for each in (self.path, self.path.resolve().parent))
        try:  # Last, so that a file which vanishes meanwhile is not taken for a read-only one.
            marked = not self.path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
        except OSError:
            return False
        return marked or not allowed

    def require_campaign(self) -> None:
        """Check the header, so that SQLite never touches a file that is not a campaign."""
        header, name = self._header(), self.path.name
        if len(header) < _HEADER_BYTES and _MAGIC.startswith(header[: len(_MAGIC)]):
            raise self.damaged("it has been cut short" if header else "it is empty")
        if not header.startswith(_MAGIC) or int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
            raise FileProblem(f"{name} is not a Hexfront campaign.")
        version = int.from_bytes(header[60:64])
        if version > schema.FORMAT:
            raise FileProblem(
                f"{name} was saved by a newer version of Hexfront (format {version}; this one "
                f"reads format {schema.FORMAT}). Update Hexfront to open it."
            )
        if version < 1:
            raise self.damaged("it has no format version")
        # If the header has changed meanwhile, the -journal belongs to a write in progress.
        if crash_recovery.is_foreign(self.path, header) and header == self._header():
            raise FileProblem(
                f"{name} has been replaced since a write to it was cut off. Delete "
                f"{crash_recovery.beside(self.path).name}, which belongs to the old file, "
                "and try again."
            )

    def require_intact(self, connection: Connection) -> None:
        """Refuse a file that has lost its end, or that holds views or triggers to be run."""
        ask = connection.exec_driver_sql
        parts = ask("SELECT type, name, rootpage > 0 FROM sqlite_master").all()
        # Not from the header: on POSIX, closing any handle on the file gives up SQLite's lock.
        size = ask("PRAGMA page_size").scalar_one() * ask("PRAGMA page_count").scalar_one()
        if self.path.stat().st_size < size:
            raise self.damaged("it has been cut short")
        tables = {name for kind, name, stored in parts if kind == "table" and stored}
        code = any(kind not in ("table", "index") for kind, _, _ in parts)
        if code or not tables.issuperset(table.name for table in schema.JOURNAL_TABLES):
            raise self.damaged("its tables are not those of a campaign")

    def damaged(self, cause: str) -> FileProblem:
        return FileProblem(f"{self.path.name} is damaged: {cause}. Try another copy of it.")

    @contextmanager
    def open_bytes(self) -> Iterator[BinaryIO]:
        """Open the file for reading, without SQLite."""
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise FileProblem(f"{self.path} is not a file, so it is not a Hexfront campaign.")
            with self.path.open("rb") as file:
                yield file
        except FileNotFoundError:
            raise FileProblem(f"{self.path} does not exist.") from None
        except OSError as error:
            raise FileProblem(f"{self.path.name} cannot be read: {error.strerror}.") from error

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        if writing and self.read_only:
            raise self._unwritable()
        with self._detecting_replacement():
            try:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                    yield connection
                    connection.commit()
            except DBAPIError as error:
                raise self._explained(error) from error
            except OverflowError as error:
                raise FileProblem(f"A number is too large to save in {self.path.name}.") from error
            except UnicodeDecodeError as error:  # SQLite's own message quoted a garbled name.
                raise self.damaged("its tables cannot be read") from error

    @contextmanager
    def _detecting_replacement(self) -> Iterator[None]:
        """A file that is swapped in mid-transaction seems read-only or damaged, and is neither."""
        before, name = self._inode(), self.path.name
        try:
            yield
        except (FileProblem, OSError) as error:
            if before is None or self._inode() != before:
                raise FileProblem(f"{name} has just been moved or replaced. Try again.") from error
            if isinstance(error, OSError):
                raise FileProblem(f"{name} cannot be read: {error.strerror}.") from error
            raise

    def _inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _connect(self) -> sqlite3.Connection:
        address = self.path.resolve().as_uri()
        if not address.startswith("file:///"):  # SQLite wants a network share's host in the path.
            address = address.replace("file://", "file:////", 1)
        # With mode=rw a vanished file is an error, not a new and empty database.
        connection = sqlite3.connect(
            f"{address}?mode=rw", uri=True, isolation_level=None, timeout=_LOCK_TIMEOUT_SECONDS
        )
        try:
            connection.execute("PRAGMA synchronous = FULL")
        except BaseException:
            connection.close()
            raise
        return connection

    def _header(self) -> bytes:
        with self.open_bytes() as file:
            return file.read(_HEADER_BYTES)

    def _is_truncated(self) -> bool:
        header = self._header()
        page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
        return self.path.stat().st_size < page_size * pages

    def _unwritable(self) -> FileProblem:
        if crash_recovery.is_hot(self.path):  # A copy of the file alone would be a damaged one.
            return FileProblem(
                f"A write to {self.path.name} was cut off, and cannot be taken back while it or "
                "its folder is read-only. Make it writable, or copy it to another folder together "
                f"with {crash_recovery.beside(self.path).name}."
            )
        return FileProblem(
            f"{self.path.name} is read-only, or its folder is, so nothing can be saved in it. "
            "Make it writable, or work on a copy."
        )

    def _explained(self, error: DBAPIError) -> FileProblem:
        name = self.path.name
        match getattr(error.orig, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return FileProblem(f"{name} is being written by another program. Try again.")
            case sqlite3.SQLITE_FULL:
                return FileProblem(f"The disk is full, so nothing was saved in {name}.")
            case sqlite3.SQLITE_READONLY:
                return self._unwritable()
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_PERM:
                if self.read_only and crash_recovery.is_hot(self.path):
                    return self._unwritable()
                return FileProblem(f"{name} cannot be read or written: {error.orig}.")
        return self.damaged("it has been cut short" if self._is_truncated() else str(error.orig))
