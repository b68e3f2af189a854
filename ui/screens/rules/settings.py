"""Every setting, with a line of explanation."""

from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from campaign.play.actions import ChangeSettings
from campaign.rules import settings
from ui.screens.rules.rules_editor import RulesEditor
from ui.widgets.layouts import card, column, columns, grid, grow, row, section
from ui.widgets.setting_control import setting_control
from ui.widgets.text import Prose, hint


def page(editor: RulesEditor) -> QWidget:
    """Three columns of about the same length. A group goes where its middle setting falls."""
    described = settings.described()
    stacks: list[list[QWidget]] = [[], [], []]
    for name, members in groupby(described, key=lambda setting: setting.group):
        group = list(members)
        middle = described.index(group[len(group) // 2])
        rows = grid(_setting(editor, setting) for setting in group)
        stacks[middle * len(stacks) // len(described)].append(section(name, card(rows)))
    return columns(*stacks)


def _setting(editor: RulesEditor, setting: settings.Setting) -> list[QWidget]:
    control = setting_control(
        setting, editor.rules.settings, partial(_change, editor, setting.name)
    )
    about = column(Prose(setting.title), hint(setting.description), gap=0)
    return [row(grow(about), control, gap=12)]


def _change(editor: RulesEditor, name: str, value: object) -> None:
    current = editor.rules.settings
    if getattr(current, name) != value:
        editor.do(ChangeSettings(current.but(**{name: value})))
