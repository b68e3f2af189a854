"""What the organiser is told about sharing a campaign with phones, and the players' link cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views.punctuation import dotted
from ui.views.tonight_tables import player

WHILE_OFF = (
    "Players can attack, report results and train from their phones, with no app and no account. "
    "While sharing is on, anyone on this network can open the campaign's public page."
)
HOW_IT_WORKS = (
    ("Start sharing", "Put this computer and the phones on the same Wi-Fi or hotspot."),
    ("Hand out the links", "Each player scans their own code, from the screen or a printed card."),
    ("Let them play", "This window follows what they do. You settle disputes and end the turn."),
)
NO_NETWORK = (
    "This computer is not on a network, so no phone can reach it. Join the venue's Wi-Fi, or turn "
    "on a hotspot on this computer or on a phone, and have everyone join that."
)
IF_PHONES_CANNOT_CONNECT = (
    "Phones must be on the same network. If they cannot connect, allow Hexfront through this "
    "computer's firewall, or use a hotspot."
)
ON_THIS_COMPUTER_ONLY = (
    "No phone can open these links, so do not hand them out. Copy one into your browser to try "
    "it. For phones, stop sharing and choose a network's address."
)
WHAT_LINKS_PROTECT = (
    "A private link lets whoever holds it act for that one empire. It cannot act for another, "
    "undo, change the rules or end the turn.",
    "It does not prove who is holding it. If one is passed on or photographed, replace it.",
    "The connection is not encrypted, so someone on this network who records its traffic could "
    "read a link. The public page needs no link, and can change nothing.",
)
CARD_ADVICE = (
    "Join the club's Wi-Fi, and point your phone's camera at this code.\n\n"
    "Keep this card to yourself: anyone who has it can act for your empire."
)


@dataclass(frozen=True)
class LinkCard:
    empire: Empire
    about: str
    """The player and the campaign."""
    link: str


def link_cards(position: Position, links: Mapping[int, str]) -> list[LinkCard]:
    empires = sorted((position.empires[each] for each in links), key=lambda e: e.name.casefold())
    return [LinkCard(e, dotted(player(e), position.header.name), links[e.id]) for e in empires]


def replace_question(empire: Empire) -> str:
    return (
        f"The link that {empire.name} has now will stop working at once, on every phone and "
        "printed card. You will need to give its player the new one."
    )
