import io
import zipfile
from pathlib import Path

import pytest

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.files import decode, open_zip, read_bytes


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


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["Boyz", "tile,name\nA1,Café 東京 🚀\n", "Орда - 90\n"])
def test_unicode_with_or_without_a_mark(text, encoding, mark):
    assert decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("é", "cp1252"),
        ("A1,Café", "cp1252"),
        ("T’au – “Kâhl” Größe £5", "cp1252"),
        ("São João, Ærø, Þórður, l’Œil", "cp1252"),
        ("CAFÉ MÜLLER", "cp1252"),
        ("Café Müller, T’au", "mac_roman"),
        ("Café Müller", "cp850"),
        ("Łódź, Żelazny Pakt, Dąbrowa", "cp1250"),
        ("A1,Железный пакт\nA2,Северная крепость\nA3,Старые ворота", "cp1251"),
        ("A1,鉄の同盟\nA2,きたのとりで\nA3,スペースマリーン", "cp932"),
    ],
)
def test_legacy_encodings(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_one_windows_line_does_not_spoil_a_utf8_file():
    assert decode("Größe Café\n".encode() + "Rhône".encode("cp1252")) == "Größe Café\nRhône"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", bytes(range(256)), b"SQLite format 3\x00\x10\x00"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(Invalid, match=r"map\.png is not a text file"):
        decode(data, "map.png")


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
