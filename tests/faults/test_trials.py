"""The quick form of each trial. A trial makes its own assertions, round by round."""

import sys
from random import Random

import pytest

from tests.faults import damage, full_disk, kills, syncing, two_writers


@pytest.fixture
def run(tmp_path):
    return lambda trial, rounds: trial(tmp_path, rounds, Random(1))


@pytest.mark.parametrize(
    "trial", [kills.while_playing, kills.while_ending_turns, kills.while_saving_copies]
)
def test_a_kill_loses_nothing_that_was_acknowledged(run, trial):
    assert run(trial, 5)["kills"] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of files")
@pytest.mark.parametrize("trial", [full_disk.with_a_limit_on_files, full_disk.on_a_real_disk])
def test_a_full_disk_refuses_each_kind_of_write_and_spoils_nothing(run, trial):
    try:
        counts = run(trial, 3)
    except full_disk.NoMount as reason:
        pytest.skip(str(reason))
    assert all(counts[f"{name} refused"] and counts[f"{name} done"] for name in full_disk.WRITES)


def test_two_processes_write_in_one_campaign(run):
    assert run(two_writers.in_one_campaign, 2)["actions acknowledged"] == 40


def test_two_processes_want_one_name(run):
    assert run(two_writers.for_one_name, 2)["races with one winner"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not replace a file in use")
def test_a_sync_tool_strikes_during_play(run):
    counts = run(syncing.while_playing, 3)
    assert [counts[fate] for fate in syncing.FATES] == [1, 1, 1]


def test_a_file_cut_short_is_refused(run):
    assert run(damage.cut_short, 10).total() >= 10


def test_a_flipped_bit_is_refused_or_harmless(run):
    counts = run(damage.with_a_bit_flipped, 60)
    assert counts["refused on opening"] > 15
    assert counts["harmless"]
