"""Run every trial at length, or those of the modules named: ``python -m tests.faults kills``."""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.faults import damage, full_disk, kills, syncing, two_writers, upgrades

ROUNDS = {
    kills.while_playing: 500,
    kills.while_ending_turns: 200,
    kills.while_saving_copies: 200,
    full_disk.on_a_real_disk: 100,
    full_disk.with_a_limit_on_files: 100,
    two_writers.in_one_campaign: 100,
    two_writers.for_one_name: 100,
    upgrades.killed_at_random: 100,
    upgrades.by_two_processes: 50,
    syncing.while_playing: 300,
    damage.cut_short: 1_000,
    damage.with_a_bit_flipped: 6_000,
}


def main():
    for trial, rounds in ROUNDS.items():
        module = trial.__module__.rpartition(".")[2]
        if sys.argv[1:] and module not in sys.argv[1:]:
            continue
        print(f"{module} {trial.__name__}, {rounds:,} rounds".replace("_", " "), flush=True)
        with tempfile.TemporaryDirectory() as folder:
            try:
                counts = trial(Path(folder), rounds, Random(1))
            except full_disk.NoMount as reason:
                print(f"  Skipped. {reason}")
                continue
        for what, number in sorted(counts.items()):
            print(f"{number:8,}  {what}", flush=True)


if __name__ == "__main__":
    main()
