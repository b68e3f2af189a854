import pytest

from campaign.errors import Invalid
from campaign.exchange.xml_and_json import parse_json, parse_xml


@pytest.mark.parametrize(
    ("parse", "opening", "closing"), [(parse_xml, "<a>", "</a>"), (parse_json, "[", "]")]
)
def test_nesting_stops_at_a_hundred_levels(parse, opening, closing):
    assert len(parse(opening * 100 + closing * 100)) == 1
    for depth in (101, 100_000):
        with pytest.raises(Invalid, match="100 levels"):
            parse(opening * depth + closing * depth)


@pytest.mark.parametrize("definition", ['"ha"', 'SYSTEM "absent.txt"'])
def test_entities_are_refused(definition):
    with pytest.raises(Invalid, match="entities"):
        parse_xml(f"<!DOCTYPE a [<!ENTITY e {definition}>]><a>&e;</a>")


def test_a_doctype_is_neither_opened_nor_obeyed(tmp_path):
    dtd = tmp_path / "a.dtd"
    dtd.write_text("<not a DTD")
    root = parse_xml(f'<!DOCTYPE a SYSTEM "{dtd.as_uri()}" [<!ATTLIST a b CDATA "c">]><a>&lt;</a>')
    assert (root.attrib, root.text) == ({}, "<")


def test_a_number_of_endless_digits_is_refused():
    with pytest.raises(Invalid, match="number too long"):
        parse_json("9" * 10_000)
