"""The results screen: the report that came back from a battle, and all that followed from it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Report, Side
from campaign.battle.report import Line
from campaign.play.actions import WriteBattleNote
from campaign.rules.owed import OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.drawing import theme
from ui.screens.battles.capture_card import capture_card
from ui.views import people, wording
from ui.widgets import fields, owed
from ui.widgets.banner import banner
from ui.widgets.battle import briefing, honours
from ui.widgets.battle.training import training_card
from ui.widgets.buttons import Button
from ui.widgets.dice import faces
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, columns, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import CENTRE, RIGHT, Name, Prose, Text, hint


def page(campaign: OpenCampaign, battle: Battle, report: Report) -> QWidget:
    position = campaign.position
    empires = [each.empire for each in battle.attackers + battle.defenders]
    issued = briefing.bonus_table(battle.briefing, briefing.leads(position, battle))
    objectives = _objectives(position, battle, report)
    losses, bonuses = (
        section("Losses", _losses(position, battle, report)),
        section("The briefing", issued),
    )
    if position.header.one_off:
        body = columns(
            [objectives or bonuses],
            [losses, _story(campaign, battle)],
            *([[bonuses]] if objectives else []),
        )
    elif battle.status is not Status.PLAYED:
        body = columns(
            [_unplayed(position, battle), bonuses],
            [section("Capture", capture_card(campaign, battle)), _correction(campaign, battle)],
            [_story(campaign, battle)],
        )
    else:
        training = section("Training", *(training_card(campaign, battle, each) for each in empires))
        body = columns(
            [objectives, losses, honours.reckonings(position, battle), bonuses],
            [
                section(
                    "Counter-attack" if battle.counter_attack else "Capture",
                    capture_card(campaign, battle),
                ),
                _correction(campaign, battle),
            ],
            [training, _on_the_map(campaign, battle), _story(campaign, battle)],
        )
    return column(_banner(position, battle, report), grow(column(body, margin=(24, 8))), gap=0)


def _banner(position: Position, battle: Battle, report: Report) -> QWidget:
    leads = briefing.leads(position, battle)
    winner = leads[report.winner] if report.winner else None
    score = "{:,} to {:,}".format(*report.scores) if report.scores else "against"
    manner = "" if battle.status is Status.PLAYED else f", by {battle.status}"
    return banner(
        winner.colour if winner else theme.current().faint,
        f"Battle {battle.id} · Turn {battle.settled} · {battle.briefing.title} · "
        f"{wording.place(position, battle)}",
        wording.verdict(position, battle, report) + manner,
        row(
            STRETCH,
            Emblem(leads[Side.ATTACKER], 24),
            Name(people.side(position, battle, Side.ATTACKER)),
            Text(score, "small", "muted"),
            Name(people.side(position, battle, Side.DEFENDER)),
            Emblem(leads[Side.DEFENDER], 24),
            STRETCH,
        ),
        Name(report.reason, tone="muted", align=CENTRE) if report.reason else None,
    )


def _unplayed(position: Position, battle: Battle) -> QWidget:
    made = battle.dice_off if battle.status is Status.DICE_OFF else None
    dice = [
        row(grow(Name(position.name_of(battle.lead(side)), "strong")), faces([roll], 32))
        for side, roll in zip(Side, (made.attacker, made.defender) if made else (), strict=False)
    ]
    effect = (
        "No game was played, so no unit is lost, and nobody earns training, a counter-attack "
        "or an expansion."
    )
    return section(battle.status, card(*dice, Prose(effect)))


def _correction(campaign: OpenCampaign, battle: Battle) -> QWidget:
    ask = partial(campaign.correction_wanted.emit, battle.id)
    button = Button(
        "Correct this result",
        ask,
        icon="edit",
        about="Shows what would change before anything does.",
    )
    return row(button, STRETCH)


def _objectives(position: Position, battle: Battle, report: Report) -> QWidget | None:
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
        card(
            Name(f"{position.name_of(battle.lead(side))} · {tally.title}", "strong"),
            grid(map(line, tally.lines)) if tally.lines else None,
        )
        for side, tally in zip(Side, report.tallies or (), strict=False)
    ]
    return section("Objectives", *cards) if cards else None


def _story(campaign: OpenCampaign, battle: Battle) -> QWidget:
    line = fields.answer(
        "The story",
        battle.story,
        "A line for the story of the battle",
        lambda text: campaign.do(WriteBattleNote(battle.id, text)),
    )
    return section("The story", line, hint(battle.story) if len(battle.story) > 45 else None)


def _losses(position: Position, battle: Battle, report: Report) -> QWidget:
    def of(side: Side) -> list[QWidget]:
        losses = report.losses(side)
        tally = f"{len(losses.fallen)} of {names.counted(len(losses.fielded), 'unit')}"
        heading = row(
            grow(Prose(people.side(position, battle, side), "strong")),
            Text(tally if losses.fielded else "no list", "small", "muted"),
        )
        fallen = ", ".join(unit.title for unit in losses.fallen)
        mauled = [
            hint(f"{unit.title} lost {lost} of {unit.size}")
            for unit in losses.survivors
            if (lost := losses.casualties.get(unit.id))
        ]
        return [column(heading, hint(fallen) if fallen else None, *mauled, gap=2)]

    return card(grid(map(of, Side)))


def _on_the_map(campaign: OpenCampaign, battle: Battle) -> QWidget | None:
    """What this battle has earned that is done on the map."""
    position = campaign.position
    offers = []
    for due in still_owed(position) if battle.settled == position.turn else ():
        counter = due.privilege is OwedKind.COUNTER_ATTACK and due.battle == battle.id
        if counter or (due.privilege is OwedKind.EXPAND and battle.side_of(due.empire)):
            owner = position.empires[due.empire]
            go = Button(
                due.privilege.capitalize(),
                partial(owed.go_to_owed, campaign, due),
                name=f"{owner.name} may {due.privilege}",
            )
            offers.append(row(Emblem(owner, 20), grow(Name(owner.name)), go))
    return section("On the map", card(*offers)) if offers else None
