"""Armies and veterans in the window."""
