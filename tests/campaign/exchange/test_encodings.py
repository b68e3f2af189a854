import pytest

from campaign.errors import Invalid
from campaign.exchange import encodings
from campaign.exchange.encodings import decode

RUSSIAN = "A1,Железный пакт\nA2,Северная крепость\nA3,Старые ворота"
BINARY = [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", bytes(range(256)), b"SQLite format 3\x00\x10\x00"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["Boyz - 90\n", "tile,name\nA1,Café 東京 🚀\n", "Орда - 90\n"])
def test_unicode_with_or_without_a_mark(text, encoding, mark):
    guessed = None if mark or encoding == "utf-8" else encoding
    assert decode((mark + text).encode(encoding)) == (text, guessed)


@pytest.mark.parametrize(
    "text",
    ["é", "A1,Café", "T’au – “Kâhl” Größe £5", "São João, Ærø, Þórður, l’Œil", "CAFÉ MÜLLER"],
)
def test_western_european_windows_text_is_read_and_the_guess_is_named(text):
    assert decode(text.encode("cp1252")) == (text, "cp1252")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Café Müller, T’au", "mac_roman"),
        ("Café Müller", "cp850"),
        ("Boyz", "utf-16-le"),
        ("Boyz", "utf-16-be"),
        ("Łódź, Żelazny Pakt, Dąbrowa", "Windows-1250"),
        (RUSSIAN, "cp1251"),
        ("A1,鉄の同盟\nA2,きたのとりで\nA3,スペースマリーン", "cp932"),
    ],
)
def test_other_encodings_are_read_when_they_are_named(text, encoding):
    assert decode(text.encode(encoding), encoding=encoding) == (text, None)


@pytest.mark.parametrize(
    "text", ["\U0001fae8 Orks - 254\nZoë - 171\nBoyz ×10 - 24\n", "×", "É,È\n"]
)
def test_utf8_with_rare_characters_is_never_taken_for_a_code_page(text):
    assert decode(text.encode()) == (text, None)


def test_a_file_of_two_encodings_is_not_passed_off_as_unicode():
    data = "Größe Café\n".encode() + "Rhône".encode("cp1252")
    assert encodings.is_in_doubt(data)
    with pytest.raises(Invalid, match=r"cannot be read as Unicode \(UTF-8\)"):
        decode(data, encoding="utf-8")


def test_text_that_fits_no_guess_asks_for_its_encoding():
    with pytest.raises(Invalid, match=r"map\.csv .*[Cc]hoose (its|another) encoding"):
        decode("Café Müller".encode("cp850"), "map.csv")


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "undefined", "a\0b"])
def test_an_unknown_encoding_is_refused_with_the_usual_ones(name):
    with pytest.raises(Invalid, match=r"no text encoding called .*cp1252, mac-roman"):
        decode(b"Boyz", encoding=name)


def test_every_encoding_on_offer_goes_by_the_name_that_python_gives_it():
    assert [encodings.checked(name) for name in encodings.TITLES] == list(encodings.TITLES)


@pytest.mark.parametrize("encoding", [None, "cp850"])
@pytest.mark.parametrize("data", BINARY)
def test_binary_data_is_refused(data, encoding):
    with pytest.raises(Invalid, match=r"map\.png is not a text file"):
        decode(data, "map.png", encoding)
    assert not encodings.is_in_doubt(data)


def test_text_copied_from_a_terminal_loses_its_colour_codes():
    assert decode(b"\x1b[32mDa Mob\x1b[0m\nBoyz - 90") == ("Da Mob\nBoyz - 90", None)
