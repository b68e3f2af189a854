"""Printing and saving an army's roster from the window."""

from PySide6.QtCore import QLocale

from campaign.armies import Army
from ui.drawing import army_roster
from ui.drawing.battle_sheet import printing
from ui.widgets import print_and_save
from ui.widgets.open_campaign import OpenCampaign


def to_printer(campaign: OpenCampaign, army: Army) -> None:
    print_and_save.to_printer(
        campaign,
        "the roster",
        army.name,
        printing.paper(QLocale()),
        lambda printer: army_roster.print_roster(printer, campaign.position, army),
    )


def to_pdf(campaign: OpenCampaign, army: Army) -> None:
    print_and_save.to_pdf(
        campaign, "the roster", army.name, lambda: army_roster.pdf(campaign.position, army)
    )
