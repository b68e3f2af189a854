"""Lines about the whole list: its points against its limit, and tallies of units or models."""

import re
from collections.abc import Sequence
from dataclasses import replace

from campaign import limits, names
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.costs import POINTS, whole_points
from campaign.exchange.rosters.text.counts import is_size
from campaign.exchange.sheets import quoted

_OPENING = 3
"""How many lines at the head of a list may hold its title."""
_USED = r"(?<![\w,.])(?P<used>[0-9]{1,3}[,.][0-9]{3}|[0-9]{1,6})"
_OF_LIMIT = re.compile(
    rf"[(\[]?{_USED}(?: ?{POINTS})?(?: ?/ ?| (?:out )?of )[0-9][0-9,.]{{0,4}}[05]0"
    rf"(?: ?{POINTS}(?: used)?[)\]]?|[)\]]|(?! ?\w))",
    re.IGNORECASE,
)
_WITH_TALLY = re.compile(
    rf"{_USED} ?{POINTS}(?=\W{{1,4}}[0-9]{{1,4}} {phrases.UNITS})", re.IGNORECASE
)
_TALLY = re.compile(rf"(?<![0-9])[0-9]{{1,4}} {phrases.UNITS}", re.IGNORECASE)
_UNIT_COST = re.compile(r"(?<![0-9,.])[1-4]?[0-9]{2}(?![0-9])")
"""A number under 500, which is more likely a unit's cost than an army's."""
_DECORATION = "#=+*_~-–—:·|,()[] "


def split_header(numbered: Sequence[tuple[int, str]]) -> tuple[Roster, list[tuple[int, str]]]:
    """The name and total that such a line gives, and the other lines.

    >>> header, lines = split_header([(1, "Da Mob 65/500 pts"), (2, "Warboss 65")])
    >>> header.name, header.stated, lines
    ('Da Mob', 65, [(2, 'Warboss 65')])
    """
    header, lines = Roster(), []
    numbered, notices = _without_model_tally(numbered)
    for place, (number, written) in enumerate(numbered):
        text = names.tidy(written)
        found = _OF_LIMIT.search(text) or _WITH_TALLY.search(text)
        if phrases.ALLOWANCE.match(text.lstrip(_DECORATION)):
            continue
        if not found:
            lines.append((number, written))
            continue
        label = _TALLY.sub("", text[: found.start()]).strip(_DECORATION)
        is_title = place < _OPENING and header.stated is None and not phrases.ROLE.fullmatch(label)
        if not label or phrases.TOTAL.fullmatch(label):
            header = Roster(header.name, stated=whole_points(found["used"]))
        elif is_title and found.re is _OF_LIMIT:
            header = Roster(label[: limits.NAME_LENGTH], stated=whole_points(found["used"]))
        else:
            lines.append((number, _OF_LIMIT.sub(r"(\g<used> pts)", written)))
    return replace(header, notices=notices), lines


def _without_model_tally(
    numbered: Sequence[tuple[int, str]],
) -> tuple[Sequence[tuple[int, str]], tuple[str, ...]]:
    """A lone line such as "43 models", above or below all the units, is about none of them."""
    places = [at for at, (_, written) in enumerate(numbered) if is_size(written.rstrip())]
    if len(places) != 1 or len(numbered) < 3:
        return numbered, ()
    above, (number, written), below = (
        numbered[: places[0]],
        numbered[places[0]],
        numbered[places[0] + 1 :],
    )
    is_last = all(phrases.TOTAL.match(text) or phrases.CREDIT.match(text) for _, text in below)
    if not is_last and any(_UNIT_COST.search(text) for _, text in above):
        return numbered, ()
    notice = f"Line {number}: {quoted(names.tidy(written))} was read as the size of the whole army."
    return [*above, *below], (notice,)
