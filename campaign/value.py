"""The base of every value that is kept in the state or saved in the journal."""

from typing import Any, Self

import msgspec


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    """An immutable record.

    Field names are the file format, and fields at their default are left out of the file. So a
    name or a default is never changed, and a new field always has a default.
    """

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return msgspec.structs.replace(self, **changes)
