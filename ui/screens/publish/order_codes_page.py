"""The page on which the organiser pastes the club's chat and applies the order codes in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.exchange import order_code_review, order_codes, pasted_chat
from campaign.exchange.order_code_review import Fate, ReviewedCode
from campaign.exchange.pasted_chat import PostedCode
from ui.views.order_codes import LABELS, ShownCode, summary
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, Tone, hint

_PASSED_OVER = (Fate.APPLIED_BEFORE, Fate.EARLIER_TURN, Fate.OTHER_CAMPAIGN)
_MOST_PASSED_OVER = 20
_TONES: dict[Fate, Tone] = {
    Fate.READY: "good",
    Fate.APPLIED: "good",
    Fate.REFUSED: "bad",
    Fate.MISTYPED: "bad",
}


class OrderCodesPage(QWidget):
    def __init__(self, campaign: OpenCampaign, back: Callable[[], object]) -> None:
        super().__init__()
        self._campaign = campaign
        self._left_out: set[str] = set()
        self._outcome: list[ReviewedCode] = []
        """What Apply did. It is shown until the chat or the campaign next changes."""
        self._applying = False
        self._chat = fields.lines("The chat", placeholder="Paste the whole chat here.")
        self._codes = Refreshable(self._list)
        typing = QTimer(self, singleShot=True, interval=200)
        typing.timeout.connect(self._review)
        self._chat.textChanged.connect(typing.start)
        campaign.changed.connect(self._review)
        heading = column(
            Text("Order codes", "title"),
            hint("Anyone can make a code for any empire, so check who posted each one."),
            gap=2,
        )
        paste = Button("Paste the chat", self._paste)
        fill(
            self,
            row(grow(heading), Button("Back to the news", back)),
            grow(
                row(
                    grow(column(row(Text("The chat", "strong"), STRETCH, paste), self._chat), 2),
                    grow(self._codes, 3),
                    gap=14,
                )
            ),
            gap=14,
        )
        self.setFocusProxy(self._chat)

    def _paste(self) -> None:
        self._chat.setPlainText(QApplication.clipboard().text())

    def _review(self) -> None:
        if not self._applying:
            self._outcome = []
            self._codes.refresh()

    def _tick(self, code: str, ticked: bool) -> None:
        (self._left_out.discard if ticked else self._left_out.add)(code)
        self._review()

    def _list(self) -> QWidget:
        timeline, chat = self._campaign.document.timeline, self._chat.toPlainText()
        try:
            codes = pasted_chat.find_codes(chat, order_codes.campaign_mark(timeline))
        except Refusal as refusal:
            return column(Prose(str(refusal), tone="bad"), STRETCH)
        reviewed = self._outcome or order_code_review.preview(timeline, codes, self._left_out)
        ready = [each.posted for each in reviewed if each.fate is Fate.READY]
        apply = Button(
            f"Apply {names.counted(len(ready), 'code')}" if ready else "Apply",
            partial(self._apply, reviewed, ready),
            "primary",
            name="Apply the codes",
            refusal=None if ready else "No code is ready and ticked.",
        )
        new = [each for each in reviewed if each.fate not in _PASSED_OVER]
        old = [each for each in reviewed if each.fate in _PASSED_OVER]
        unlisted = len(old) - _MOST_PASSED_OVER
        cards = column(
            *map(self._card, new + old[-_MOST_PASSED_OVER:]),
            hint(f"Also passed over: {unlisted:,} more.") if unlisted > 0 else None,
            STRETCH,
        )
        listed = scrolling(cards, "order codes")
        listed.setAccessibleName("The codes")
        listed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        said = summary(reviewed) if chat.strip() else "The codes in the chat will be listed here."
        return column(row(grow(Prose(said, "strong")), apply), listed)

    def _card(self, reviewed: ReviewedCode) -> QWidget:
        shown = ShownCode.of(self._campaign.position, reviewed)
        label, tone = LABELS[shown.fate], _TONES.get(shown.fate, "muted")
        state: QWidget
        if shown.fate in (Fate.READY, Fate.LEFT_OUT):
            tick = partial(self._tick, shown.code)
            state = fields.check_box(label, shown.fate is Fate.READY, tick, name=shown.sentence)
        else:
            state = Text(label, "strong", tone)
        words = column(
            Prose(shown.sentence, "strong", "muted" if shown.fate in _PASSED_OVER else "text"),
            Prose(shown.remark) if shown.remark else None,
            hint("\n".join(f"› {line}" for line in shown.chat)),
            hint(shown.player) if shown.player and shown.fate not in _PASSED_OVER else None,
            gap=3,
        )
        return card(row(wide(column(state, STRETCH), 140), grow(words)))

    def _apply(self, previewed: list[ReviewedCode], ready: list[PostedCode]) -> None:
        """Only what was shown as ready is applied, whatever the dice make possible."""
        campaign, document = self._campaign, self._campaign.document
        outcome = {each.posted: each for each in previewed}
        self._applying = True
        try:
            for each in order_code_review.apply(document.timeline, ready, document.take_order):
                outcome[each.posted] = each
            campaign.recorded.emit(None)
        except Refusal as problem:
            campaign.file_checked.emit()
            campaign.refused.emit(problem)
        finally:
            self._applying = False
        self._outcome = list(outcome.values())
        self._codes.refresh()
