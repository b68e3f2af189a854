"""Each empire's private link: to show, copy, print or replace."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QWidget

from campaign.errors import Refusal
from campaign.rules.empire import Empire
from ui.drawing import link_cards
from ui.drawing.battle_sheet import printing
from ui.screens.phones.qr_code import QrCode
from ui.screens.phones.sharing import Sharing
from ui.views import sharing as words
from ui.views.sharing import LinkCard
from ui.widgets import print_and_save
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.question import ask
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.text import CENTRE, Name, Prose, hint

_TITLE = "Private links"


class LinksPanel(Refreshable):
    """The window may be on a projector, so a code shows only when asked for, and one at a time."""

    def __init__(self, campaign: OpenCampaign, sharing: Sharing) -> None:
        super().__init__(self._page, lambda: self._showing)
        self._campaign, self._sharing = campaign, sharing
        self._showing: int | None = None
        campaign.changed.connect(self.refresh)
        campaign.sharing_switched.connect(lambda: self._show(None))

    def hideEvent(self, event: QHideEvent) -> None:
        self._show(None)

    def _show(self, empire: int | None) -> None:
        self._showing = empire
        self.refresh()

    def _page(self) -> QWidget:
        if not (server := self._sharing.server):
            return side_panel(_TITLE, "Start sharing to hand out the links.", _protection())
        try:
            cards = words.link_cards(self._campaign.position, server.links())
        except Refusal as refusal:
            again = Button("Try again", self.refresh)
            return side_panel(_TITLE, "", Prose(str(refusal), tone="bad"), again)
        if shown := next((each for each in cards if each.empire.id == self._showing), None):
            return self._code(shown)
        empty = None if cards else "There are no empires yet."
        return side_panel(
            _TITLE,
            "Give each player only their own.",
            column(*map(self._row, cards), gap=6),
            _protection(),
            foot=row(
                grow(Button("Print cards", partial(self._print, cards), refusal=empty)),
                grow(Button("Save cards as PDF", partial(self._save, cards), refusal=empty)),
            ),
            name="links",
        )

    def _row(self, link: LinkCard) -> QWidget:
        empire = link.empire
        buttons = (
            Button(verb, act, name=f"{verb} the link of {empire.name}", compact=True)
            for verb, act in (
                ("Show", partial(self._show, empire.id)),
                ("Copy", partial(self._copy, link)),
                ("Replace", partial(self._ask_to_replace, empire)),
            )
        )
        name = row(Emblem(empire, 22), grow(Name(empire.name, "strong")))
        return row(grow(name), *buttons, gap=4, margin=(8, 6), surface="card")

    def _code(self, link: LinkCard) -> QWidget:
        empire = link.empire
        code = QrCode(f"QR code of the link of {empire.name}", link.link, 270)
        return side_panel(
            empire.name,
            link.about,
            row(STRETCH, code, STRETCH),
            card(Prose("Anyone who scans this code can act for this empire.", align=CENTRE)),
            Button("Hide the code", partial(self._show, None), "primary"),
            badge=Emblem(empire, 34),
        )

    def _copy(self, link: LinkCard) -> None:
        QApplication.clipboard().setText(link.link)
        copied = f"The link of {link.empire.name} is copied. Send it only to its player."
        self._campaign.message.emit(copied, None)

    def _ask_to_replace(self, empire: Empire) -> None:
        ask(
            self,
            f"Replace the link of {empire.name}?",
            words.replace_question(empire),
            yes="Replace it",
            no="Keep it",
            then=partial(self._replace, empire),
        )

    def _replace(self, empire: Empire) -> None:
        assert self._sharing.server
        try:
            self._sharing.server.replace_link(empire.id)
        except Refusal as refusal:
            self._campaign.refused.emit(refusal)
        else:
            self.refresh()
            replaced = f"{empire.name} has a new link, and the old one no longer works."
            self._campaign.message.emit(replaced, ("Show it", partial(self._show, empire.id)))

    @property
    def _cards_title(self) -> str:
        return f"Private links, {self._campaign.position.header.name}"

    def _print(self, cards: list[LinkCard]) -> None:
        draw, paper = partial(link_cards.print_cards, cards=cards), printing.paper(QLocale())
        print_and_save.to_printer(self._campaign, "the cards", self._cards_title, paper, draw)

    def _save(self, cards: list[LinkCard]) -> None:
        pdf = partial(link_cards.pdf, self._cards_title, cards)
        print_and_save.to_pdf(self._campaign, "the sheet of cards", self._cards_title, pdf)


def _protection() -> QWidget:
    lines = map(hint, words.WHAT_LINKS_PROTECT)
    return column(section("What links do and do not protect", *lines), margin=(0, 8))
