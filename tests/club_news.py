"""A turn on Veridian with something of everything to publish."""

from datetime import date

from campaign.battle import Side
from campaign.demo import turns
from campaign.demo.turns import DYNASTY, GORKAZ, PACT, SONS, UNBOUND, VEIL
from campaign.dice import Roller
from campaign.planet import Hex
from campaign.play import actions

STORY = "The bunker held until the last turn, when one sergeant walked in through the back door."


def eventful():
    """The demo's turn 4, played on: C6 falls, battle 9 is forfeited and battle 10 is open."""
    timeline = turns.play()
    timeline.play(actions.RecordResult(8, Side.ATTACKER, scores=(12, 7)), _sixes(timeline, 8))
    timeline.play(actions.WriteBattleNote(8, STORY))
    timeline.play(actions.DeclareAttack(DYNASTY, Hex.parse("I6")))
    timeline.play(actions.Award(9, Side.DEFENDER))
    timeline.play(actions.DeclareAttack(VEIL, Hex.parse("D3")))
    for empire, player in ((PACT, "Ann"), (SONS, "Ben")):
        edit(timeline, empire, team="Loyalists", player=player)
    timeline.play(actions.MarkAway(UNBOUND))
    timeline.play(actions.MarkAway(GORKAZ, stand_in="Cal"))
    timeline.play(actions.SetDeadline(date(2027, 1, 7)))
    return timeline


def edit(timeline, empire, **changes):
    timeline.play(actions.EditEmpire(timeline.state.empires[empire].but(**changes)))


def _sixes(timeline, battle):
    return Roller([6, 6] if timeline.state.battles[battle].capture else [])
