"""One empire's training after a battle: the odds, the roll and the choice of skill."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Unit
from campaign.battle.epic_common import glossary
from campaign.dice import odds
from campaign.errors import Illegal, Refusal
from campaign.exchange.rosters import parse_roster
from campaign.play.actions import ChooseSkill, NameSurvivors, Train
from campaign.rules import honours, training
from campaign.rules.records import Battle, Training
from campaign.rules.ruleset import SkillOption
from ui.views import wording
from ui.widgets import fields
from ui.widgets.battle.honours import list_picker
from ui.widgets.buttons import Button
from ui.widgets.dice import faces
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Name, Prose, Text, complaint, hint


def training_card(campaign: OpenCampaign, battle: Battle, empire: int) -> QWidget:
    position = campaign.position
    owner = position.empires[empire]
    done = [each for each in position.trainings_after(battle.id) if each.empire == empire]
    body = _outcome(campaign, done[0]) if done else _offer(campaign, battle, empire)
    return card(row(Emblem(owner, 20), grow(Name(owner.name, "strong"))), body)


def _offer(campaign: OpenCampaign, battle: Battle, empire: int) -> QWidget:
    position = campaign.position
    if battle.settled != position.turn:
        return hint("Did not train after this battle.")
    try:
        terms = training.terms(position, empire)
        if battle.army_of(empire) is None:
            return _survivors_form(campaign, battle, empire)
        survivors = training.nominate(position, empire, battle=battle.id).survivors
    except Illegal as refusal:
        return hint(str(refusal))
    bastions = names.counted(terms.bastions, "bastion")
    return column(
        hint(
            f"{terms.needed}+ on a {training.DICE} with {bastions}: "
            f"{odds.percent(terms.chance)}. Picks at random from "
            f"{names.counted(len(survivors), 'survivor')}, and spends this turn's training."
        ),
        campaign.roll_box(
            "Train",
            Train(empire, battle=battle.id, choose_later=True),
            name=f"Train {position.name_of(empire)}",
        ),
    )


def _survivors_form(campaign: OpenCampaign, battle: Battle, empire: int) -> QWidget:
    name = campaign.position.name_of(empire)
    typed = fields.lines(f"Survivors of {name}", placeholder="Captain\nTactical Squad\nScouts")
    typed.setFixedHeight(76)
    armies = {army.name: army.name for army in campaign.position.armies_of(empire)}
    army = fields.Picker(f"Army of {name}", armies) if len(armies) > 1 else None
    problem = complaint()

    def save() -> None:
        try:
            units = parse_roster(typed.toPlainText()).units
        except Refusal as refusal:
            problem.say(str(refusal))
        else:
            campaign.do(NameSurvivors(battle.id, empire, units, army.value if army else ""))

    return column(
        hint("To train, type or paste the units that survived, a line each."),
        army,
        typed,
        problem,
        Button("These survived", save, name=f"Save the survivors of {name}"),
    )


def _outcome(campaign: OpenCampaign, done: Training) -> QWidget:
    unit = campaign.position.unit(done.unit)
    if not done.passed:
        verdict = Prose(f"{unit.title}: not this time", "strong")
    else:
        verdict = Prose(
            f"{unit.title}: veteran{(done.skill and f' with {done.skill}') or ''}", "strong", "good"
        )
    picked = f"Picked at random from {names.counted(done.survivors, 'survivor')}."
    story = column(verdict, hint(f"{wording.training_sum(done)}. {picked}"), gap=1)
    choosing = done.passed and done.skill is None
    return column(
        row(faces([done.roll]), grow(story), gap=10),
        _choice(campaign, done, unit) if choosing else None,
    )


def _choice(campaign: OpenCampaign, done: Training, unit: Unit) -> QWidget:
    position = campaign.position
    battle = position.battles[done.battle]
    match training.reward(position, battle, unit):
        case training.Reward.SKILL:
            return _pick(campaign, done, unit, "Skill", training.learnable(position, battle, unit))
        case training.Reward.HONOUR if honours.list_of(position, done.empire):
            open_to = honours.open_to(position, unit)
            options = [
                SkillOption(each.name, glossary.summary(position.rules.honours, each))
                for each in open_to
            ]
            return column(
                list_picker(campaign, unit), _pick(campaign, done, unit, "Honour", options)
            )
        case training.Reward.HONOUR:
            return column(list_picker(campaign, unit))
        case training.Reward.NOTE:
            note = fields.line(f"Note for {unit.title}", placeholder="What made its name")
            keep = Button(
                "Save note", lambda: campaign.do(ChooseSkill(done.id, note.text())), "primary"
            )
            note.returnPressed.connect(keep.click)
            return row(grow(note), keep, gap=6)


def _pick(
    campaign: OpenCampaign, done: Training, unit: Unit, what: str, options: list[SkillOption]
) -> QWidget:
    effects = {option.name: option.effect for option in options}
    effect = hint("")
    skill = fields.Picker(
        f"{what} for {unit.title}",
        {each.name: each.name + (" (a drawback)" if each.drawback else "") for each in options},
        changed=lambda name: effect.say(effects[name]),
    )
    effect.say(options[0].effect if options else "")
    learn = Button(
        "Learn this",
        lambda: campaign.do(ChooseSkill(done.id, skill.value)),
        "primary",
        refusal=None if options else f"{unit.title} has every rule on the list.",
    )
    roll = Button("Roll for it", lambda: campaign.do(ChooseSkill(done.id)), icon="dice")
    label = Text(what, "small", "muted")
    return column(row(label, grow(skill)), effect, row(grow(learn), roll, gap=6), gap=6)
