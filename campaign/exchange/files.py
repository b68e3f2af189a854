"""Reading the bytes of an imported file or zip archive, within the limits on size."""

import io
import stat
import zipfile
from pathlib import Path

from campaign import limits
from campaign.errors import Invalid

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """All of a file, unless it is missing, unreadable, empty or too large."""
    name = path.name or str(path)
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Invalid(f"{name} is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Invalid(f"There is no file at {path}.") from None
    except OSError as error:
        raise Invalid(f"{name} cannot be read: {error.strerror or error}.") from None
    if not data:
        raise Invalid(f"{name} is empty.")
    return within_limit(data, name, limit)


def within_limit(data: bytes, name: str, limit: int = limits.FILE_BYTES) -> bytes:
    if len(data) > limit:
        raise Invalid(f"{name} is too large: the limit is {_megabytes(limit)}.")
    return data


def is_zip(data: bytes) -> bool:
    """Whether `data` starts as a zip archive does. The rest of it may still be damaged."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_zip(data: bytes, name: str = "The file") -> zipfile.ZipFile:
    """The archive in `data`, unless it is damaged, locked or would unpack past the limit."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        raise Invalid(f"{name} is damaged or cut short.") from None
    members = archive.infolist()
    # zipfile never yields more than a member's stated size, so stated sizes can be trusted.
    if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
        limit = _megabytes(limits.UNPACKED_BYTES)
        raise Invalid(f"{name} is too large once unpacked: the limit is {limit}.")
    if any(member.flag_bits & 1 for member in members):
        raise Invalid(f"{name} is locked with a password. Save it again without one.")
    # zipfile unpacks the other methods all at once, however little is asked for.
    if any(member.compress_type not in _METHODS for member in members):
        raise Invalid(f"{name} is packed in an unusual way. Unzip it, or save it as a plain zip.")
    return archive


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member's bytes, up to its stated size, so that a false size cannot fill the memory."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _megabytes(size: int) -> str:
    return f"{size / 1_000_000:g} MB"
