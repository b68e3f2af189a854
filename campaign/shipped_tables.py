"""Reading the tables that come with Hexfront, for what needs no campaign's copy of them."""

from typing import TypeVar

import msgspec

import resources
from campaign.errors import Invalid

T = TypeVar("T")


def read(name: str, kind: type[T]) -> T:
    try:
        return msgspec.toml.decode(resources.text(name), type=kind)
    except msgspec.DecodeError as error:
        raise Invalid(f"{name} cannot be read: {error}.") from error
