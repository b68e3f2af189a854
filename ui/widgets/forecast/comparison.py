"""Choosing the second set of rules for a forecast: a pack, some other settings, or both."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign.exchange.rules_file import read_rules
from campaign.exchange.shipped_packs import shipped, standard_pack
from campaign.rules import settings
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.layouts import fill, grow, row, section
from ui.widgets.refreshable import Refreshable
from ui.widgets.setting_control import setting_control
from ui.widgets.text import Prose


class Subject(NamedTuple):
    """What is forecast, and what the other choices of rules would mean for it."""

    position: Position
    rules_name: str
    standard: Ruleset
    under_a_pack: Ruleset
    """The rules that a pack is read onto."""


class Comparison(QWidget):
    changed = Signal()

    def __init__(self, rules: Callable[[], Ruleset | None]) -> None:
        """`rules` gives the last rules to be forecast, from which a changed setting starts."""
        super().__init__()
        self._rules = rules
        self._packs: dict[Path | str, str] = {"": "No other pack", "standard": standard_pack().name}
        self._packs |= {path: pack.name for path, pack in shipped().items()}
        self._chosen: Path | str = ""
        self._changes: dict[settings.Setting, object] = {}
        self._content = Refreshable(self._build)
        fill(self, self._content)

    def other_rules(self, subject: Subject) -> tuple[str, Ruleset] | None:
        """Their name and the rules, or a refusal if a pack cannot be read."""
        if isinstance(self._chosen, Path):
            name, _, rules, _ = read_rules(self._chosen, subject.under_a_pack)
        elif self._chosen:
            name, rules = standard_pack().name, subject.standard
        elif self._changes:
            name, rules = subject.rules_name, subject.position.rules
        else:
            return None
        changes = {setting.name: value for setting, value in self._changes.items()}
        return (
            f"{name}, changed" if changes else name,
            rules.but(settings=rules.settings.but(**changes)),
        )

    def _build(self) -> QWidget:
        more: dict[settings.Setting | None, str] = {None: "Try another setting…"}
        more |= {each: each.title for each in settings.described() if each not in self._changes}
        return section(
            "Compare with",
            row(
                grow(fields.Picker("Compare with", self._packs, self._chosen, self._choose)),
                Button("", self._browse, icon="open", name="Compare with a pack from a file"),
                gap=6,
            ),
            *map(self._changed_setting, self._changes),
            fields.Picker("Try another setting", more, None, self._add),
        )

    def _changed_setting(self, setting: settings.Setting) -> QWidget:
        shown = Ruleset.standard().settings.but(**{setting.name: self._changes[setting]})
        drop = partial(self._drop, setting)
        return row(
            grow(Prose(setting.title, "small")),
            setting_control(setting, shown, partial(self._set, setting)),
            Button("", drop, "quiet", icon="close", name=f"Stop trying {setting.title}"),
            gap=4,
        )

    def _choose(self, chosen: Path | str) -> None:
        self._chosen = chosen
        self.changed.emit()

    def _browse(self) -> None:
        if path := file_dialogs.file_to_read(self, "Choose a rule pack", file_dialogs.PACKS):
            self._packs[path] = path.name
            self._choose(path)
            self._content.refresh()

    def _add(self, setting: settings.Setting | None) -> None:
        """A switch is thrown at once. Any other setting starts as it is."""
        if setting:
            value = getattr((self._rules() or Ruleset.standard()).settings, setting.name)
            self._set(setting, not value if setting.kind is bool else value)
            self._content.refresh()

    def _set(self, setting: settings.Setting, value: object) -> None:
        self._changes[setting] = value
        self.changed.emit()

    def _drop(self, setting: settings.Setting) -> None:
        del self._changes[setting]
        self._content.refresh()
        self.changed.emit()
