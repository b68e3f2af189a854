"""Battles in the window: briefings, entering a result, and the results screen."""
