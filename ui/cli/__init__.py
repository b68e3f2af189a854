"""The command line. Importing this package loads nothing else, so the window starts quickly."""

COMMANDS = {
    "new": "new_campaign",
    "status": "status",
    "targets": "battles",
    "attack": "battles",
    "result": "battles",
    "results": "results_sheet",
    "counterattack": "battles",
    "void": "battles",
    "roster": "armies",
    "army": "armies",
    "train": "training",
    "claim": "turns",
    "build": "turns",
    "end-turn": "turns",
    "undo": "history",
    "redo": "history",
    "log": "history",
    "correct": "history",
    "export": "exports",
    "publish": "publishing",
    "demo": "no_display",
}
"""Each command, in the order of the help, and the module that has its function.

Any other first argument is a FILE.
"""
