"""The photos in a campaign file. Each is kept under its hash, by which the journal names it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from sqlalchemy import Connection, select

from campaign.play.events import PhotoSet
from campaign.play.timeline import Entry
from campaign.rules.story import digest_of
from campaign.storage import schema
from campaign.storage.database import Database, FileProblem


class PhotoTable:
    """A photo is read when it is first wanted, and then held, so that it outlasts a lost file."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, bytes] = {}

    def get(self, digest: str) -> bytes | None:
        """The JPEG, or None if it is missing or damaged. The rest of the campaign is still good."""
        if digest not in self._held and (jpeg := self.read(digest)):
            self._held[digest] = jpeg
        return self._held.get(digest)

    def hold(self, jpegs: Iterable[bytes]) -> None:
        self._held |= {digest_of(jpeg): jpeg for jpeg in jpegs}

    def of(self, entries: Iterable[Entry]) -> Iterator[bytes]:
        """Every sound photo that a copy of these entries needs."""
        return filter(None, map(self.get, named_in(entries)))

    def read(self, digest: str) -> bytes | None:
        """The JPEG as the file has it now."""
        query = select(schema.photos.c.jpeg).where(schema.photos.c.digest == digest)
        with suppress(FileProblem):
            self._database.require_campaign()
            with self._database.transaction() as connection:
                self._database.require_intact(connection)
                jpeg = connection.execute(query).scalar()
            if isinstance(jpeg, bytes) and digest_of(jpeg) == digest:
                return jpeg
        return None


def named_in(entries: Iterable[Entry]) -> list[str]:
    """The hashes of all the photos ever added. Undo and redo can bring back one that is gone."""
    added = (event for entry in entries for event in entry.events if isinstance(event, PhotoSet))
    return list(dict.fromkeys(event.photo.picture.digest for event in added))


def insert(connection: Connection, jpegs: Iterable[bytes]) -> None:
    """Adding a photo again mends it, if it has been damaged."""
    replace = schema.photos.insert().prefix_with("OR REPLACE")
    for jpeg in jpegs:
        connection.execute(replace, {"digest": digest_of(jpeg), "jpeg": jpeg})
