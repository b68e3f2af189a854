"""Posting messages to a Discord channel through its webhook.

Whoever knows a webhook's address can post with it, so no error or log line may hold it.
"""

import json
import logging
import re
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import httpx
import msgspec

import campaign
from campaign.errors import Invalid, Refusal

API = "https://discord.com/api/v10"

_ADDRESS = re.compile(
    r"https://(?:(?:canary|ptb|www)\.)?discord(?:app)?\.com/api(?:/v\d+)?"
    r"/webhooks/(?P<id>\d{1,20})/(?P<token>[\w-]{1,200})/?"
    r"(?:\?(?:wait=\w+|&|thread_id=(?P<thread>\d{1,20}))*)?",
    re.ASCII,
)
_SECONDS_TO_ANSWER = 20
_LONGEST_PAUSE = 30
_TRIES = 3
_LARGEST_PICTURE = 10 * 2**20
_FORUM_NEEDS_THREAD = 220001
_LOOK = "The last message may have arrived, so look in the channel."

logging.getLogger("httpx").setLevel(logging.WARNING)  # Below that, it logs each request's address.


class NotPosted(Refusal):
    """A message did not reach the channel."""


class MaybePosted(NotPosted):
    """A message was sent, and Discord did not say what became of it."""


class WebhookGone(NotPosted):
    """Discord asks that such an address is never used again."""


class Message(NamedTuple):
    text: str
    picture: bytes = b""
    """A PNG file."""


class _Complaint(msgspec.Struct):
    code: int = 0
    retry_after: float = _LONGEST_PAUSE + 1


@dataclass(frozen=True)
class Webhook:
    id: str
    token: str = field(repr=False)
    thread: str | None

    @classmethod
    def parse(cls, address: str) -> Self:
        if not (match := _ADDRESS.fullmatch(address.strip())):
            raise Invalid(
                "That is not the address of a Discord webhook. In the channel's settings, open "
                "Integrations, then Webhooks, and press Copy Webhook URL."
            )
        return cls(match["id"], match["token"], match["thread"])

    def post(self, messages: deque[Message]) -> None:
        """Post in order. Each is removed once it has arrived, so a second try repeats nothing."""
        agent = f"DiscordBot (hexfront, {campaign.__version__})"
        with httpx.Client(headers={"User-Agent": agent}, timeout=_SECONDS_TO_ANSWER) as client:
            while messages:
                self._post_one(client, messages[0])
                messages.popleft()

    def _post_one(self, client: httpx.Client, message: Message) -> None:
        if len(message.picture) >= _LARGEST_PICTURE:
            raise NotPosted("The picture is too large for Discord, whose limit is 10 MiB.")
        for tries_left in reversed(range(_TRIES)):
            response, complaint = self._request(client, message), _Complaint()
            if response.is_success:
                return
            with suppress(msgspec.DecodeError):
                complaint = msgspec.json.decode(response.content, type=_Complaint)
            may_wait = response.status_code == 429 and 0 <= complaint.retry_after <= _LONGEST_PAUSE
            if not (may_wait and tries_left):
                raise _refusal(response.status_code, complaint)
            time.sleep(complaint.retry_after)

    def _request(self, client: httpx.Client, message: Message) -> httpx.Response:
        address = f"{API}/webhooks/{self.id}/{self.token}"
        query = {"wait": "true"} | ({"thread_id": self.thread} if self.thread else {})
        payload = {"content": message.text, "allowed_mentions": {"parse": []}}
        try:
            if not message.picture:
                return client.post(address, params=query, json=payload)
            files = {"files[0]": ("map.png", message.picture, "image/png")}
            form = {"payload_json": json.dumps(payload)}
            return client.post(address, params=query, data=form, files=files)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            raise NotPosted("Discord cannot be reached. Check the internet connection.") from None
        except httpx.HTTPError:
            raise MaybePosted(f"Discord did not answer. {_LOOK}") from None


def _refusal(status: int, complaint: _Complaint) -> NotPosted:
    if status in (401, 404):
        return WebhookGone(
            "Discord does not know that webhook or its thread, so Hexfront has forgotten the "
            "address. Copy it again, or make a new webhook."
        )
    if status == 429:
        return NotPosted("Discord asks for a pause. Try again in a few minutes.")
    if complaint.code == _FORUM_NEEDS_THREAD:
        return NotPosted(
            "That channel is a forum. Add ?thread_id= and a post's ID to the end of the address, "
            "or use a text channel."
        )
    if status in (502, 504):  # A gateway gave up waiting, which Discord itself may not have done.
        return MaybePosted(f"Discord is having trouble (error {status}). {_LOOK}")
    if status >= 500:
        return NotPosted(f"Discord is having trouble (error {status}). Try again later.")
    return NotPosted(f"Discord refused the message (error {status}, code {complaint.code}).")
