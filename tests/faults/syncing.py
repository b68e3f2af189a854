"""A sync tool that deletes or replaces the file at a random moment, while a writer plays on."""

import shutil
import time
from collections import Counter

from campaign.document import Document
from campaign.storage.database import FileProblem
from tests.faults.files import campaign_in, end_turn, sound_history
from tests.faults.processes import Process, mark, play, ready

FATES = ("deleted", "replaced by an older copy", "replaced by a diverged copy")


def while_playing(folder, rounds, chance):
    """The writer is told, spoils nothing, and can save all that was acknowledged as a copy."""
    counts = Counter()
    for number in range(rounds):
        fate, path = FATES[number % len(FATES)], campaign_in(folder / str(number))
        incoming, rescued = shutil.copyfile(path, path.with_stem("In")), path.with_stem("Rescued")
        if "diverged" in fate:
            end_turn(Document(incoming))
        theirs = incoming.read_bytes()
        start = len(sound_history(path))

        writer = Process(_play_until_refused, path, rescued, chance.random())
        writer.go()
        time.sleep(chance.uniform(0, 0.03))
        if fate == "deleted":
            path.unlink()
        else:
            incoming.replace(path)
        *acknowledged, refusal = writer.finish()

        assert "replaced" in refusal, refusal
        assert [mark(entry) for entry in sound_history(rescued)[start:]] == acknowledged
        assert not path.exists() if fate == "deleted" else path.read_bytes() == theirs
        counts[fate] += 1
        counts["noticed in mid-transaction"] += "has just been" in refusal
    return counts


def _play_until_refused(pipe, path, rescued, seed):
    document = Document(path)
    entries = play(document, seed)
    first = next(entries)  # So that the older copy is one.
    ready(pipe)
    pipe.send(mark(first))
    try:
        for entry in entries:
            pipe.send(mark(entry))
    except FileProblem as problem:
        pipe.send(str(problem))
    assert not document.usable()
    document.save_copy(rescued)
