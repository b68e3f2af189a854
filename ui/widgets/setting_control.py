"""The control for one setting: a tick box, a list or a number."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtWidgets import QWidget

from campaign.rules.settings import Setting, Settings
from ui.widgets import fields
from ui.widgets.layouts import wide


def setting_control(
    setting: Setting, settings: Settings, change: Callable[[object], object]
) -> QWidget:
    value = getattr(settings, setting.name)
    if setting.kind is bool:
        return fields.check_box("", value, change, name=setting.title)
    if issubclass(setting.kind, Enum):
        options = {each: str(each) for each in setting.kind}
        return wide(fields.Picker(setting.title, options, value, change), 140)
    number = fields.Number(setting.title, value, setting.least, setting.most)
    number.valueChanged.connect(change)
    return wide(number, 96)
