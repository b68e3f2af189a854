"""The titan templates that a campaign keeps for its Space Marine battles."""

from typing import Final

from campaign import names
from campaign.battle.rule_data.titan_template import Template
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules.position import Position

MOST_TEMPLATES: Final = 50


class SaveTitanTemplate(Action, frozen=True, tag="keep-template"):
    """Save a titan template, replacing any of the same name. With `discard`, delete it."""

    template: Template
    discard: bool = False

    def run(self, position: Position, roller: Roller) -> Outcome:
        template, book = self.template.checked(), position.rules.battles
        kept = {names.fold(each.name): each for each in book.space_marine.templates}
        if self.discard:
            kept.pop(names.fold(template.name), None)
        else:
            kept[names.fold(template.name)] = template
        templates = tuple(kept.values())
        if templates == book.space_marine.templates:
            raise Invalid("That leaves the templates as they are.")
        if not templates:
            raise Illegal("The last template cannot be deleted.")
        if len(templates) > MOST_TEMPLATES:
            raise Invalid(f"The limit is {MOST_TEMPLATES} titan templates.")
        book = book.but(space_marine=book.space_marine.but(templates=templates))
        title = f"The titan template {template.name} is {'deleted' if self.discard else 'kept'}"
        return Outcome(title, [events.RulesChanged(position.rules.but(battles=book))])
