"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign.dice import parse_faces
from campaign.exchange import encodings

# Paths are checked by their readers, so that a bad one is a refusal and not wrong usage.
File = Annotated[Path, Argument(metavar="FILE", readable=False, help="The campaign file.")]
BattleNumber = Annotated[int, Argument(metavar="BATTLE", help="The number on its briefing.")]
Attacker = Annotated[str, Option("--attacker", metavar="EMPIRE", help="The attacking empire.")]
EmpireName = Annotated[str, Option("--empire", metavar="EMPIRE", help="The empire's name.")]
TileReference = Annotated[str, Option("--tile", metavar="TILE", help="A reference, such as C4.")]
ArmyName = Annotated[
    str | None, Option("--army", metavar="NAME", help="Which army, if the empire has several.")
]
TypedDice = Annotated[
    str | None,
    Option(
        "--dice",
        metavar="FACES",
        help="The dice that were really rolled, such as 3,4. Without this, Hexfront rolls.",
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON value.")]
Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="ENCODING",
        callback=lambda name: None if name is None else encodings.checked(name),
        help="The encoding of the imported text, such as cp1250. Without this, Hexfront guesses.",
    ),
]


def faces(dice: str | None) -> list[int] | None:
    return None if dice is None else parse_faces(dice)


def encoding_notices(source: str, guessed: str | None) -> list[str]:
    """The notice that names the encoding guessed for `source`, if one had to be guessed."""
    if guessed is None:
        return []
    advice = f"If any letters look wrong, use --encoding to name another in place of {guessed}."
    return [f"{encodings.guess_notice(source, guessed)} {advice}"]
