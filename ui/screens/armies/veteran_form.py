"""The form in which the organiser sets a unit's skills by hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.armies import Army, Unit
from campaign.play.actions import EditVeteran
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import column, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import error_line


class VeteranForm(QWidget):
    def __init__(
        self, campaign: OpenCampaign, army: Army, unit: Unit, close: Callable[[], object]
    ) -> None:
        super().__init__()
        position = campaign.position
        offered = position.rules.skills.get(position.settings.system, ())
        skills = dict.fromkeys(
            [each.name for each in unit.skills] + [each.name for each in offered]
        )
        ticks = {skill: fields.check_box(skill, unit.knows(skill)) for skill in skills}
        other = fields.line("Another skill", placeholder="A skill that is not on the list")
        problem = error_line()
        note = fields.line("Note for the log", placeholder="A note for the log")

        def save() -> None:
            chosen = tuple(skill for skill, box in ticks.items() if box.isChecked())
            typed = (other.text(),) if other.text().strip() else ()
            action = EditVeteran(army.id, unit.id, chosen + typed, note.text())
            if refusal := action.refusal(campaign.position):
                problem.say(refusal)
            elif campaign.do(action):
                close()

        buttons = row(grow(Button("Set skills", save, "primary")), Button("Cancel", close), gap=6)
        about = "Skills are earned by training. As organiser, you can also set them by hand."
        foot = column(other, note, problem, buttons)
        fill(self, side_panel(unit.title, about, *ticks.values(), foot=foot))
        self.setFocusProxy(next(iter(ticks.values()), note))
