"""Real faults, done to real files: ``python -m tests.faults``.

Each trial takes an empty folder, a number of rounds and a `Random`. It fails on a broken promise,
and otherwise counts what came of each round. `test_trials.py` runs them all for a few rounds.
"""
