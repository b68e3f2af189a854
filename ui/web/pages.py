"""The pages that a phone opens."""

from flask import Blueprint

from ui.web.links import Links
from ui.web.shared_campaign import SharedCampaign


def routes(campaign: SharedCampaign, links: Links) -> Blueprint:
    return Blueprint("pages", __name__)
