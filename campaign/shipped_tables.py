"""Reading the TOML tables that come with Hexfront, from the `resources` package."""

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
