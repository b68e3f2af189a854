"""Random moves for random play. To cover a new action, add a line to `proposals`."""

from datetime import date

from campaign.armies.formation import Faction, Formation, FormationKind
from campaign.battle import GameSystem, Side
from campaign.planet import Layout, Terrain, Tile
from campaign.planet.backdrop import Backdrop, Placement
from campaign.play import actions
from campaign.play.corrections.correction import Correction
from campaign.rules import event_choices, event_rolls
from campaign.rules.records import PlayerReport
from campaign.rules.story import Picture, Topic, digest_of
from tests.campaign.battle.epic_40000 import steps as epic
from tests.campaign.battle.epic_40000.air_steps import air_steps
from tests.campaign.battle.space_marine import steps as space_marine
from tests.campaign.battle.steps import any_steps
from tests.event_games import EVENTS, VARCAN
from tests.positions import BUILDINGS, RED, SITES, at, founding, tiles, units

MAP = """
    A1 red hive;    B1 red shield;   C1;              D1 blue bastion spaceport
    A2 red power;   B2 hive;         C2 blue shield;  D2 blue manufactorum
    A3;             B3 green power;  C3 water;        D3 blue
    A4 green hive;  B4 green;        C4 bastion;      D4
"""
PLACES = [*(tile.hex for tile in tiles(MAP)), at("E1")]
SKILLS = [None, None, "Fleet", "rage", "No such rule"]
CHORES = (
    actions.ListArmy,
    actions.EditVeteran,
    actions.AddUnit,
    actions.EditUnit,
    actions.MoveUnit,
    actions.DescribeFormation,
    actions.AwardHonour,
    actions.RemoveHonour,
    actions.ChooseHonourList,
    actions.WriteUpgrade,
    actions.RetireUnit,
    actions.RenameArmy,
    actions.EditTiles,
    actions.ChangeSettings,
    actions.ChangeRules,
    actions.SetLayout,
    actions.SetBackdrop,
    actions.PlaceBackdrop,
    actions.EndTurn,
    actions.ChooseMissions,
    actions.ChooseSystem,
    actions.FieldArmy,
    actions.WriteBattleNote,
    actions.WritePassage,
    actions.AddPhotos,
    actions.CaptionPhoto,
    actions.RemovePhoto,
    actions.SaveTitanTemplate,
    actions.Join,
    actions.EditEmpire,
    actions.MarkAway,
    actions.Withdraw,
    actions.SetDeadline,
    actions.SetAttendance,
    actions.StartEvening,
    actions.SetBattlePoints,
    actions.UseOwnMission,
    actions.EndCampaign,
    actions.PickEvent,
    actions.EndEvent,
)


def proposals(position, rng):
    """An action of every kind, with arguments that are often legal and sometimes nonsense."""

    def one(options):
        options = list(options)
        return rng.choice(options) if options and rng.random() < 0.95 else 99

    def some(options):
        return tuple(option for option in options if rng.random() < 0.4)

    def maybe(options):
        return rng.choice([None, None, None, one(options)])

    empire, place, flag = one(position.empires), rng.choice(PLACES), rng.random() < 0.3
    fighting = [battle.id for battle in position.open_battles()]
    recent = one(list(position.battles)[-3:])
    repulsed = [b for b in position.battles.values() if b.winner is Side.DEFENDER][-1:]
    exposed = [place for b in repulsed for place in sorted(position.planet.territory(b.attacker))]
    unskilled = [training.id for training in position.trainings_without_skill()]
    armies = position.armies
    unit_ids = [unit.id for army in armies.values() for unit in army.units]
    engines = [u.id for army in armies.values() for u in army.units if u.name == "Gargant"]
    honoured = [u.id for army in armies.values() for u in army.units if u.honours]
    listed = units("Boyz", *some(["Boyz", "Nobz", "<b>Grots</b>"]))
    void, winner, skill = some(fighting), rng.choice([None, *Side]), rng.choice(SKILLS)
    building = rng.choice(BUILDINGS)
    terrain = Terrain.WATER if flag else Terrain.ICE
    tile = Tile(place, terrain, rng.choice([None, *SITES]), None, maybe(position.empires))
    placement = Placement(0, 1, rng.randrange(4), 0.5)
    changed = position.settings.but(
        long_range=not flag,
        shields_add_up=flag,
        attacks_per_turn=rng.randrange(5),
        last_turn=position.turn + rng.randrange(5),
    )
    someone = position.empires.get(empire) or position.empires[RED]
    newcomer = someone.but(name=rng.choice(["Gold", "Grey", "red"]), withdrawn=False)
    side, dice = rng.choice(list(Side)), rng.choice([None, None, (6, 5)])
    jpeg = str(place).encode()
    rolled = [c.id for c in position.counters.values() if c.last_march and c.last_march.unused_roll]
    counter, destination = one(rolled or position.counters), rng.choice(PLACES)
    reports = tuple(
        actions.ReportedResult(actions.RecordResult(number, rng.choice([None, *Side])), dice)
        for number in fighting[:3]
    )
    return [
        founding(MAP),
        actions.DeclareAttack(empire, place, flag, maybe(armies)),
        actions.DeclareAttack(empire, rng.choice(PLACES)),
        actions.RecordResult(one(fighting), winner, take_anyway=flag or None),
        actions.RecordResult(recent, winner, some(unit_ids[:2]), some(list(armies)[:2])),
        actions.RecordResults(reports),
        actions.SubmitReport(one(fighting), PlayerReport(empire, winner, dice=dice)),
        actions.DismissReports(one(fighting)),
        actions.VoidBattle(recent),
        actions.SetAlly(one(fighting), empire, winner),
        actions.TakeBye(empire),
        actions.DiceOff(one(fighting)),
        actions.Award(one(fighting), side, flag or None),
        actions.Join(newcomer, (place,) if flag else ()),
        actions.EditEmpire(someone.but(team=rng.choice(["", "Order", "order"]))),
        actions.MarkAway(empire, rng.random() < 0.6, "" if flag else "Sam"),
        actions.Withdraw(empire, maybe(position.empires)),
        actions.SetDeadline(None if flag else date(2030, 1, rng.randint(1, 3))),
        actions.SetAttendance((empire,), not flag),
        actions.StartEvening(),
        actions.SetBattlePoints(recent, rng.choice((0, 1000, 2000))),
        actions.UseOwnMission(recent, not flag),
        actions.EndCampaign(),
        actions.PlayOn(rng.randrange(4)),
        actions.ArrangeOneOff(actions.OneOffSide("Orks"), actions.OneOffSide("Tau")),
        actions.ChooseMissions(recent, rng.choice([None, "Leave Them Ashes", "No such mission"])),
        actions.ChooseSystem(recent, rng.choice(list(GameSystem))),
        actions.FieldArmy(recent, one(armies)),
        actions.TakeStep(one(fighting), rng.choice(any_steps(rng, unit_ids))),
        actions.TakeStep(one(fighting), rng.choice(space_marine.any_steps(rng, unit_ids))),
        actions.TakeStep(one(fighting), rng.choice(epic.any_steps(rng, unit_ids))),
        actions.SaveTitanTemplate(
            position.rules.battles.space_marine.templates[0].but(name="B"), flag
        ),
        actions.StepBack(one(fighting)),
        actions.FinishGame(recent, flag or None),
        actions.WriteBattleNote(recent, "<i>Waaagh</i>" if flag else ""),
        actions.WritePassage(Topic(turn=position.turn), "" if flag else f"*{place}* burns"),
        actions.WritePassage(Topic(battle=recent, author=empire), "" if flag else f"At {place}"),
        actions.AddPhotos(recent, (Picture(digest_of(jpeg), 4, 3),), (jpeg,)),
        actions.CaptionPhoto(max(position.photos, default=99), str(place)),
        actions.RemovePhoto(min(position.photos, default=99)),
        actions.CounterAttackTile(one(b.id for b in repulsed), rng.choice([place, *exposed])),
        *table_proposals(position, rng),
        actions.RollMove(counter),
        actions.MoveArmy(counter, destination, flag),
        actions.PlaceArmy(counter, place),
        actions.FinishMoving(empire),
        actions.EndMovement(),
        actions.RollSealedMove(counter),
        actions.SealMove(counter, destination, flag),
        actions.SealAttack(empire, place, flag),
        actions.TakeBackOrder(empire, one(position.sealed_orders)),
        actions.RevealOrder(one(position.sealed_orders)),
        actions.HandBackOrder(one(position.sealed_orders)),
        actions.Claim(empire, place),
        actions.Build(empire, place, building),
        actions.ListArmy(empire, listed, "Reserve" if flag else ""),
        actions.NameSurvivors(recent, empire, listed),
        actions.EditVeteran(one(armies), one(unit_ids), some(["Fleet", "Stealth"])),
        actions.AddUnit(one(armies), listed[-1]),
        actions.EditUnit(one(unit_ids), listed[-1], flag),
        actions.DescribeFormation(
            one(unit_ids), Formation(rng.choice([FormationKind.TITAN, FormationKind.BIKES]))
        ),
        actions.AwardHonour(one(engines), rng.choice(["Lucky", "Fast"])),
        actions.RemoveHonour(one(honoured), "lucky"),
        actions.ChooseHonourList(one(unit_ids), rng.choice(list(Faction))),
        actions.WriteUpgrade(rng.choice(["Jammy", "Lucky"]), Faction.ORK, "lucky"),
        actions.MoveUnit(one(unit_ids), one(armies)),
        actions.RetireUnit(one(unit_ids), flag),
        actions.RenameArmy(one(armies), rng.choice(["Reserve", "Vanguard"])),
        actions.Train(empire, choose_later=True),
        actions.Train(empire, maybe(armies), skill=skill),
        actions.ChooseSkill(one(unskilled or position.trainings), skill),
        actions.EditTiles((tile,), (rng.choice(PLACES),) if flag else (), void_battles=bool(void)),
        actions.ChangeSettings(changed),
        actions.ChangeRules(position.rules.but(settings=changed)),
        actions.SetLayout(rng.choice(list(Layout))),
        actions.SetBackdrop(None if flag else Backdrop(b"picture", placement)),
        actions.PlaceBackdrop(placement),
        actions.EndTurn(tuple(n for n in fighting if n not in void and not flag), void),
    ]


def table_proposals(position, rng):
    """A campaign starts with no tables, so the first of these brings some in."""
    due = rng.choice(event_rolls.due(position) or [("Omens", 99)])
    waiting = rng.choice(event_choices.pending(position) or [None])
    question = waiting and event_choices.next_question(position, waiting)
    result, row = waiting.id if waiting else 99, rng.choice(VARCAN.tables[EVENTS].rows)
    return [
        actions.ChangeRules(
            position.rules.but(tables={} if position.rules.tables else VARCAN.tables)
        ),
        actions.RollOnTable(*due),
        actions.PickEvent(EVENTS, row.name, rng.choice([None, *position.empires])),
        actions.RollFurther(result),
        actions.ChooseForEvent(result, rng.choice([None, *(question.options if question else ())])),
        actions.EndEvent(rng.choice([99, *position.table_results])),
    ]


def choose(position, rng):
    """Mostly a legal move, since few of those proposed are; and seldom an organiser's chore."""
    offered = proposals(position, rng)
    if rng.random() < 0.6:
        offered += proposals(position, rng)
        moves = [action for action in offered if not isinstance(action, CHORES)]
        offered = [action for action in moves if not action.refusal(position)] or offered
    return rng.choice(offered)


def steps_for(system, rng, unit_ids):
    """A run of steps in one game system, as most of them need others to have gone before."""
    if system is GameSystem.SPACE_MARINE:
        return space_marine.any_steps(rng, unit_ids)
    if system is GameSystem.EPIC:
        return rng.choice([epic.any_steps, air_steps])(rng, unit_ids)
    return any_steps(rng, unit_ids)


def correction(position, rng):
    """Another result for a battle that mostly has one, with or without an answer to conflicts."""
    settled = [battle.id for battle in position.battles.values() if battle.report]
    number = rng.choice([*settled, position.battles.next_id - 1])
    answer = rng.choice([None, True, False])
    return Correction(number, rng.choice([None, *Side]), keep_the_rest=answer)
