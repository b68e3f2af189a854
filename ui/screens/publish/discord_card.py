"""The card that holds the Discord webhook's address, and posts the news through it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign import names
from campaign.errors import Refusal
from ui.publish.discord_webhook import MaybePosted
from ui.screens.publish.discord_poster import DiscordPoster
from ui.views.news import News
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, grow, row
from ui.widgets.text import Prose, Text, error_line, hint


def discord_card(poster: DiscordPoster, news: News) -> QWidget:
    try:
        kept = poster.secrets.read()
    except Refusal as refusal:
        return card(Text("Discord", "strong"), Prose(str(refusal), "small", "bad"))
    error = error_line()
    error.say(str(poster.problem or ""))

    def attempt(change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
        except Refusal as refusal:
            error.say(str(refusal))

    if not kept.webhook:
        address = fields.line("Webhook address", placeholder="Paste a channel's webhook address")
        address.setEchoMode(QLineEdit.EchoMode.Password)
        save = Button("Save address", lambda: attempt(poster.set_address, address.text() or " "))
        address.returnPressed.connect(save.click)
        return card(row(Text("Discord", "strong"), grow(address), save), error)

    busy = "The news is being posted." if poster.busy else None
    at_end_turn = partial(attempt, poster.set_posting_at_end_turn)
    return card(
        row(
            Text("Discord", "strong"),
            STRETCH,
            fields.check_box("Post at End turn", kept.post_at_end_turn, at_end_turn),
            Button("Forget address", partial(attempt, poster.set_address, ""), refusal=busy),
            Button(
                "Post to Discord",
                partial(poster.post, news),
                refusal=busy or ("Try again, or give up first." if poster.unsent else None),
            ),
        ),
        error,
        _progress(poster),
    )


def _progress(poster: DiscordPoster) -> QWidget:
    if poster.busy:
        return hint("Posting…")
    if not poster.total:
        return hint("The address is saved on this computer, and not in the campaign's file.")
    messages = names.counted(poster.total, "message")
    if not poster.unsent:
        return Prose(f"Posted the picture and {messages}.", "small", "good")
    in_doubt = isinstance(poster.problem, MaybePosted)
    return row(
        grow(hint(f"Posted {poster.total - len(poster.unsent)} of {messages}.")),
        Button("It arrived", poster.skip_one, about="Go on with the next.") if in_doubt else None,
        Button("Give up", poster.discard),
        Button("Try again", poster.send, about="Send only what has not arrived."),
    )
