"""The third step: the rule pack that the campaign is played by."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.exchange import encodings
from campaign.exchange.rules_file import Pack, read_rules
from campaign.exchange.shipped_packs import shipped, standard_pack
from ui.screens.new_campaign.form_state import FormState
from ui.widgets import file_dialogs, question
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, section
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Icon, Prose, hint


class RulesStep(QWidget):
    changed = Signal()

    def __init__(self, form: FormState) -> None:
        super().__init__()
        self._form = form
        self._packs = Refreshable(self._build)
        browse = Button("A pack from a file…", self._browse, icon="open")
        later = hint("You can change any rule later, on the Rules screen.")
        content = column(self._packs, row(browse, grow(later)), STRETCH, gap=12)
        content.setMinimumHeight(1)  # Or Qt keeps room for the sentences at their narrowest.
        fill(self, scrolling(content))

    def _build(self) -> QWidget:
        offered = [*shipped().values(), standard_pack()]
        if self._form.pack not in offered:
            offered.append(self._form.pack)
        return section("How will it play?", *map(self._card, offered))

    def _card(self, pack: Pack) -> QWidget:
        chosen = pack == self._form.pack
        guess = pack.guessed_encoding
        words = column(
            Prose(pack.name, "strong"),
            hint(pack.about) if pack.about else None,
            hint(encodings.guess_notice(pack.name, guess)) if guess else None,
            gap=2,
        )
        content = row(grow(words), Icon("check") if chosen else None, margin=(12, 10))
        card = CardButton(pack.name, content, partial(self._choose, pack), chosen=chosen)
        card.setAccessibleDescription(pack.about)
        return card

    def _choose(self, pack: Pack) -> None:
        self._form.choose_pack(pack)
        self._packs.refresh()
        self.changed.emit()

    def _browse(self) -> None:
        if path := file_dialogs.file_to_read(self, "Choose a rule pack", file_dialogs.PACKS):
            try:
                self._choose(read_rules(path))
            except Refusal as refusal:
                question.list_problems(self, path.name, refusal)
