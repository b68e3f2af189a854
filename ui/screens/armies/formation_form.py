"""The form that describes a unit as a formation or detachment, and shows what it would cost."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.armies import Army, Unit
from campaign.armies.formation import BreakRule, Faction, FormationKind, God, Stat
from campaign.armies.honours import Ability
from campaign.errors import Refusal
from campaign.play.actions import DescribeFormation
from campaign.rules import formations, honours
from campaign.rules.formations import suitable_weight
from ui.screens.armies.unit_form import amount
from ui.views import formation_details
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import column, fill, grid, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import RIGHT, Prose, Text, error_line, explain

_BREAKING = {
    BreakRule.ORDINARY: "Ordinary",
    BreakRule.ROBOT: "Robots and spirit warriors",
    BreakRule.COMMAND: "Command",
    BreakRule.SQUAT: "Squats",
}
_GODS: dict[God | None, str] = {None: "No one god"} | {god: god.value for god in God}


class FormationForm(QWidget):
    def __init__(
        self, campaign: OpenCampaign, army: Army, unit: Unit, close: Callable[[], object]
    ) -> None:
        super().__init__()
        position = campaign.position
        self._campaign, self._unit, self._close = campaign, unit, close
        self._was = was = formations.of(position.rules, unit)
        weights = formation_details.weight_choices(position.rules, was.weight)
        kinds = {kind: kind.capitalize() for kind in FormationKind}
        self._kind = fields.Picker("Type", kinds, was.kind, self._change_kind)
        self._weight = fields.Picker("Weight", weights, was.weight)
        self._size, self._points = amount("Size", unit.models), amount("Cost", unit.points)
        self._breaking = fields.Picker("Break point", _BREAKING, was.breaking)
        self._company = fields.line("Company or clan", was.company, "Company or clan")
        self._clan_card = amount("Clan card", was.clan_card)
        explain(self._clan_card, "For a clan's Boyz only: the victory points on its card.")
        self._god = fields.Picker("God", _GODS, was.god, self._review)
        self._stats = {stat: amount(stat.capitalize(), was.stats.get(stat)) for stat in Stat}
        self._hq = fields.check_box("Has its original HQ", was.hq, self._review)
        self._abilities = {each.key: each for each in position.rules.honours.abilities}
        levels = {key: each for key, each in self._abilities.items() if each.observer}
        self._observer = fields.Picker(
            "Forward observer",
            {"": "No forward observer"} | {k: f"{a.name}, +{a.cost}" for k, a in levels.items()},
            next(filter(was.has, levels), ""),
            self._review,
        )
        self._ticks = {
            key: fields.check_box(each.name, was.has(key), self._review)
            for key, each in self._abilities.items()
            if key not in levels
        }
        self._prices = {key: Text("", "small", "muted", RIGHT) for key in self._ticks}
        self._total, self._problem = Prose("", "strong"), error_line()
        for number in (self._size, self._points):
            number.valueChanged.connect(self._review)
        chaos = honours.list_of(position, army.empire) is Faction.CHAOS
        fill(self, self._laid_out(chaos))
        self.setFocusProxy(self._kind)
        self._review()

    def _laid_out(self, chaos: bool) -> QWidget:
        stats = ([Text(stat.capitalize()), wide(field, 110)] for stat, field in self._stats.items())
        abilities = (row(grow(tick), self._prices[key]) for key, tick in self._ticks.items())
        save = Button("Save formation", self._save, "primary")
        return side_panel(
            self._unit.title,
            "",
            section("Type", self._kind, self._god if chaos else None),
            row(grow(section("Size", self._size)), grow(section("Cost of them all", self._points))),
            section("Abilities, in Epic 40,000", *abilities, self._hq, self._observer),
            section("Stats, in Epic 40,000", grid(stats, ruled=False)),
            section("Weight, in Space Marine", self._weight),
            section("Break point, in Space Marine", self._breaking),
            row(
                grow(section("Company", self._company)),
                wide(section("Clan card", self._clan_card), 110),
            ),
            foot=column(self._total, self._problem, row(grow(save), Button("Cancel", self._close))),
        )

    def _change_kind(self, kind: FormationKind) -> None:
        rules = self._campaign.position.rules
        self._weight.choose(suitable_weight(rules, kind, self._weight.value))
        self._review()

    def _action(self) -> DescribeFormation:
        formation = self._was.but(
            kind=self._kind.value,
            weight=self._weight.value,
            breaking=self._breaking.value,
            company=self._company.text(),
            clan_card=self._clan_card.value() or None,
            stats={stat: field.value() for stat, field in self._stats.items() if field.value()},
            god=self._god.value,
            hq=self._hq.isChecked(),
        )
        keys = [key for key, tick in self._ticks.items() if tick.isChecked()]
        return DescribeFormation(
            self._unit.id,
            formation,
            self._points.value() or None,
            self._size.value() or None,
            tuple(filter(None, (*keys, self._observer.value))),
        )

    def _review(self, _changed: object = None) -> None:
        action = self._action()
        for key in self._ticks:
            self._offer(self._abilities[key], action)
        try:
            self._total.say(formation_details.total(action.described(self._campaign.position)))
            self._problem.say("")
        except Refusal as refusal:
            self._total.say("")
            self._problem.say(str(refusal))

    def _offer(self, ability: Ability, action: DescribeFormation) -> None:
        tick = self._ticks[ability.key]
        offer = formation_details.AbilityOffer.of(
            ability, action.formation, self._unit.slot, action.models or 1
        )
        tick.setEnabled(tick.isChecked() or offer.allowed)
        explain(tick, offer.explanation)
        self._prices[ability.key].setText(offer.price)

    def _save(self) -> None:
        action, position = self._action(), self._campaign.position
        try:
            unchanged = action.described(position) == self._unit
        except Refusal as refusal:
            self._problem.say(str(refusal))
            return
        if unchanged or self._campaign.do(action):
            self._close()
