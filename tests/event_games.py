"""Small campaigns with tables of events and spoils."""

from campaign.exchange import shipped_packs
from campaign.exchange.rules_file import parse_pack
from campaign.play import actions
from campaign.rules import event_choices, events_in_force
from tests.marching import MarchingGame
from tests.positions import RED, Game, at

VARCAN = shipped_packs.find("varcan").rules
EVENTS, WINNER, LOSER = VARCAN.tables


class _Tables:
    def with_varcan_tables(self, *names):
        tables = {name: VARCAN.tables[name] for name in names or VARCAN.tables}
        self.do(actions.ChangeRules(self.position.rules.but(tables=tables)))
        return self

    def pick(self, row, empire=RED):
        """Give an empire a row that is written as a pack writes one."""
        name = f"Omen {len(self.position.rules.tables) + 1}"
        text = f'[tables."{name}"]\nwhen = "by hand"\n[tables."{name}".rows.Omen]\n{row}'
        self.do(actions.ChangeRules(parse_pack(text, "test", self.position.rules).rules))
        return self.made_by(self.do(actions.PickEvent(name, "Omen", empire)))

    def event(self, number, empire=RED):
        return self.made_by(self.do(actions.RollOnTable(EVENTS, empire), divmod(number, 10)))

    def spoil(self, table, empire, face, further=None):
        battle = self.position.battles_of(empire)[-1].id
        result = self.made_by(self.do(actions.RollOnTable(table, empire, battle), [face]))
        return self.further(result, further) if further else result

    def further(self, result, face):
        return self.made_by(self.do(actions.RollFurther(result.id), [face]))

    def choose(self, result, choice):
        choice = at(choice) if isinstance(choice, str) else choice
        return self.made_by(self.do(actions.ChooseForEvent(result.id, choice)))

    def options(self, result):
        return " ".join(map(str, event_choices.next_question(self.position, result).options))

    def made_by(self, entry):
        return self.position.table_results[entry.events[0].result.id]

    def in_force(self):
        return [each.row.name for each in events_in_force.in_force(self.position)]


class EventGame(_Tables, Game):
    pass


class MarchingEventGame(_Tables, MarchingGame):
    pass
