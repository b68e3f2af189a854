"""The page that takes up a shipped rule pack, and saves this campaign's rules as one."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.errors import Refusal
from campaign.exchange.rules_file import Pack, read_rules
from campaign.exchange.shipped_packs import shipped
from campaign.rules import rule_changes
from campaign.rules.ruleset import Ruleset
from ui.screens.rules import load_and_save
from ui.screens.rules.rules_editor import RulesEditor
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, columns, grow, row, section
from ui.widgets.text import Prose, hint


def page(editor: RulesEditor) -> QWidget:
    offered = section(
        "Packs that come with Hexfront",
        hint("A pack changes only what it names. Hexfront lists the changes and asks you first."),
        *(_pack(editor, path, pack) for path, pack in shipped().items()),
        hint("For a pack from another club, press Load rules…"),
    )
    return columns([offered], [section("Share your rules", _saving(editor))])


def _pack(editor: RulesEditor, path: Path, pack: Pack) -> QWidget:
    take_up = partial(load_and_save.take_up, editor.campaign, editor.screen, path)
    about = column(Prose(pack.name, "strong"), hint(pack.about), gap=2)
    in_use = _is_in_use(path, editor.rules)
    refusal = "The campaign has all of this pack's rules." if in_use else None
    use = Button("In use" if in_use else "Use", take_up, name=f"Use {pack.name}", refusal=refusal)
    return card(row(grow(about), use, gap=16))


def _is_in_use(path: Path, rules: Ruleset) -> bool:
    try:
        return read_rules(path, rules).rules == rules
    except Refusal:  # Pressing Use will say why it does not fit these rules.
        return False


def _saving(editor: RulesEditor) -> QWidget:
    changes = rule_changes.described(Ruleset.standard(), editor.rules, {})
    name = fields.line("Name of the pack", editor.campaign.position.header.name)
    name.setMaxLength(limits.NAME_LENGTH)
    about = fields.line("How it plays", placeholder="One sentence on how it plays")
    about.setMaxLength(limits.NOTE_LENGTH)
    save = Button(
        "Save as a pack…",
        lambda: load_and_save.save_pack(editor.campaign, name.text(), about.text()),
        refusal=None if changes else "These are the standard rules, so a pack would be empty.",
    )
    return card(
        hint("A pack is one small file, with only what differs from the standard rules."),
        name,
        about,
        row(STRETCH, save),
        *(hint(f"It {change}.") for change in changes),
    )
