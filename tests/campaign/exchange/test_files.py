import io
import zipfile
from pathlib import Path

import pytest

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.files import open_zip, read_bytes


def test_a_missing_file_a_folder_and_an_empty_file_are_named(tmp_path, saved):
    with pytest.raises(Invalid, match=r"no file at .*gone\.csv"):
        read_bytes(tmp_path / "gone.csv")
    with pytest.raises(Invalid, match=f"{tmp_path.name} is a folder"):
        read_bytes(tmp_path)
    with pytest.raises(Invalid, match=r"map\.csv is empty"):
        read_bytes(saved(b""))


def test_an_unreadable_file_gives_the_cause(saved, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    path = saved("tile")
    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(Invalid, match=r"map\.csv cannot be read: Permission denied"):
        read_bytes(path)


def test_the_size_limit_is_exact(saved):
    assert read_bytes(saved(b"x" * 10), 10) == b"x" * 10
    with pytest.raises(Invalid, match="too large"):
        read_bytes(saved(b"x" * 11), 10)


def test_an_archive_is_measured_before_it_is_unpacked(monkeypatch):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("one", "x" * 600)
        archive.writestr("two", "x" * 600)
    assert open_zip(data.getvalue()).namelist() == ["one", "two"]
    with pytest.raises(Invalid, match="cut short"):
        open_zip(data.getvalue()[:-30])
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000)
    with pytest.raises(Invalid, match="too large once unpacked"):
        open_zip(data.getvalue())


def test_an_archive_that_cannot_be_unpacked_a_little_at_a_time_is_refused():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("one", "x")
    with pytest.raises(Invalid, match="Unzip it"):
        open_zip(data.getvalue())
