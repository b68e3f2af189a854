"""A campaign's private links and webhook address.

They are kept in the organiser's data folder, because a campaign's file gets mailed around.
"""

import secrets
from collections.abc import Iterable

import msgspec

from campaign.errors import Invalid
from campaign.exchange.atomic_write import atomic_write
from campaign.storage import data_folder
from campaign.value import Value

_TOKEN_BYTES = 16


class Secrets(Value, frozen=True):
    tokens: dict[int, str] = msgspec.field(default_factory=dict)
    """The secret part of each empire's link, by the empire's id."""
    webhook: str = ""
    post_at_end_turn: bool = False

    def empire_with(self, token: str) -> int | None:
        for empire, known in self.tokens.items():
            if secrets.compare_digest(known.encode(), token.encode()):
                return empire
        return None


class SecretsFile:
    """It is read afresh each time, so a link that one program replaces stops working in all."""

    def __init__(self, campaign_id: str) -> None:
        self.path = data_folder.path() / "secrets" / f"{campaign_id}.json"

    def read(self) -> Secrets:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=Secrets)
        except FileNotFoundError:
            return Secrets()
        except (OSError, msgspec.DecodeError) as error:
            raise Invalid(
                f"The players' links cannot be read from {self.path} ({error}). "
                "Delete that file to make new ones."
            ) from None

    def write(self, kept: Secrets) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Invalid(f"{self.path.parent} cannot be made: {error.strerror}.") from None
        with atomic_write(self.path) as file:
            file.write(msgspec.json.encode(kept))
        self.path.chmod(0o600)

    def tokens(self, empires: Iterable[int]) -> dict[int, str]:
        """The token of each empire. One that has none is given one."""
        return {each: self.read().tokens.get(each) or self.replace_token(each) for each in empires}

    def replace_token(self, empire: int) -> str:
        kept, token = self.read(), secrets.token_hex(_TOKEN_BYTES)
        self.write(kept.but(tokens=kept.tokens | {empire: token}))
        return token
