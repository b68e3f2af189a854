import logging
import traceback
from collections import deque

import pytest

from campaign.errors import Invalid
from tests.mock_discord import ADDRESS, TOKEN, MockDiscord
from ui.publish.discord_webhook import Message, NotPosted, Webhook


@pytest.mark.parametrize("host", ["canary.discord.com", "ptb.discord.com", "discordapp.com"])
def test_each_of_discords_hosts_is_accepted(host):
    assert Webhook.parse(f" https://{host}/api/v9/webhooks/1/a-b_C\n") == Webhook(
        "1", "a-b_C", None
    )


@pytest.mark.parametrize(
    "address",
    [
        ADDRESS.replace("discord.com", "discord.com.example"),
        ADDRESS.replace("https", "http"),
        f"{ADDRESS}/github",
        "https://discord.com/channels/1/2",
    ],
)
def test_any_other_address_is_refused_without_being_repeated(address):
    with pytest.raises(Invalid, match="not the address of a Discord webhook") as refusal:
        Webhook.parse(address)
    assert TOKEN not in str(refusal.value)


def test_a_post_waits_when_asked_mentions_nobody_and_logs_no_address(monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    with MockDiscord().serving(monkeypatch) as discord:
        discord.answers = [(429, {"retry_after": 1.5, "global": False})]
        messages = deque([Message("Zoë", b"PNG"), Message("two")])
        Webhook.parse(f"{ADDRESS}?thread_id=7").post(messages)
    quiet, query = {"allowed_mentions": {"parse": []}}, {"wait": "true", "thread_id": "7"}
    assert discord.posted == [
        ({"content": "Zoë", **quiet}, {"files[0]": b"PNG"}, query),
        ({"content": "two", **quiet}, {}, query),
    ]
    assert 1.5 in pauses
    assert TOKEN not in caplog.text


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((429, {"retry_after": 600}), "asks for a pause"),
        ((400, {"code": 220001}), "is a forum"),
        ((503, "down"), "having trouble"),
        ((504, "slow"), "may have arrived"),
    ],
)
def test_a_second_try_sends_only_what_failed(monkeypatch, answer, words):
    messages = deque(map(Message, "abc"))
    with MockDiscord().serving(monkeypatch) as discord:
        discord.answers = [None, answer]
        with pytest.raises(NotPosted, match=words):
            Webhook.parse(ADDRESS).post(messages)
        Webhook.parse(ADDRESS).post(messages)
    assert [payload["content"] for payload, _, _ in discord.posted] == ["a", "b", "c"]


def test_being_offline_is_said_without_the_address(monkeypatch):
    with MockDiscord().serving(monkeypatch):
        pass  # The client now points at the mock's port, which is closed.
    with pytest.raises(NotPosted, match="cannot be reached") as refusal:
        Webhook.parse(ADDRESS).post(deque([Message("a")]))
    assert TOKEN not in "".join(traceback.format_exception(refusal.value))
