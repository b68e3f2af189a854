"""The vocabulary of effects that places, terrain and events share."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Final

from campaign import limits, names
from campaign.battle import Mission
from campaign.dice import Dice
from campaign.errors import Invalid
from campaign.value import Value

GRID: Final = "grid"
"""The amount that stands for the owner's own column of the building grid."""
MOST_EFFECTS: Final = 20


class EffectKind(StrEnum):
    POWER = "power"
    MANUFACTORUM = "manufactorum"
    SHIELD = "shield"
    TRAINING = "training"
    LAUNCH = "launch"
    NO_PLANETSTRIKE = "no_planetstrike"
    POINTS = "points"
    FIRST_TURN = "first_turn"
    DEPLOYMENT = "deployment"
    RESERVES = "reserves"
    VICTORY = "victory"
    FORTRESS = "fortress"
    MISSION = "mission"
    NOTE = "note"

    @property
    def keys(self) -> tuple[str, ...]:
        """The fields of an `Effect` that mean something for this kind."""
        return _KEYS.get(self, ())


class Reach(StrEnum):
    """The battles in which an effect applies."""

    TILE = "tile"
    NEAR = "near"
    ANYWHERE = "anywhere"

    @property
    def words(self) -> str:
        return {
            Reach.TILE: "in battles for its tile",
            Reach.NEAR: "in battles on or next to its tile",
            Reach.ANYWHERE: "in every battle",
        }[self]


BONUSES: Final = {
    EffectKind.POINTS: "points",
    EffectKind.FIRST_TURN: "to the roll for first turn",
    EffectKind.DEPLOYMENT: "to the roll for deployment",
    EffectKind.RESERVES: "to reserve rolls",
}
"""The effects that add to the field of `Bonuses` with the same name, and their words."""
BY_GRID: Final = (EffectKind.POWER, EffectKind.MANUFACTORUM, EffectKind.SHIELD)
"""The effects whose amount may be dice, or the owner's column of the grid."""
BOUNDS: Final = {
    EffectKind.POWER: (0, 100),
    EffectKind.MANUFACTORUM: (0, 100),
    EffectKind.SHIELD: (-100, 100),
    EffectKind.POINTS: (-10_000, 10_000),
    EffectKind.FIRST_TURN: (-5, 5),
    EffectKind.DEPLOYMENT: (-5, 5),
    EffectKind.RESERVES: (-5, 5),
    EffectKind.VICTORY: (0, 100),
}
"""The least and the most that each amount may come to."""

_KEYS: dict[EffectKind, tuple[str, ...]] = {
    **dict.fromkeys(BOUNDS, ("amount",)),
    **dict.fromkeys(BONUSES, ("amount", "reach")),
    EffectKind.SHIELD: ("amount", "nearby"),
    EffectKind.MISSION: ("mission", "planetstrike_only"),
    EffectKind.NOTE: ("text", "reach"),
}


class Effect(Value, frozen=True):
    """One thing that a place, a terrain or an event does. `EffectKind.keys` says what it uses."""

    effect: EffectKind
    amount: str = ""
    """A whole number. The effects in `BY_GRID` also take dice, or `GRID` if it is left out."""
    nearby: str = ""
    """A shield's amount on neighbouring tiles. Left out, it follows `amount`."""
    reach: Reach = Reach.ANYWHERE
    mission: Mission | None = None
    planetstrike_only: bool = False
    text: str = ""

    @property
    def number(self) -> int:
        """The amount of an effect that takes no dice."""
        return Dice.parse(self.amount).plus

    @property
    def uses_grid(self) -> bool:
        return self.amount in ("", GRID)

    def shield_strength(self, *, own_tile: bool) -> str:
        return (self.amount if own_tile else self.nearby or self.amount) or GRID

    @property
    def summary(self) -> str:
        """What it does, leaving out its reach.

        >>> Effect(EffectKind.FIRST_TURN, "-1", reach=Reach.TILE).summary
        '−1 to the roll for first turn'
        """
        if self.effect in BONUSES:
            return f"{_signed(self.amount)} {BONUSES[self.effect]}"
        match self.effect:
            case EffectKind.POWER | EffectKind.MANUFACTORUM:
                amount = "" if self.uses_grid else f" {self.amount}"
                return f"Adds{amount} to its owner's {self.effect} total"
            case EffectKind.SHIELD:
                own, near = (self.shield_strength(own_tile=each) for each in (True, False))
                if own == near == GRID:
                    return "Makes its own tile, and its owner's tiles around it, harder to capture"
                own, near = ("the grid's figure" if e == GRID else _signed(e) for e in (own, near))
                around = "" if near == "+0" else f", and {near} for its owner's tiles around it"
                return f"Capture rolls get {own} for its tile{around}"
            case EffectKind.VICTORY:
                return f"Its tile counts as {self.amount} more toward victory"
            case EffectKind.MISSION:
                battle = "A Planetstrike on" if self.planetstrike_only else "A battle for"
                return f"{battle} its tile is played as {self.mission and self.mission.label}"
        return _FIXED_WORDS.get(self.effect, self.text)

    @property
    def sentence(self) -> str:
        """
        >>> Effect(EffectKind.POINTS, "75", reach=Reach.NEAR).sentence
        '+75 points in battles on or next to its tile.'
        """
        if self.effect is EffectKind.NOTE:
            return f"A note {self.reach.words}: {self.text}"
        if self.effect in BONUSES:
            return f"{self.summary} {self.reach.words}."
        return f"{self.summary}{_WHAT_TOTALS_DO.get(self.effect, '')}."

    def tidied(self) -> "Effect":
        """A flawless effect with its amounts and its text as Hexfront writes them."""
        amount, nearby = _tidy_amount(self.amount), _tidy_amount(self.nearby)
        amount = "" if amount == GRID else amount
        nearby = "" if nearby == (amount or GRID) else nearby
        return self.but(amount=amount, nearby=nearby, text=names.tidy(self.text))

    def flaws(self) -> Iterator[tuple[str, str]]:
        """Each key that is wrong, with the cause.

        >>> list(Effect(EffectKind.POINTS, "D6").flaws())
        [('amount', 'This should be a whole number from -10,000 to 10,000.')]
        """
        kind, blank = self.effect, Effect(self.effect)
        for key in self.__struct_fields__:
            if key not in kind.keys and getattr(self, key) != getattr(blank, key):
                yield key, f'The effect "{kind}" takes no {key}.'
            elif key in kind.keys and (cause := self._flaw_in(key)):
                yield key, cause

    def _flaw_in(self, key: str) -> str | None:
        match key:
            case "amount" | "nearby":
                return _amount_flaw(self.effect, getattr(self, key))
            case "mission" if self.mission is None:
                return "It is missing."
            case "text" if not names.tidy(self.text):
                return "A note needs a sentence."
            case "text" if len(self.text) > limits.NOTE_LENGTH:
                return f"It has {len(self.text):,} characters; the limit is {limits.NOTE_LENGTH:,}."
        return None


_WHAT_TOTALS_DO = {
    EffectKind.POWER: ", which helps with first turn, deployment and reserves",
    EffectKind.MANUFACTORUM: ", which can raise the points limit",
}
_FIXED_WORDS = {
    EffectKind.TRAINING: "Trains a veteran after a battle, once a turn",
    EffectKind.LAUNCH: "Launches Planetstrikes",
    EffectKind.NO_PLANETSTRIKE: "Its tile cannot be the target of a Planetstrike",
    EffectKind.FORTRESS: "Its tile has a garrison, falls only to an assault, and breaks ties",
}


def _signed(amount: str) -> str:
    return amount.replace("-", "−") if amount.startswith("-") else f"+{amount}"


def _tidy_amount(amount: str) -> str:
    word = names.fold(amount)
    return word if word in ("", GRID) else str(Dice.parse(amount))


def _amount_flaw(kind: EffectKind, amount: str) -> str | None:
    least, most = BOUNDS[kind]
    wanted = f"This should be a whole number from {least:,} to {most:,}"
    wanted += f', dice such as D6+5, or "{GRID}".' if kind in BY_GRID else "."
    if kind in BY_GRID and names.fold(amount) in ("", GRID):
        return None
    try:
        dice = Dice.parse(amount)
    except Invalid:
        return wanted
    low, high = dice.extremes
    fits = least <= low and high <= most and (kind in BY_GRID or not dice.number)
    return None if fits else wanted
