"""Reading XML and JSON that a stranger may have written."""

import json
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from campaign import limits
from campaign.errors import Invalid


def parse_xml(text: str, name: str = "The file") -> Element:
    """The root of an XML document, with tags by their local names. A refusal calls it `name`.

    A DOCTYPE is passed over, its address is never fetched, and entities are refused.

    >>> parse_xml('<!DOCTYPE map SYSTEM "map.dtd"><map xmlns="urn:maps"/>').tag
    'map'
    """
    _require_few(text.count("<"), "tags", name)
    parser = _parser(_Builder(name))
    try:
        parser.feed(text.lstrip())
        root: Element = parser.close()
    except DefusedXmlException:
        raise Invalid(f"{name} declares XML entities, which are not read.") from None
    except ParseError as error:
        raise Invalid(f"{name} is damaged or cut short: {error}.") from None
    return root


def require_within_limits(xml: bytes, name: str) -> None:
    """Refuse XML that is too large or deep, before a library reads it and finds other flaws."""
    _require_few(xml.count(b"<"), "tags", name)
    with suppress(ParseError, LookupError, ValueError):
        _parser(_Depth(name)).feed(xml)


def parse_json(text: str, name: str = "The file") -> object:
    """The value in a JSON document. A refusal calls it `name`."""
    _require_few(text.count("[") + text.count("{"), "lists and objects", name)
    try:
        value = json.loads(text, strict=False)
    except RecursionError:
        raise too_deep(name) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Invalid(f"{name} is damaged or cut short at {place}.") from None
    except ValueError:
        raise Invalid(f"{name} is damaged: it holds a number too long to read.") from None
    if limits.is_too_deep(value):
        raise too_deep(name)
    return value


def too_deep(name: str) -> Invalid:
    return Invalid(f"{name} is nested too deeply: the limit is {limits.NESTING} levels.")


class _Depth:
    """Stops a parser as soon as elements nest past the limit."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._depth = 0

    def start(self, _tag: str, _attrs: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise too_deep(self._name)

    def end(self, _tag: str) -> None:
        self._depth -= 1


class _Builder(TreeBuilder):
    """Builds the tree without namespaces, and refuses one that is nested too deeply."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._depth = _Depth(name)

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth.start(tag, attrs)
        return super().start(tag.rpartition("}")[2], attrs)

    def end(self, tag: str, /) -> Element:
        self._depth.end(tag)
        return super().end(tag.rpartition("}")[2])


def _parser(target: _Builder | _Depth) -> DefusedXMLParser:
    parser = DefusedXMLParser(target=target)
    # A default in a DOCTYPE would be copied to every element, and so swell as an entity does.
    parser.parser.specified_attributes = True
    return parser


def _require_few(count: int, what: str, name: str) -> None:
    """A tag or list takes far more memory than its bytes, so their number is limited too."""
    if count > limits.TAGS:
        raise Invalid(f"{name} has too many {what}: the limit is {limits.TAGS:,}.")
