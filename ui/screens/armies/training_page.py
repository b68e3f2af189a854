"""An empire's training, for when it was not done straight after the battle."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.dice import odds
from campaign.errors import Illegal
from campaign.planet import Building
from campaign.rules import holdings, training
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import armies
from ui.widgets.battle.training import training_card
from ui.widgets.layouts import card, column
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import framed
from ui.widgets.text import Prose, hint

_ABOUT = "Once a turn, after a battle, one survivor may become a veteran."


def training_panel(campaign: OpenCampaign, empire: int) -> QWidget:
    position = campaign.position
    done = [each for each in position.trainings_without_skill() if each.empire == empire]
    if (latest := position.training_this_turn(empire)) and latest not in done:
        done.append(latest)
    body = [_after(campaign, position.battles[each.battle], empire) for each in done]
    try:
        training.terms(position, empire)
    except Illegal as refusal:
        body.append(hint(str(refusal)) if latest else _not_now(position, empire, str(refusal)))
    else:
        played = position.settled_this_turn(Status.PLAYED, empire)
        if len(played) > 1:
            body.append(Prose("Choose which army trains, and after which battle."))
        body += [_after(campaign, battle, empire) for battle in played]
    return framed("Training", _ABOUT, *body)


def _after(campaign: OpenCampaign, battle: Battle, empire: int) -> QWidget:
    position, army = campaign.position, battle.army_of(empire)
    return column(
        Prose("With no list" if army is None else position.armies[army].name, "strong"),
        hint(f"Battle {battle.id}, {armies.occasion(position, battle, empire)}"),
        training_card(campaign, battle, empire),
        gap=3,
    )


def _not_now(position: Position, empire: int, reason: str) -> QWidget:
    bastions = holdings.count(position, empire, Building.COMMAND_BASTION)
    terms = training.Terms(bastions, position.rules.training_target)
    prospect = (
        f"With {names.counted(bastions, 'bastion')}, it would need {terms.needed}+ "
        f"on a {training.DICE}: {odds.percent(terms.chance)}."
    )
    return card(
        Prose("Cannot train now", "strong"), Prose(reason), hint(prospect) if bastions else None
    )
