"""Files that are cut short, or have one bit flipped. Each is refused, or reads as it should."""

from collections import Counter

from campaign.document import Document
from campaign.storage.database import FileProblem
from tests.faults.files import campaign_in, end_turn, history, untouched

HEADER_BYTES, PAGE_BYTES = 100, 4096


def cut_short(folder, rounds, chance):
    path = campaign_in(folder)
    whole = path.read_bytes()
    edges = [0, 10, HEADER_BYTES - 1, HEADER_BYTES, PAGE_BYTES, -PAGE_BYTES, -1]
    counts = Counter()
    for length in [*edges, *chance.sample(range(len(whole)), rounds)]:
        path.write_bytes(whole)
        document = Document(path)
        path.write_bytes(whole[:length])
        with untouched(folder):
            for refusal in (_refusal(Document, path), _refusal(end_turn, document)):
                assert ("cut short" if length else "empty") in refusal, (length, refusal)
        counts["refused, both on opening and while open"] += 1
    return counts


def with_a_bit_flipped(folder, rounds, chance):
    """A third are in the header, a third where SQLite lays out a page, and a third anywhere."""
    path = campaign_in(folder)
    whole, entries = path.read_bytes(), history(path)
    counts = Counter()
    for number in range(rounds):
        page = chance.randrange(0, len(whole), PAGE_BYTES)
        span = [range(HEADER_BYTES), range(page, page + 16), range(len(whole))][number % 3]
        flipped = bytearray(whole)
        flipped[chance.choice(span)] ^= 1 << chance.randrange(8)
        path.write_bytes(flipped)
        counts[_outcome(path, entries)] += 1
    return counts


def _outcome(path, entries):
    with untouched(path.parent):
        try:
            document = Document(path)
        except FileProblem:
            return "refused on opening"
    assert document.timeline.entries == entries
    if _refusal(end_turn, document):
        return "read rightly, and the next action refused"
    try:
        assert history(path) == document.timeline.entries
    except FileProblem:
        return "read rightly, and refused after the next action"
    return "harmless"


def _refusal(attempt, subject):
    try:
        attempt(subject)
    except FileProblem as problem:
        return str(problem)
    return ""
