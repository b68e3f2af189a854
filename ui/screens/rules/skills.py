"""The page of the skills that a veteran can learn in one edition."""

from PySide6.QtWidgets import QWidget

from campaign.battle import GameSystem
from campaign.play.actions import ChangeRules
from campaign.rules.ruleset import SkillOption
from ui.screens.rules.add_row import add_row_field
from ui.screens.rules.rules_editor import RulesEditor
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, wide
from ui.widgets.text import hint


def page(system: GameSystem, editor: RulesEditor) -> QWidget:
    def add(name: str) -> None:
        skills = (*editor.rules.skills[system], SkillOption(name))
        editor.campaign.do(ChangeRules(editor.rules.with_skills(system, skills)))

    about = "A drawback can be chosen, but is never rolled. Veterans keep what they have learnt."
    lines = (_skill(editor, system, index) for index in range(len(editor.rules.skills[system])))
    return column(
        row(add_row_field("skill", add), grow(hint(about)), gap=16), card(*lines, gap=4), STRETCH
    )


def _skill(editor: RulesEditor, system: GameSystem, index: int) -> QWidget:
    skill = editor.rules.skills[system][index]

    def replace(*new: SkillOption) -> None:
        skills = editor.rules.skills[system]
        editor.write(
            editor.rules.with_skills(system, (*skills[:index], *new, *skills[index + 1 :]))
        )

    def edit(**changes: object) -> None:
        replace(editor.rules.skills[system][index].but(**changes))

    name = fields.answer(f"Name of {skill.name}", skill.name, "", lambda typed: edit(name=typed))
    effect = fields.answer(
        f"Effect of {skill.name}", skill.effect, "As the rulebook has it", lambda t: edit(effect=t)
    )
    drawback = fields.check_box(
        "Drawback", skill.drawback, lambda on: edit(drawback=on), name=f"{skill.name} is a drawback"
    )
    remove = Button("", replace, "quiet", icon="close", name=f"Remove {skill.name}")
    return row(wide(name, 260), grow(effect), drawback, remove)
