"""One empire's training after a battle: the odds, the roll and the choice of skill."""

from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.exchange.rosters import parse_roster
from campaign.play.actions import ChooseSkill, NameSurvivors, Train
from campaign.rules.records import Battle
from campaign.rules.ruleset import SkillOption
from campaign.rules.training import Reward
from ui.views.training import (
    NoTraining,
    RewardChoice,
    SurvivorsNeeded,
    TrainingOffer,
    TrainingOutcome,
    training_after,
)
from ui.widgets import fields
from ui.widgets.battle.honours import list_picker
from ui.widgets.buttons import Button
from ui.widgets.dice import dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Name, Prose, Text, error_line, hint


def training_card(campaign: OpenCampaign, battle: Battle, empire: int) -> QWidget:
    owner = campaign.position.empires[empire]
    body: QWidget
    match training_after(campaign.position, battle, empire):
        case NoTraining(reason):
            body = hint(reason)
        case SurvivorsNeeded(armies):
            body = _survivors_form(campaign, battle, empire, armies)
        case TrainingOffer(sentence):
            train = Train(empire, battle=battle.id, choose_later=True)
            body = column(
                hint(sentence), campaign.roll_box("Train", train, name=f"Train {owner.name}")
            )
        case outcome:
            body = _outcome(campaign, outcome)
    return card(row(Emblem(owner, 20), grow(Name(owner.name, "strong"))), body)


def _survivors_form(
    campaign: OpenCampaign, battle: Battle, empire: int, armies: tuple[str, ...]
) -> QWidget:
    name = campaign.position.name_of(empire)
    typed = fields.lines(f"Survivors of {name}", placeholder="Captain\nTactical Squad\nScouts")
    typed.setFixedHeight(76)
    army = fields.Picker(f"Army of {name}", {each: each for each in armies}) if armies[1:] else None
    problem = error_line()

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


def _outcome(campaign: OpenCampaign, done: TrainingOutcome) -> QWidget:
    verdict = Prose(done.verdict, "strong", "good" if done.passed else "text")
    words = column(verdict, hint(f"{done.working}. {done.picked}"), gap=1)
    return column(
        row(dice_row([done.roll]), grow(words), gap=10),
        _choice(campaign, done, done.choice) if done.choice else None,
    )


def _choice(campaign: OpenCampaign, done: TrainingOutcome, choice: RewardChoice) -> QWidget:
    if choice.reward is Reward.NOTE:
        note = fields.line(f"Note for {done.unit.title}", placeholder="What made its name")
        keep = Button(
            "Save note", lambda: campaign.do(ChooseSkill(done.id, note.text())), "primary"
        )
        note.returnPressed.connect(keep.click)
        return row(grow(note), keep, gap=6)
    what = choice.reward.name.capitalize()
    return column(
        list_picker(campaign, done.unit) if choice.reward is Reward.HONOUR else None,
        None if choice.options is None else _pick(campaign, done, what, choice.options),
    )


def _pick(
    campaign: OpenCampaign, done: TrainingOutcome, what: str, options: tuple[SkillOption, ...]
) -> QWidget:
    effects = {option.name: option.effect for option in options}
    effect = hint("")
    skill = fields.Picker(
        f"{what} for {done.unit.title}",
        {each.name: each.name + (" (a drawback)" if each.drawback else "") for each in options},
        changed=lambda name: effect.say(effects[name]),
    )
    effect.say(options[0].effect if options else "")
    learn = Button(
        "Learn this",
        lambda: campaign.do(ChooseSkill(done.id, skill.value)),
        "primary",
        refusal=None if options else f"{done.unit.title} has every rule on the list.",
    )
    roll = Button("Roll for it", lambda: campaign.do(ChooseSkill(done.id)), icon="dice")
    label = Text(what, "small", "muted")
    return column(row(label, grow(skill)), effect, row(grow(learn), roll, gap=6), gap=6)
