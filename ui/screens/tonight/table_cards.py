"""A card for each of tonight's tables, and for whoever is left without one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.dice import odds
from campaign.play.actions import DeclareAttack, SetAlly, TakeBye
from campaign.rules import attacks, pairings
from campaign.rules.attacks import Attack
from campaign.rules.pairings import Night, Pairing
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.screens.tonight.choices import Choices
from ui.views import wording
from ui.views.map_selection import MapMode, Selection
from ui.widgets import fields
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, columns, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import RIGHT, Icon, Name, Text, explain, hint

_SIDE_WIDTH = 230
_UNAIDED = " A Planetstrike gives up the attacker's bonuses."


def suggested(campaign: OpenCampaign, plan: Choices, night: Night, pairing: Pairing) -> QWidget:
    position = campaign.position
    attacker = position.name_of(pairing.attacker)
    offered = pairings.best_targets(position, pairing)
    chosen = plan.target(pairing, offered)
    action = DeclareAttack(chosen.attacker, chosen.tile, chosen.planetstrike)
    keep = fields.tick(
        "Keep",
        pairing.pair in plan.fixed,
        partial(plan.fix, pairing.pair),
        name=f"Keep the pairing of {attacker}",
    )
    explain(keep, "Leave this pairing as it is when the others change.")
    aim = MapMode.PLANETSTRIKE if chosen.planetstrike else MapMode.GROUND
    look = Button(
        "Map",
        lambda: campaign.map_wanted.emit(Selection(chosen.attacker, chosen.tile, aim)),
        name=f"Show the attack of {attacker} on the map",
        about="See the whole briefing, or choose any other target.",
    )
    declare = campaign.roll_box("Declare", action, name=f"Declare for {attacker}")
    briefing = action.preview(position).briefing
    terms = "Dice decide the bonuses." if action.throws(position) else wording.limits(briefing)
    targets = [_target(plan, pairing, attack, attack == chosen) for attack in offered]
    spare: list[list[QWidget]] = [[]] * (pairings.TARGETS_OFFERED - len(targets))
    return card(
        row(
            _versus(position, [pairing.attacker], [pairing.defender]),
            STRETCH,
            keep,
            _opponents(plan, night, pairing),
            _swap(plan, pairing),
            look,
        ),
        hint(_why(position, pairing) + (_UNAIDED if any(a.planetstrike for a in offered) else "")),
        row(
            grow(columns(*([target] for target in targets), *spare, gap=8)),
            wide(column(Name(terms, "small", "muted"), declare, gap=3), _SIDE_WIDTH),
        ),
    )


def declared(campaign: OpenCampaign, battle: Battle) -> QWidget:
    position = campaign.position
    attackers, defenders = ([each.empire for each in battle.participants(side)] for side in Side)
    facts = [f"Battle {battle.id}", wording.place(position, battle), battle.briefing.title]
    facts += [wording.limits(battle.briefing), wording.outcome(position, battle)]
    if battle.defender is None:
        facts.append("any other player runs the garrison")
    play = Button(
        "Play", lambda: campaign.play_wanted.emit(battle.id), name=f"Play battle {battle.id}"
    )
    enter = Button(
        "Enter result",
        lambda: campaign.battle_wanted.emit(battle.id),
        name=f"Enter the result of battle {battle.id}",
    )
    return card(
        row(_versus(position, attackers, defenders), STRETCH, play, enter),
        row(grow(hint(" · ".join(facts))), *sheet_buttons(campaign, battle.id), gap=6),
    )


def left_out(campaign: OpenCampaign, plan: Choices, night: Night, empire: int) -> QWidget:
    position = campaign.position
    name, bye = position.name_of(empire), TakeBye(empire)
    rest = Button(
        "Take a bye",
        lambda: campaign.do(bye),
        name=f"Give {name} a bye",
        refusal=bye.refusal(position),
    )
    sides: dict[SetAlly | None, str] = {
        join: f"With {position.name_of(battle.lead(side))}, in battle {battle.id}"
        for battle in night.battles
        for side in Side
        if not (join := SetAlly(battle.id, empire, side)).refusal(position)
    }
    ally = fields.Picker(
        f"Side for {name}", {None: "Join a side…"} | sides, None, lambda j: j and campaign.do(j)
    )
    if not sides:
        ally.setEnabled(False)
        explain(ally, "Declare a battle first, so that there is a side to join.")
    if position.has_bye(empire):
        advice = "Has a bye in this turn, and so has earned its expansion."
    elif night.left_out[1:]:
        advice = (
            "Can attack nobody who is free: they are team-mates, out of reach or out of attacks."
        )
    else:
        advice = (
            "The odd one out. Once a battle is declared it can join a side, sharing its points."
        )
        advice += "" if bye.refusal(position) else " Or a bye earns its expansion."
    return card(
        row(
            Emblem(position.empires[empire]),
            grow(Name(name, "strong")),
            wide(ally, 300),
            rest,
        ),
        hint(advice),
    )


def _versus(position: Position, attackers: list[int], defenders: list[int]) -> QWidget:
    def side(empires: list[int]) -> list[QWidget]:
        emblems = [Emblem(position.empires[each]) for each in empires] or [Emblem(None)]
        return [
            *emblems,
            Name(names.listed(map(position.name_of, empires)) or "Garrison", "strong"),
        ]

    verb = Text("attack" if attackers[1:] else "attacks", tone="muted")
    return row(*side(attackers), verb, *side(defenders))


def _why(position: Position, pairing: Pairing) -> str:
    empires = pairing.attacker, pairing.defender
    turns = pairings.meetings(position, *empires)
    met = "They have not yet played a game together."
    if turns:
        when = "this turn" if turns[-1] == position.turn else f"turn {turns[-1]}"
        met = f"They have met {len(turns)} times, last" if turns[1:] else "They have met once,"
        met += f" in {when}."
    first, second = (len(pairings.played(position, empire)) for empire in empires)
    attacker, defender = map(position.name_of, empires)
    return f"{met} {attacker} has played {names.counted(first, 'game')}, and {defender} {second}."


def _target(plan: Choices, pairing: Pairing, attack: Attack, chosen: bool) -> QWidget:
    tile = plan.position.planet[attack.tile]
    if attack.planetstrike:
        kind = "Planetstrike"
    elif attack.capture is None:
        kind = "Hive Assault"
    else:
        kind = "Long range" if attack.capture.long_range else "Ground"
    chance, prize = odds.percent(attack.chance), names.listed(tile.features) or tile.terrain
    content = column(
        row(
            Icon("planetstrike" if attack.planetstrike else "attack"),
            grow(Name(tile.title, "strong")),
            Text(chance, "strong", "good", RIGHT),
            gap=6,
        ),
        Name(f"{kind} · {prize}", "small", "muted"),
        gap=2,
        margin=(10, 8),
    )
    button = CardButton(f"{kind} on {tile.hex}", content, partial(plan.aim, pairing, attack))
    button.setCheckable(True)
    button.setChecked(chosen)
    explain(button, f"{tile.title}: {prize}. A win has a {chance} chance of taking it.")
    return button


def _swap(plan: Choices, pairing: Pairing) -> QWidget:
    position = plan.position
    attacker, defender = map(position.name_of, (pairing.attacker, pairing.defender))
    refusal = None
    if not attacks.attacks_left(position, pairing.defender):
        refusal = f"{defender} has no attacks left in this turn."
    elif not pairings.can_attack(position, pairing.defender, pairing.attacker):
        refusal = f"{defender} can reach no tile of {attacker}."
    button = Button("Swap", partial(plan.swap, pairing), name=f"Swap sides, {_both(plan, pairing)}")
    button.refuse(refusal, f"Let {defender} attack instead.")
    return button


def _opponents(plan: Choices, night: Night, pairing: Pairing) -> QWidget:
    position, attacker = plan.position, pairing.attacker
    others: dict[int | None, str] = {
        empire: position.name_of(empire)
        for empire in sorted(night.unseated - pairing.pair)
        if pairings.can_meet(position, attacker, empire)
    }
    picker = fields.Picker(
        f"Opponent for {position.name_of(attacker)}",
        {None: "Other opponent…"} | others,
        None,
        lambda other: plan.fix(frozenset((attacker, other))) if other else None,
    )
    if not others:
        picker.setEnabled(False)
        explain(picker, "Nobody else is free to play.")
    return wide(picker, 170)


def _both(plan: Choices, pairing: Pairing) -> str:
    """The same whoever attacks, so that the keyboard stays on the control after a swap."""
    return names.listed(map(plan.position.name_of, sorted(pairing.pair)))
