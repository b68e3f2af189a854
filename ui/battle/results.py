"""The results screen: the report that came back from a battle, and all that followed from it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Report, Side
from campaign.battle.report import Line
from campaign.play.actions import TellStory
from campaign.rules.agenda import Privilege, agenda
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui import theme, wording
from ui.battle import briefing, honours
from ui.battle.banner import banner
from ui.battle.capture import capture_card
from ui.battle.training import training_card
from ui.desk import Desk
from ui.map import sidebar
from ui.people import words
from ui.widgets import fields
from ui.widgets.boxes import STRETCH, card, column, columns, grid, grow, row, section
from ui.widgets.buttons import Button
from ui.widgets.dice import faces
from ui.widgets.emblem import Emblem
from ui.widgets.text import CENTRE, RIGHT, Name, Prose, Text, hint


def page(desk: Desk, battle: Battle, report: Report) -> QWidget:
    position = desk.position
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
            [losses, _story(desk, battle)],
            *([[bonuses]] if objectives else []),
        )
    elif battle.status is not Status.PLAYED:
        body = columns(
            [_unplayed(position, battle), bonuses],
            [section("Capture", capture_card(desk, battle)), _correction(desk, battle)],
            [_story(desk, battle)],
        )
    else:
        training = section("Training", *(training_card(desk, battle, each) for each in empires))
        body = columns(
            [objectives, losses, honours.reckonings(position, battle), bonuses],
            [
                section(
                    "Counter-attack" if battle.counter_attack else "Capture",
                    capture_card(desk, battle),
                ),
                _correction(desk, battle),
            ],
            [training, _on_the_map(desk, battle), _story(desk, battle)],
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
            Name(words.side(position, battle, Side.ATTACKER)),
            Text(score, "small", "muted"),
            Name(words.side(position, battle, Side.DEFENDER)),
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


def _correction(desk: Desk, battle: Battle) -> QWidget:
    ask = partial(desk.correction_wanted.emit, battle.id)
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


def _story(desk: Desk, battle: Battle) -> QWidget:
    line = fields.answer(
        "The story",
        battle.story,
        "A line for the story of the battle",
        lambda text: desk.do(TellStory(battle.id, text)),
    )
    return section("The story", line, hint(battle.story) if len(battle.story) > 45 else None)


def _losses(position: Position, battle: Battle, report: Report) -> QWidget:
    def of(side: Side) -> list[QWidget]:
        losses = report.losses(side)
        tally = f"{len(losses.fallen)} of {names.counted(len(losses.fielded), 'unit')}"
        heading = row(
            grow(Prose(words.side(position, battle, side), "strong")),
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


def _on_the_map(desk: Desk, battle: Battle) -> QWidget | None:
    """What this battle has earned that is done on the map."""
    position = desk.position
    offers = []
    for due in agenda(position) if battle.settled == position.turn else ():
        counter = due.privilege is Privilege.COUNTER_ATTACK and due.battle == battle.id
        if counter or (due.privilege is Privilege.EXPAND and battle.side_of(due.empire)):
            owner = position.empires[due.empire]
            go = Button(
                due.privilege.capitalize(),
                partial(sidebar.take_up, desk, due),
                name=f"{owner.name} may {due.privilege}",
            )
            offers.append(row(Emblem(owner, 20), grow(Name(owner.name)), go))
    return section("On the map", card(*offers)) if offers else None
