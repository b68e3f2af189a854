"""The flags of the correct command that name a report's right dice, losses, armies and scores."""

import re
from typing import NamedTuple

from campaign.battle import Side
from campaign.dice import parse_faces
from campaign.errors import Illegal, Invalid
from campaign.exchange import unit_names
from campaign.play.actions import RecordResult
from campaign.play.corrections import correction, entered_results
from campaign.play.corrections.correction import Correction
from campaign.play.timeline import Timeline
from campaign.rules import fielded_armies
from campaign.rules.position import Position
from ui.cli import lookup

_SCORES = re.compile(r"\s*([0-9]{1,9})\s*[\s,:-]\s*([0-9]{1,9})\s*")


class ReportParts(NamedTuple):
    dice: str | None
    destroyed: list[str] | None
    none_destroyed: bool
    armies: list[str] | None
    scores: str | None

    @property
    def given(self) -> bool:
        return self.dice is not None or self._name_result

    @property
    def _name_result(self) -> bool:
        return bool(self.destroyed or self.none_destroyed or self.armies) or self.scores is not None

    def added_to(self, wanted: Correction, timeline: Timeline) -> tuple[Correction, list[str]]:
        """The correction with these parts, and notices of how doubtful names were taken."""
        battle, notices = timeline.state.battle(wanted.battle), list[str]()
        if reason := correction.why_refused(battle, wanted.winner, losses=self._name_result):
            raise Illegal(reason)
        if not self.given:
            return wanted, notices
        before = entered_results.position_before(timeline, battle.id)
        if self._name_result:
            standing = entered_results.result_with(timeline, battle.id, wanted.winner)
            result, notices = self._result(standing, before)
            wanted = wanted.but(result=result)
        if self.dice is not None:
            if not (throws := correction.throws(timeline, wanted, before)):
                raise Invalid(f"That result of battle {battle.id} has no dice to replace.")
            wanted = wanted.but(rolls=correction.typed_rolls(throws, parse_faces(self.dice)))
        return wanted, notices

    def _result(self, result: RecordResult, before: Position) -> tuple[RecordResult, list[str]]:
        if self.destroyed and self.none_destroyed:
            raise Invalid("Give either --destroyed or --none-destroyed, but not both.")
        armies = lookup.armies_in(before, before.battle(result.battle), self.armies or ())
        for army in armies.ids:
            result = entered_results.with_army(result, before, army)
        fielded = fielded_armies.briefing(before, result.lineup(before))
        units = unit_names.units_in(fielded, self.destroyed or (), "give --army")
        if self.destroyed:
            result = result.but(destroyed=tuple(sorted(units.ids)))
        if self.none_destroyed:
            everyone = {unit.id for side in Side for unit in fielded.force(side).units}
            result = entered_results.without_losses(result, everyone)
        if self.scores is not None:
            if not (typed := _SCORES.fullmatch(self.scores)):
                raise Invalid("Give the attacker's score and then the defender's, such as 85,60.")
            result = result.but(scores=(int(typed[1]), int(typed[2])))
        return result, [*armies.notices, *units.notices]
