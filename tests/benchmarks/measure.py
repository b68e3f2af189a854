"""What every benchmark reports, and how a whole process is timed."""

import statistics
import subprocess
import time
from typing import NamedTuple


class Result(NamedTuple):
    what: str
    seconds: float
    baseline: str
    baseline_seconds: float
    most: float
    """The target: how many times the baseline it may take."""

    @property
    def ratio(self):
        return self.seconds / self.baseline_seconds

    def __str__(self):
        return (
            f"{self.what:<36}{self.seconds * 1000:9.1f} ms  "
            f"{self.baseline:<24}{self.baseline_seconds * 1000:9.1f} ms  "
            f"{self.ratio:5.2f}x of at most {self.most:g}x  "
            f"{'met' if self.ratio <= self.most else 'MISSED'}"
        )


class Size(NamedTuple):
    """The bytes of a page, or the most memory that something held."""

    what: str
    held: int
    most: int

    def __str__(self):
        return (
            f"{self.what:<36}{self.held / 1e6:9.3f} MB  of at most {self.most / 1e6:g} MB  "
            f"{'met' if self.held <= self.most else 'MISSED'}"
        )


def race(*commands, rounds):
    """The median time of each command. They take turns, so a busy spell slows them alike."""
    times = [[] for _ in commands]
    for _ in range(rounds + 1):
        for command, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]  # The first round warms the caches.
