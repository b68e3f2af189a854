"""A sign-up sheet, as it is pasted from a chat, an email or a spreadsheet."""

import csv
import re
from collections.abc import Sequence

from campaign import limits, names
from campaign.errors import Invalid
from campaign.rules.ruleset import Ruleset
from campaign.value import Value

_MARKER = re.compile(r"^(?:[•◦▪●·‣]\s*|[-–—*+>]\s+|\(?#?\d{1,3}(?:[.):](?!\d)\s*|\s+[-–—]\s+))")
_DIVIDER = re.compile(r"\s+[-–—=]+\s*|[-–—]\s+|[–—]|:\s")
_BRACKETED = re.compile(r"(.+?)\s*[(\[]([^()\[\]]+)[)\]]")
_WORDLESS = re.compile(r"[-–—=_|:+*,;\s]*")
_CODE_FENCE = re.compile(r"```(?:[a-z]+\r?\n)?")
_QUOTED = r'"(?:[^"]|""){0,2000}+"'
_QUOTED_CELL = re.compile(rf"(?<=[\t,;]){_QUOTED}(?=[\t,;\r]|$)|^{_QUOTED}(?=[\t,;])", re.MULTILINE)
_HEADINGS = {
    "name": {"name", "names", "player", "players", "player name", "your name", "full name"},
    "empire": {"empire", "empire name", "army name", "warband", "team", "team name"},
    "race": {"race", "faction", "army", "species", "codex"},
}
_LONGEST_LINE = 10 * limits.NAME_LENGTH
_MOST_LINES = 10 * limits.EMPIRES


class Player(Value, frozen=True):
    name: str = ""
    empire: str = ""
    race: str = ""
    """As it was typed."""

    @property
    def title(self) -> str:
        """What their empire is called: their own name serves, if it has none."""
        return names.tidy(self.empire) or names.tidy(self.name)


def parse_player_list(text: str, rules: Ruleset) -> list[Player]:
    """A player for each line.

    >>> parse_player_list("1. Asha (Orks)", Ruleset.standard())
    [Player(name='Asha', empire='', race='Orks')]
    """
    lines = _lines(text)
    for index, line in enumerate(lines):
        columns = _columns(_cells(line))
        # Under a title, a lone word such as Team is more likely a name than a heading.
        if len(columns) > (1 if index else 0):
            separator = next((each for each in "\t|;," if each in line), "")
            players = [_by_heading(_cells(row, separator), columns) for row in lines[index + 1 :]]
            break
    else:
        players = [_without_headings(_cells(line), rules) for line in lines]
    players = [player for player in players if player.title]
    if len(players) > limits.EMPIRES:
        raise _too_many(len(players))
    return players


def flaws(players: Sequence[Player]) -> dict[int, str]:
    """Why some players cannot found an empire, by their place in the list."""
    found: dict[int, str] = {}
    taken: set[str] = set()
    for index, player in enumerate(players):
        try:
            names.checked(player.name, "The player's name", required=False)
            names.checked(player.empire, "The empire's name", required=False)
            names.checked(player.race, "The race", required=False)
        except Invalid as refusal:
            found[index] = str(refusal)
        if player.title and names.fold(player.title) in taken:
            found.setdefault(index, f"Two empires are called {player.title}: rename one of them.")
        elif names.tidy(player.race) and not player.title:
            found.setdefault(index, "Give this player a name, or remove them.")
        taken.add(names.fold(player.title))
    return found


def _too_many(number: int) -> Invalid:
    return Invalid(f"The list has {number:,} players; the limit is {limits.EMPIRES}.")


def _lines(text: str) -> list[str]:
    """A line for each row, even where a spreadsheet's cell has several."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), _CODE_FENCE.sub("", text))
    lines = [line for line in text.splitlines() if not _WORDLESS.fullmatch(line)]
    if len(lines) > _MOST_LINES:
        raise _too_many(len(lines))
    if any(len(line) > _LONGEST_LINE for line in lines):
        raise Invalid(f"A line has over {_LONGEST_LINE:,} characters. Put one player on each line.")
    if len(lines) > 1 and lines[0].rstrip().endswith(":"):
        del lines[0]  # A title, such as "Signed up so far:".
    return lines


def _cells(line: str, separator: str = "") -> list[str]:
    """`separator` is that of the headings, if there are any."""
    if separator in (",", ";") and separator in line:
        cells = _delimited(_MARKER.sub("", names.tidy(line)), separator)
    elif "\t" in line:
        cells = [_unquoted(cell) for cell in line.split("\t")]
        cells[0] = _MARKER.sub("", cells[0].strip())
    else:
        line = _MARKER.sub("", names.tidy(line))
        if "|" in line:
            cells = line.strip("|").split("|")
        elif _BRACKETED.fullmatch(line) and "," not in line.partition("(")[0]:
            cells = _DIVIDER.split(line)
        else:
            parts = _delimited(line, ";" if ";" in line else ",")
            # In "Asha - Red Tide - Orks, paid, late" the commas only add remarks.
            is_delimited = len(parts) > 2 and len(_DIVIDER.split(parts[0])) < 3
            cells = parts if is_delimited else [c for p in parts for c in _DIVIDER.split(p)]
    return ["" if _WORDLESS.fullmatch(cell) else names.tidy(cell) for cell in cells]


def _delimited(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, cell) else cell


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Where each field is, if these cells are headings."""
    folded = [names.fold(cell).strip("*:? ") for cell in cells]
    columns = {
        field: index
        for field, headings in _HEADINGS.items()
        for index, cell in reversed(list(enumerate(folded)))
        if cell in headings
    }
    return columns if columns.keys() - {"race"} else {}


def _by_heading(cells: Sequence[str], columns: dict[str, int]) -> Player:
    return Player(**{field: cells[at] for field, at in columns.items() if at < len(cells)})


def _without_headings(cells: Sequence[str], rules: Ruleset) -> Player:
    """The name comes first, then the empire and the race, unless only the first is a known race."""
    while cells and (not cells[0] or (len(cells) > 1 and cells[0].isdecimal())):
        cells = cells[1:]
    if 0 < len(cells) < 3 and (bracketed := _BRACKETED.fullmatch(cells[-1])):
        cells = [*cells[:-1], *map(names.tidy, (bracketed[1], *bracketed[2].split(",")))]
    match cells:
        case [name]:
            return Player(name)
        case [name, race]:
            if rules.race_for(name) and race and not rules.race_for(race):
                name, race = race, name
            return Player(name, race=race)
        case [name, empire, race, *_]:
            if rules.race_for(empire) and not rules.race_for(race):
                empire, race = race, empire
            return Player(name, empire, race)
    return Player()
