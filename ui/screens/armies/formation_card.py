"""The part of a unit's record that is at Epic scale: what it is, and its battle honours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Skill, Unit, upgrades
from campaign.armies.formation import Formation, Stat, Upgrade, Use
from campaign.armies.honours import Honour
from campaign.battle.epic_common import glossary
from campaign.play.actions import AwardHonour, RemoveHonour
from campaign.rules import formations, honours
from ui.views import armies
from ui.widgets import fields
from ui.widgets.battle.honours import list_picker
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Prose, Text, complaint, hint


def sections(campaign: OpenCampaign, unit: Unit, describe: Callable[[], object]) -> list[QWidget]:
    guessed = unit.formation is None
    unit = formations.described(campaign.position.rules, unit)
    assert unit.formation
    formation = unit.formation
    edit = Button("Describe", describe, "plain", name="Describe formation")
    facts = f"Weight {armies.weight(formation.weight).lower()} · {formation.breaking} break point"
    about = card(
        row(grow(Prose(formation.kind.capitalize(), "strong")), edit),
        hint("A guess from its name, until you describe it.") if guessed else None,
        hint(" · ".join(filter(None, (facts, formation.company, formation.god)))),
        Prose(stats, "small") if (stats := _stats(formation)) else None,
        *(row(grow(Prose(each.name)), _cost(each)) for each in formation.abilities),
        Prose(armies.total(unit), "strong") if unit.cost != (unit.points or 0) else None,
        gap=4,
    )
    shown: list[QWidget] = [section("At Epic scale", about)]
    if formation.kind.is_war_engine:
        held = [_held(campaign, unit, each) for each in unit.honours]
        shown.append(
            section("Battle honours", card(*held) if held else None, _offer(campaign, unit))
        )
    return shown


def _stats(formation: Formation) -> str:
    """Such as ``Speed 20 (15+5) · Shields +2``."""

    def figure(stat: Stat) -> str:
        own, now = formation.stats.get(stat, 0), formation.stat(stat)
        return str(own) if own == now else f"{now} ({own}{now - own:+})" if own else f"{now:+}"

    return " · ".join(f"{s.capitalize()} {figure(s)}" for s in Stat if formation.stat(s))


def _cost(upgrade: Upgrade) -> QWidget | None:
    return Text(f"+{upgrade.cost:,}", "small", "muted") if upgrade.cost else None


def _held(campaign: OpenCampaign, unit: Unit, honour: Upgrade) -> QWidget:
    empire = campaign.position.army_with(unit.id).empire
    citation = armies.citation(campaign.position, Skill("", honour.battle, honour.bought), empire)
    remove = partial(campaign.do, RemoveHonour(unit.id, honour.key))
    use = "" if honour.use is Use.ALWAYS else f" {honour.use.capitalize()}."
    story = column(
        row(grow(Prose(honour.name, "strong", "accent")), _cost(honour)),
        Prose(honour.effect + use, "small") if honour.effect else None,
        hint(citation),
        gap=1,
    )
    cross = Button("", remove, "quiet", icon="close", name=f"Take away {honour.name}")
    return row(grow(story), column(cross, STRETCH), gap=4)


def _offer(campaign: OpenCampaign, unit: Unit) -> QWidget:
    position = campaign.position
    chooser = list_picker(campaign, unit)
    if not honours.list_of(position, position.army_with(unit.id).empire):
        return column(chooser)
    listed = {each.name: each for each in honours.offered(position, unit)}
    buying = position.header.one_off
    effect, bar = hint(""), complaint()
    button = Button(
        "Buy" if buying else "Award", lambda: campaign.do(AwardHonour(unit.id, picker.value))
    )

    def label(honour: Honour) -> str:
        return honour.name + (" (not allowed)" if upgrades.honour_bar(honour, unit) else "")

    def show(name: str) -> None:
        refusal = upgrades.honour_bar(listed[name], unit)
        cost = names.counted(upgrades.price(position.rules.honours, listed[name], unit), "point")
        terms = f"It costs {cost}." if buying else "An award is free."
        effect.say(f"{glossary.summary(position.rules.honours, listed[name])} {terms}")
        bar.say(refusal or "")
        button.refuse(refusal)

    first = next((each.name for each in honours.open_to(position, unit)), None)
    picker = fields.Picker("Honour", {name: label(h) for name, h in listed.items()}, first, show)
    offer = column(chooser, row(grow(picker), button, gap=6), effect, bar, gap=5)
    if listed:
        show(picker.value)
    return offer
