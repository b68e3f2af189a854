"""Run every benchmark, or those named: ``python -m tests.benchmarks launch``."""

import importlib
import os
import sys
import tempfile

from ui.cli import display_check

BENCHMARKS = ("launch", "map", "export", "rosters", "phones", "storage", "photos", "forecast")


def main():
    if not display_check.available():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXFRONT_HOME"] = home
        for name in sys.argv[1:] or BENCHMARKS:
            for result in importlib.import_module(f"tests.benchmarks.{name}").run():
                print(result, flush=True)


if __name__ == "__main__":
    main()
