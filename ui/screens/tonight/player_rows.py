"""The players who are not at a table: those without a game, and those who have had one."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.play.actions import SetAlly, TakeBye
from campaign.rules.empire import Empire
from ui.screens.tonight.choices import Choices
from ui.screens.tonight.table_heading import named
from ui.views.tonight import AfterGame, LeftOut
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_links import go_to_owed
from ui.widgets.text import Text, explain, hint


def left_out(campaign: OpenCampaign, choices: Choices, player: LeftOut) -> QWidget:
    empire = player.empire
    bye = Button(
        "Take a bye",
        lambda: campaign.do(TakeBye(empire.id)),
        name=f"Give {empire.name} a bye",
        refusal=player.bye_refusal,
    )
    prompt: dict[SetAlly | None, str] = {None: "Join a side…"}
    ally = fields.Picker(
        f"Side for {empire.name}",
        prompt | player.sides_to_join,
        None,
        lambda join: join and campaign.do(join),
    )
    if not player.sides_to_join:
        ally.setEnabled(False)
        explain(ally, "No battle is being played, so there is no side to join.")
    opponent = opponent_picker(choices, empire, player.opponents, "Play against…")
    return card(row(named(empire), STRETCH, opponent, wide(ally, 280), bye), hint(player.advice))


def after_games(campaign: OpenCampaign, choices: Choices, players: Sequence[AfterGame]) -> QWidget:
    return card(*(_after_game(campaign, choices, player) for player in players), gap=4)


def opponent_picker(
    choices: Choices, empire: Empire, opponents: Mapping[int, str], prompt: str
) -> QWidget:
    options: dict[int | None, str] = {None: prompt}
    options.update(opponents.items())
    picker = fields.Picker(
        f"Opponent for {empire.name}",
        options,
        None,
        lambda other: choices.pair(empire.id, other) if other else None,
    )
    picker.view().setMinimumWidth(340)
    if not opponents:
        picker.setEnabled(False)
        explain(picker, "Nobody else is free to play.")
    return wide(picker, 160)


def _after_game(campaign: OpenCampaign, choices: Choices, player: AfterGame) -> QWidget:
    empire = player.empire
    owed: list[QWidget] = [
        Button(
            item.title,
            partial(go_to_owed, campaign, item),
            name=f"{empire.name}: {item.title}",
            compact=True,
        )
        for item in player.owed
    ]
    again = None
    if player.resting:
        again = Button(
            "Another game",
            partial(choices.ask_for_another_game, empire.id),
            name=f"Another game for {empire.name}",
            about="Pair this player again, with someone whom they have not met tonight.",
            compact=True,
        )
    return row(
        wide(row(named(empire), STRETCH), 280),
        *owed or [Text("Nothing is owed.", "small", "muted")],
        STRETCH,
        again,
        gap=6,
    )
