"""The panel in which events and spoils are rolled, picked, chosen for and ended."""

from PySide6.QtWidgets import QWidget

from campaign.play.actions import PickEvent
from campaign.rules import absences
from campaign.rules.event_tables import When
from ui.views import event_tables, map_selection
from ui.views.map_selection import Selection
from ui.views.table_results import Events
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.event_cards import result_card, roll_card
from ui.widgets.layouts import card, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import hint


def panel(campaign: OpenCampaign, selection: Selection) -> QWidget:
    events = Events.of(campaign.position)
    lit = map_selection.result_on_the_map(campaign.position, selection)
    to_choose = [
        result_card(campaign, each, selection if lit and each.id == lit.id else None)
        for each in sorted(events.to_choose, key=lambda each: not (lit and each.id == lit.id))
    ]
    parts = {
        "To choose": to_choose,
        "To roll": [roll_card(campaign, due) for due in events.due],
        "In force": [result_card(campaign, each) for each in events.in_force],
        "This turn": [result_card(campaign, each) for each in events.over],
    }
    roll_all = Button("Roll them all", lambda: _roll_all(campaign), "primary", icon="dice")
    done = Button("Done", lambda: campaign.map_wanted.emit(Selection()))
    return side_panel(
        "Events and spoils",
        events.summary,
        *(section(title, *cards) for title, cards in parts.items() if cards),
        _picking(campaign),
        foot=row(grow(roll_all) if events.due else None, grow(done), gap=6),
        name=f"events {selection.result}",
    )


def _roll_all(campaign: OpenCampaign) -> None:
    for due in Events.of(campaign.position).due:
        if not campaign.do_quietly(due.action):
            return


def _picking(campaign: OpenCampaign) -> QWidget | None:
    position = campaign.position
    rows = {
        (name, each.name): each
        for when in (When.BY_HAND, When.TURN)
        for name, table in position.rules.tables.items()
        if table.when is when
        for each in table.rows
    }
    if not rows or position.header.victors:
        return None
    several = len({table for table, _ in rows}) > 1
    titles = {(table, name): f"{name} ({table})" if several else name for table, name in rows}
    meaning = hint(event_tables.meaning(next(iter(rows.values()))))
    event = fields.Picker(
        "Event to pick", titles, changed=lambda key: meaning.say(event_tables.meaning(rows[key]))
    )
    empires: dict[int | None, str] = {None: "Every empire"}
    empires.update((each.id, each.name) for each in absences.in_play(position))
    whom = fields.Picker("Who gets the event", empires)
    give = Button("Give the event", lambda: campaign.do(PickEvent(*event.value, whom.value)))
    return section("Pick an event by hand", card(event, meaning, row(grow(whom), give, gap=6)))
