"""The event that records a random event or a spoil."""

from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.table_result import TableResult


class TableResultSet(Event, frozen=True, tag="table-result-set"):
    result: TableResult

    def apply(self, state: State) -> None:
        state.put(self.result)
