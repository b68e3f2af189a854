"""Saving and loading the rules from the window."""

from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.exchange import encodings, rules_file
from campaign.play.actions import ChangeRules
from ui.widgets import file_dialogs, print_and_save
from ui.widgets.open_campaign import OpenCampaign

_ENDING = ".toml"
_KINDS = f"Rules (*{_ENDING})"


def load(campaign: OpenCampaign, parent: QWidget) -> None:
    if not (path := file_dialogs.file_to_read(parent, "Load rules", _KINDS)):
        return
    try:
        rules, guessed = rules_file.read_rules(path)
    except Refusal as refusal:
        campaign.refused.emit(refusal)
        return
    if campaign.do(ChangeRules(rules, source=path.name)) and guessed:
        advice = "If any letters look wrong, save it as UTF-8 and load it again."
        campaign.message.emit(f"{encodings.guess_notice(path.name, guessed)} {advice}", None)


def save(campaign: OpenCampaign) -> None:
    rules = campaign.position.rules
    start = file_dialogs.suggested(f"{campaign.position.header.name} rules", _ENDING)
    print_and_save.to_file(
        campaign, "the rules file", start, "Rules", lambda: rules_file.rules_text(rules).encode()
    )
