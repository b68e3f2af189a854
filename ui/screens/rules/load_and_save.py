"""Saving and loading the rules from the window."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.exchange import encodings, rules_file
from campaign.play.actions import ChangeRules
from ui.screens.rules.change_question import change_rules
from ui.widgets import file_dialogs, print_and_save, question
from ui.widgets.open_campaign import OpenCampaign

_ENDING = ".toml"


def load(campaign: OpenCampaign, parent: QWidget) -> None:
    if path := file_dialogs.file_to_read(parent, "Load rules", file_dialogs.PACKS):
        take_up(campaign, parent, path)


def take_up(campaign: OpenCampaign, parent: QWidget, path: Path) -> None:
    """List a pack's changes to the campaign's rules, and make them if the organiser agrees."""
    try:
        pack = rules_file.read_rules(path, campaign.position.rules)
    except Refusal as refusal:
        question.list_problems(parent, path.name, refusal)
        return

    def tell_of_guess() -> None:
        if pack.guessed_encoding:
            notice = encodings.guess_notice(path.name, pack.guessed_encoding)
            advice = "If any letters look wrong, save it as UTF-8 and load it again."
            campaign.message.emit(f"{notice} {advice}", None)

    change_rules(parent, campaign, ChangeRules(pack.rules, source=pack.name), tell_of_guess)


def save(campaign: OpenCampaign) -> None:
    rules = campaign.position.rules
    start = file_dialogs.suggested(f"{campaign.position.header.name} rules", _ENDING)
    print_and_save.to_file(
        campaign, "the rules file", start, "Rules", lambda: rules_file.rules_text(rules).encode()
    )


def save_pack(campaign: OpenCampaign, name: str, about: str) -> None:
    pack = rules_file.Pack(name, about, campaign.position.rules)
    start = file_dialogs.suggested(name, _ENDING)
    print_and_save.to_file(
        campaign, "the pack", start, "Rule pack", lambda: rules_file.pack_text(pack).encode()
    )
