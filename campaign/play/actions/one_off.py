"""A battle outside any campaign. It is kept as a campaign of one tile, with nothing at stake."""

from campaign import limits, names
from campaign.battle import Briefing, Force, GameSystem, Mission, Total
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex, Tile
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import require_base_points
from campaign.rules import attacks, bonuses
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Header, Participant
from campaign.rules.ruleset import Ruleset
from campaign.value import Value

_FIELD = Tile(Hex(0, 1), name="The battlefield")


class OneOffSide(Value, frozen=True):
    race: str
    name: str = ""
    """The side's name. If it is empty, the name of the race is used."""
    power_stations: int = 0
    manufactorums: int = 0


class ArrangeOneOff(Action, frozen=True, tag="arrange-one-off"):
    """Set up a one-off battle. This is always the first entry of its file."""

    attacker: OneOffSide
    defender: OneOffSide
    base_points: int = 1000
    mission: Mission = Mission.ENGAGEMENT
    system: GameSystem = GameSystem.CLASSIC

    def empires(self) -> tuple[Empire, Empire]:
        rules, made = Ruleset.standard(), []
        for number, each in enumerate((self.attacker, self.defender), 1):
            name = names.checked(each.name or each.race or f"Side {number}", "A side's name")
            made.append(
                rules.new_empire(number, name, names.checked(each.race, "A race", required=False))[
                    0
                ]
            )
        first, second = made
        twins = names.fold(first.name) == names.fold(second.name)
        numbered = f"{second.name[: limits.NAME_LENGTH - 2]} 2"
        return first, second.but(name=numbered) if twins else second

    def preview(self) -> Briefing:
        """The briefing that the bonus calculator shows, with any dice still to be rolled."""
        rules, sides = Ruleset.standard(), (self.attacker, self.defender)
        require_base_points(self.base_points)
        if not all(
            0 <= n <= limits.TILES for s in sides for n in (s.power_stations, s.manufactorums)
        ):
            raise Invalid(f"A count of buildings is a number from 0 to {limits.TILES:,}.")
        bars = attacks.planetstrike_refusals(rules.settings) if self._planetstrike else ("", "")
        attacker, defender = (
            Force(
                empire.name,
                empire.race,
                Total(side.power_stations, rules.row(empire.race).power),
                Total(side.manufactorums, rules.row(empire.race).manufactorum),
                barred=barred,
            )
            for empire, side, barred in zip(self.empires(), sides, bars, strict=True)
        )
        briefing = Briefing(self.mission, self.system, self.base_points, attacker, defender)
        return bonuses.compare(briefing, rules)

    def run(self, position: Position, roller: Roller) -> Outcome:
        if position.header.name:
            raise Illegal("A one-off battle has a file of its own.")
        rules, empires = Ruleset.standard(), self.empires()
        briefing = rules.draw(bonuses.roll(self.preview(), rules, roller), roller, "stronghold")
        sides = [(Participant(empire.id),) for empire in empires]
        battle = Battle(1, 1, _FIELD.hex, sides[0], sides[1], briefing, self._planetstrike)
        name = f"{empires[0].name} against {empires[1].name}"
        return Outcome(
            f"A one-off battle: {name}",
            [
                events.CampaignFounded(Header(name, rules, one_off=True)),
                *map(events.EmpireSet, empires),
                events.TilesSet((_FIELD,)),
                events.AttackDeclared(battle),
            ],
        )

    @property
    def _planetstrike(self) -> bool:
        return self.mission in (Mission.PLANETFALL, Mission.STRONGHOLD)
