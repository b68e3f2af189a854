"""The editor's tools, one to a file. Each drag ends in one action, and so one undo."""
