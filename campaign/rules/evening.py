"""What a campaign remembers of the present club night."""

from campaign.value import Value


class Evening(Value, frozen=True):
    turn: int = 0
    """The turn in which it began. Ending that turn ends the evening."""
    here: tuple[int, ...] = ()
    """The empires whose players have turned up."""
    first_battle: int = 1
    """The number of the first battle that could be declared during it."""
