"""Forecasts: the rest of a campaign, played many times by simulated players.

They play through the same actions as real players, on a copy of the position.
"""
