"""Correcting a past result, and replaying what came after it."""
