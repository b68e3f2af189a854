"""The grid and the settings, in the window."""
