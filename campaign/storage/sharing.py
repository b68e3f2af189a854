"""Every report lists both armies in full. Read back, those copies would be most of the memory."""

from campaign.armies import Unit
from campaign.battle import Side
from campaign.play.events import AnyEvent, BattleFought
from campaign.play.timeline import Entry


class Sharing:
    """Gives back equal entries, in which a unit that has not changed is one object throughout."""

    def __init__(self) -> None:
        self._latest: dict[int, Unit] = {}

    def entry(self, entry: Entry) -> Entry:
        intent = entry.intent.copy()  # As decoded, it keeps the entry's whole body in memory.
        return entry.but(intent=intent, events=tuple(map(self._event, entry.events)))

    def _event(self, event: AnyEvent) -> AnyEvent:
        if not isinstance(event, BattleFought):
            return event
        report = event.report
        for side in Side:
            losses = report.losses(side)
            fielded = tuple(map(self._unit, losses.fielded))
            report = report.with_losses(side, losses.but(fielded=fielded))
        return event.but(report=report)

    def _unit(self, unit: Unit) -> Unit:
        if self._latest.get(unit.id) != unit:
            self._latest[unit.id] = unit
        return self._latest[unit.id]
