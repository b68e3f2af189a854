"""A four-empire Varcan campaign, and the clicks that play a turn of it in the window."""

from campaign.rules import attacks, counters, expansion
from ui.views.table_results import Events

LANDS = {
    "Red": "A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3",
    "Blue": "D1 D2 E1 E2 F1 F2",
    "Green": "A6 A7 B6 B7 C7",
    "Gold": "E6 E7 F6 F7",
}
BUILDINGS = {"A1": "bastion", "E1": "manufactorum", "F1": "power station", "B7": "manufactorum"}


def write_map(path):
    owners = {tile: empire for empire, tiles in LANDS.items() for tile in tiles.split()}
    tiles = (f"{column}{row}" for column in "ABCDEF" for row in range(1, 8))
    rows = (f"{tile},{owners.get(tile, '')},{BUILDINGS.get(tile, '')}" for tile in tiles)
    path.write_text("\n".join(("tile,owner,building", *rows)), encoding="utf-8")
    return path


def settle_events(o):
    """Roll all that is owed, and take the first option of each choice."""
    while (events := Events.of(o.position)).due or events.to_choose:
        if events.due:
            o.click("Roll them all")
            continue
        shown = events.to_choose[0]
        whose = f"{shown.name} for {shown.empire.name}"
        if option := next(iter(shown.choice.options.values()), None):
            o.pick(f"Choice for {whose}", option)
        o.click(f"Choose for {whose}" if option else f"Leave {whose} to chance")
    o.click("Done")


def move_armies(o, marching):
    """The empires that are `marching` make for land that is not theirs. The rest stay put."""
    position = o.position
    o.click("Move the armies")
    while waiting := counters.still_to_move(position):
        empire = waiting[0]
        if position.name_of(empire) not in marching:
            o.click("Finish moving")
            continue
        army = counters.free_to_move(position, empire)[0]
        o.click(counters.name(position, army))
        o.click("Roll the move")
        taken = counters.occupied(position, empire)
        goal = min(
            o.canvas.marks.targets,
            key=lambda at: (at in taken, position.planet[at].owner == empire, at),
        )
        o.click_tile(str(goal))
        o.click(f"Stay on {goal}" if goal == army.tile else f"March to {goal}")


def choose_empire(o, name):
    o.click("Map")
    if o.canvas.marks.empire != empire_id(o, name):
        o.click_row("Standings", name)


def empire_id(o, name):
    return next(each.id for each in o.position.empires.values() if each.name == name)


def fight_and_claim(o, name):
    """The empire wins a battle wherever it can attack, and claims wherever it can."""
    position, empire = o.position, empire_id(o, name)
    while attack := next(iter(attacks.targets(position, empire)), None):
        choose_empire(o, name)
        o.click_tile(str(attack.tile))
        o.click("Declare attack")
        o.click("Enter result")
        o.click(f"{name} won")
        o.roll("Record result", [6, 6])
        for due in Events.after(position, position.battles_of(empire)[-1].id).due:
            o.click(f"Roll {due.title} for {due.empire.name}")
    for place in expansion.claimable(position, empire):
        choose_empire(o, name)
        o.click_tile(str(place))
        o.click(f"Claim {place}")


def end_turn(o):
    turn = o.position.turn
    o.click("End turn")
    if o.position.turn == turn:
        o.click(f"End turn {turn}")
