"""The results screen: the report that came back from a battle, and all that followed from it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Report
from campaign.battle.report import Line
from campaign.play.actions import WriteBattleNote
from campaign.rules.records import Battle, Status
from ui.drawing import theme
from ui.screens.battles.capture_card import capture_section
from ui.views import armies_at_war, unplayed_battle
from ui.views.battle_result import BattleResult, SideLosses, battle_result
from ui.views.battle_summary import leads
from ui.views.capture_result import capture_result
from ui.views.owed import OwedItem, by_player, owed_on_the_map
from ui.widgets import fields
from ui.widgets.banner import banner
from ui.widgets.battle import briefing, honours
from ui.widgets.battle.training import training_card
from ui.widgets.buttons import Button
from ui.widgets.dice import dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.event_cards import spoils_section
from ui.widgets.layouts import STRETCH, card, column, columns, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_links import go_to_owed
from ui.widgets.text import CENTRE, RIGHT, Name, Prose, Text, hint


def page(campaign: OpenCampaign, battle: Battle, report: Report) -> QWidget:
    position = campaign.position
    empires = [each.empire for each in battle.attackers + battle.defenders]
    result = battle_result(position, battle, report)
    objectives, story = _objectives(result), _story(campaign, battle)
    losses = section("Losses", card(grid([_losses(side)] for side in result.losses)))
    bonuses = section(
        "The briefing", briefing.bonus_table(battle.briefing, leads(position, battle))
    )
    if position.header.one_off:
        body = columns(
            [objectives or bonuses],
            [losses, story],
            *([[bonuses]] if objectives else []),
        )
    elif battle.status is not Status.PLAYED:
        body = columns([_unplayed(result), bonuses], _capture(campaign, battle), [story])
    else:
        training = section("Training", *(training_card(campaign, battle, each) for each in empires))
        body = columns(
            [objectives, losses, honours.honours_section(position, battle), bonuses, story],
            _capture(campaign, battle),
            [spoils_section(campaign, battle.id), _on_the_map(campaign, battle), training],
        )
    return column(_banner(result), grow(column(body, margin=(24, 8))), gap=0)


def _banner(result: BattleResult) -> QWidget:
    attacker, defender = result.battle.attacker, result.battle.defender
    return banner(
        result.winner_colour or theme.current().faint,
        result.heading,
        result.verdict,
        row(
            STRETCH,
            Emblem(attacker.lead, 24),
            Name(attacker.name),
            Text(result.score or "against", "small", "muted"),
            Name(defender.name),
            Emblem(defender.lead, 24),
            STRETCH,
        ),
        Name(result.reason, tone="muted", align=CENTRE) if result.reason else None,
    )


def _unplayed(result: BattleResult) -> QWidget:
    dice = [row(grow(Name(name, "strong")), dice_row([roll], 32)) for name, roll in result.dice_off]
    return section(result.battle.status, card(*dice, Prose(unplayed_battle.NO_GAME)))


def _capture(campaign: OpenCampaign, battle: Battle) -> list[QWidget]:
    timeline = campaign.document.timeline
    armies = armies_at_war.result_note(timeline, battle)
    return [
        *([section("The armies", card(Prose(armies, "small")))] if armies else []),
        capture_section(capture_result(timeline, battle)),
    ]


def _objectives(result: BattleResult) -> QWidget | None:
    def line(each: Line) -> list[QWidget]:
        if each.met is None:
            return [Prose(each.text, "small"), Text(each.value, "strong", align=RIGHT)]
        mark = (
            Text("✓ met", "strong", "good", RIGHT)
            if each.met
            else Text("✕ failed", "strong", "bad", RIGHT)
        )
        return [Prose(each.text, "small"), mark]

    cards = [
        card(Name(side.title, "strong"), grid(map(line, side.lines)) if side.lines else None)
        for side in result.objectives
    ]
    return section("Objectives", *cards) if cards else None


def _story(campaign: OpenCampaign, battle: Battle) -> QWidget:
    line = fields.answer(
        "The story",
        battle.story,
        "A line for the story of the battle",
        lambda text: campaign.do(WriteBattleNote(battle.id, text)),
    )
    more = Button("Report and photos", partial(campaign.story_wanted.emit, battle.id), icon="photo")
    told = line if campaign.position.header.one_off else row(grow(line), more)
    return section("The story", told, hint(battle.story) if len(battle.story) > 45 else None)


def _losses(side: SideLosses) -> QWidget:
    return column(
        row(grow(Prose(side.name, "strong")), Text(side.count, "small", "muted")),
        hint(", ".join(side.destroyed)) if side.destroyed else None,
        *map(hint, side.damaged),
        gap=2,
    )


def _on_the_map(campaign: OpenCampaign, battle: Battle) -> QWidget | None:
    def button(owed: OwedItem) -> QWidget:
        return Button(
            owed.verb, partial(go_to_owed, campaign, owed), name=owed.sentence, compact=True
        )

    offers = [
        row(Emblem(each.empire, 20), grow(Name(each.empire.name)), *map(button, each.items), gap=6)
        for each in by_player(owed_on_the_map(campaign.position, battle))
    ]
    return section("On the map", card(*offers)) if offers else None
