"""Every kind of write, with from no room at all to just enough."""

import os
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from campaign.document import Document
from campaign.errors import Refusal
from campaign.exchange.atomic_write import atomic_write
from campaign.play.actions import WriteBattleNote
from campaign.storage import backups, journal_text
from tests.faults.files import campaign_in, drafts, end_turn, sound_history
from tests.faults.processes import files_limited_to
from ui.publish.map_export import export_map

OLD_EXPORT = b"Last week's export"
CAUSES = ("disk is full", "No space left", "disk I/O error", "File too large")


class NoMount(Exception):
    """This system, or this user, cannot mount a disk."""


def with_a_limit_on_files(folder, rounds, chance):
    return _squeeze(folder, rounds, chance, lambda _folder, room: files_limited_to(room))


def on_a_real_disk(folder, rounds, chance):
    with small_disk(folder):
        return _squeeze(folder, rounds, chance, _filled)


@contextmanager
def small_disk(folder):
    if sys.platform != "linux" or os.getuid():
        raise NoMount("Mounting a small disk needs root on Linux.")
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder]
    if (mounted := subprocess.run(mount, capture_output=True, text=True)).returncode:
        raise NoMount(mounted.stderr)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def _filled(folder, room):
    ballast = folder / "ballast"
    ballast.write_bytes(bytes(shutil.disk_usage(folder).free - room))
    try:
        yield
    finally:
        ballast.unlink()


def _squeeze(folder, rounds, chance, leaving):
    """A write is done or refused. Either way file and memory agree, and play can go on."""
    counts = Counter()
    for number in range(rounds):
        for name, write in WRITES.items():
            document = Document(campaign_in(folder / "club"))
            size = document.path.stat().st_size
            # The first two rounds are sure to fail, and to succeed.
            room = [0, 2 * size][number] if number < 2 else int(2 * size * chance.random() ** 2)
            outcome = write(document, leaving(folder, room))
            counts[f"{name} {outcome}"] += 1
            assert not drafts(folder)
            assert sound_history(document.path) == document.timeline.entries
            end_turn(document)
            assert sound_history(document.path) == document.timeline.entries
            shutil.rmtree(folder / "club")
    return counts


def _attempt(full, write):
    try:
        with full:
            write()
    except Refusal as refusal:
        if not any(cause in str(refusal) for cause in CAUSES):
            raise
        return "refused"
    return "done"


def _action(document, full):
    story = "A long night. " * 100 + "Dawn."
    outcome = _attempt(full, lambda: document.do(WriteBattleNote(1, story)))
    assert (document.position.battle(1).story == story) == (outcome == "done")
    return outcome


def _turn(document, full):
    root, turn = document.path.parent / "backups", document.position.turn
    document.keep_backups(root)
    outcome = _attempt(full, lambda: end_turn(document))
    assert document.position.turn == turn + (outcome == "done")
    kept = [sound_history(backup.path) for backup in backups.of_every_campaign(root)]
    backed_up = outcome == "done" and not document.backup_problem
    assert kept == [document.timeline.entries] * backed_up
    return "done, and said to have no backup" if document.backup_problem else outcome


def _backup(document, full):
    """With a full set already, of which the oldest must not go before the new one is there."""
    kept = backups.Backups(document.path.parent / "backups", document.path)
    entries, occasion = document.timeline.entries, backups.Occasion.TURN_END
    for _ in range(backups.KEPT):
        kept.make(Path.touch, 1, occasion)
    before = kept.listed()
    outcome = _attempt(full, lambda: kept.make(document.save_copy, 2, occasion))
    if outcome == "done":
        assert sound_history(kept.listed()[0].path) == entries
    else:
        assert kept.listed() == before
    return outcome


def _copy(document, full):
    copy = document.path.with_stem("Copy")
    outcome = _attempt(full, lambda: document.save_copy(copy))
    assert copy.exists() == (outcome == "done")
    assert not copy.exists() or sound_history(copy) == document.timeline.entries
    return outcome


def _journal_export(document, full):
    def export(path):
        with atomic_write(path) as file:
            file.writelines(journal_text.lines(document.timeline.entries))

    return _export(export, document.path.with_suffix(".jsonl"), full)


def _map_export(document, full):
    path = document.path.with_suffix(".csv")
    return _export(lambda to: export_map(document.position, to), path, full)


def _export(export, path, full):
    export(path)
    whole = path.read_bytes()
    path.write_bytes(OLD_EXPORT)
    outcome = _attempt(full, lambda: export(path))
    assert path.read_bytes() == (whole if outcome == "done" else OLD_EXPORT)
    return outcome


WRITES = {
    "actions": _action,
    "ends of turns": _turn,
    "backups": _backup,
    "copies": _copy,
    "journal exports": _journal_export,
    "map exports": _map_export,
}
