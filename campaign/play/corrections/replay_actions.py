"""Running an old entry again, on a past that has been corrected."""

from collections.abc import Sequence

import msgspec

from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import actions, events
from campaign.play.actions import Action, Outcome
from campaign.play.corrections import rebase_events
from campaign.play.state import State
from campaign.play.timeline import AppliedEntry, Entry
from campaign.rules import attacks, sealed_orders, victory
from campaign.rules.records import Battle

BUILDS_ON_NOTHING = "It builds on something that would not have happened."

_UNREADABLE = (
    "This version of Hexfront cannot read what the entry asked for, so it cannot check that the "
    "entry still holds. If it is kept, it stands as it happened."
)
_ACTIONS = {kind.__struct_config__.tag: kind for kind in Action.__subclasses__()}


class _Tag(msgspec.Struct):
    action: str


def action_to_rerun(entry: Entry) -> Action | None:
    """The action that made an entry, or None if it is of a kind that is never run again.

    An intent that cannot be read is refused, so that its entry is never passed unchecked.
    """
    try:
        kind = _kind_of(entry)
        return msgspec.json.decode(entry.intent, type=kind) if kind.is_rerun else None
    except (KeyError, msgspec.DecodeError) as error:
        raise Illegal(_UNREADABLE) from error


def run(action: Action | None, step: AppliedEntry, state: State, roller: Roller) -> Outcome:
    """Run an entry on the corrected past, or raise a refusal that says why it does not hold."""
    entry, own = step.entry, rebase_events.own_events(step.entry)
    match action, own:
        case actions.DeclareAttack() | actions.RevealOrder(), (
            events.AttackDeclared(battle=issued),
            *_,
        ):
            _require_same_attack(state, issued)  # Its briefing has been issued, and stays.
        case actions.EndTurn() as ending, _:
            return _updated_end_turn(ending, entry, state).run(state, roller)
        case Action() as other, _:
            return other.run(state, roller)
        case None, (events.GameMoved() | events.MoveTakenBack(),):
            state.require_running()
    happened = rebase_events.rebased(step, state)
    if not rebase_events.fits(happened, step, state):
        raise Illegal(BUILDS_ON_NOTHING)
    return Outcome(entry.title, happened)


def with_scores_of_game(
    action: Action | None, happened: Sequence[events.AnyEvent], as_entered: Entry
) -> tuple[events.AnyEvent, ...]:
    """Give a guided game its scores and objectives back, if only its losses were corrected."""
    games = [e.report for e in as_entered.events if isinstance(e, events.BattleFought)]
    match action, games:
        case actions.RecordResult(scores=None, winner=winner), [game] if (
            game.winner is winner and _kind_of(as_entered) is actions.FinishGame
        ):
            return tuple(
                each.but(
                    report=game.but(attacker=each.report.attacker, defender=each.report.defender)
                )
                if isinstance(each, events.BattleFought)
                else each
                for each in happened
            )
    return tuple(happened)


def _kind_of(entry: Entry) -> type[Action]:
    return _ACTIONS[msgspec.json.decode(entry.intent, type=_Tag).action]


def _updated_end_turn(ending: actions.EndTurn, entry: Entry, state: State) -> actions.EndTurn:
    """The end of a turn, with its list of open battles brought up to date.

    A battle whose result was dropped is carried over, unless the campaign ends with this turn.
    """
    state.require_running()
    if entry.turn != state.turn:
        raise Illegal(f"Turn {entry.turn} would not have begun.")
    still_open = [battle.id for battle in state.open_battles()]
    if victory.victors(state):
        carry = tuple(number for number in still_open if number in ending.carry)
    else:
        carry = tuple(number for number in still_open if number not in ending.void)
    void = tuple(number for number in still_open if number not in carry)
    return ending.but(carry=carry, void=void, drop_orders=bool(sealed_orders.waiting(state)))


def _require_same_attack(state: State, issued: Battle) -> None:
    attack = attacks.legal_attack(
        state, issued.attacker, issued.tile, planetstrike=issued.planetstrike
    )
    if attack.defender != issued.defender:
        holder = "nobody" if attack.defender is None else state.name_of(attack.defender)
        raise Illegal(f"{issued.tile} would have belonged to {holder}.")
    was_near = issued.capture is not None and not issued.capture.long_range
    if was_near and not state.settings.marching and attack.capture and attack.capture.long_range:
        name = state.name_of(issued.attacker)
        raise Illegal(
            f"It was made from a tile beside {issued.tile} that {name} would not have owned."
        )
