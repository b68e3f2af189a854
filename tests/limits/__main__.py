"""Try every case, or those with all the words given: ``python -m tests.limits tiles xlsx``."""

import os
import sys
import tempfile

from tests.limits import capped, trial
from tests.limits.cases import CASES


def main():
    if capped.UNAVAILABLE:
        return f"Nothing was tried: {capped.UNAVAILABLE}."
    cases = [case for case in CASES if all(word in str(case) for word in sys.argv[1:])]
    faults = []
    print(f"{'':<36}{'At the limit':>18}{'Just past it':>18}")
    with tempfile.TemporaryDirectory() as home, capped.launcher() as launcher:
        os.environ["HEXFRONT_HOME"] = home
        for case in cases:
            line = f"{case!s:<36}"
            for past in (False, True):
                run, fault = trial.attempt(launcher, case, past=past)
                line += f"{run.seconds:8.2f} s{run.megabytes:5.0f} MB"
                if fault:
                    where = "past" if past else "at"
                    faults.append(f"{case}, {where} the limit: {fault}. {run.said[-300:].strip()}")
            print(line, flush=True)
    print(*faults, f"{2 * len(cases) - len(faults)} of {2 * len(cases)} tries passed.", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
