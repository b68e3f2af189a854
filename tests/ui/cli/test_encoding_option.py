"""The commands that import text say which encoding they guessed, and take another."""

import json

import pytest

POLISH_MAP = "tile,name,owner,race\nA1,Dąbrowa,Żelazny Pakt,Orks\nA2,Łódź,Veil,Tau\n"
WESTERN = "was read as Western European (Windows)"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding):
        path = tmp_path / "sheet.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def test_new_names_its_guess_and_takes_another_encoding(hexfront, saved, tmp_path):
    sheet = saved(POLISH_MAP, "cp1250")
    guessed = hexfront("new", tmp_path / "a.hexfront", "--map", sheet)
    assert WESTERN in guessed.err
    assert "--encoding" in guessed.err
    named = hexfront("new", tmp_path / "b.hexfront", "--map", sheet, "--encoding", "windows-1250")
    assert (named.status, named.err) == (0, "")
    assert "Żelazny Pakt" in hexfront("status", tmp_path / "b.hexfront").out


@pytest.mark.parametrize("text", ["Старые ворота - 90\n", "unit,points\n Старые ворота,90\n"])
def test_roster_and_army_take_an_encoding(hexfront, club, saved, text):
    source = saved(text, "cp1251")
    shown = json.loads(hexfront("roster", source, "--encoding", "cp1251", "--json").out)
    stored = club.json("army", empire="Iron Pact", list=source, encoding="cp1251")
    assert shown["units"][0]["name"] == stored["units"][0]["name"] == "Старые ворота"


def test_only_a_list_that_is_not_unicode_gets_the_notice(hexfront, saved):
    assert WESTERN in hexfront("roster", saved("Kâhl - 90\nScouts - 70\n", "cp1252")).err
    assert hexfront("roster", saved("Kâhl - 90\nScouts - 70\n", "utf-16")).err == ""


def test_results_name_the_guess_even_when_a_row_is_refused(at_war, saved):
    at_war.list_army("Iron Pact", "Żelazni - 90")
    sheet = saved("battle,winner,destroyed\n1,draw,Żelazni\n", "cp1250")
    assert WESTERN in at_war.refused("results", sheet)
    assert at_war.json("results", sheet, encoding="cp1250")["rows"][0]["fate"] == "record"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", 'no text encoding called "klingon"'), ("utf8", "cannot be read as Unicode")],
)
def test_an_unknown_or_unfitting_encoding_is_refused(club, saved, encoding, cause):
    source = saved("Kâhl - 90\n", "cp1252")
    assert cause in club.refused("army", empire="Iron Pact", list=source, encoding=encoding)
