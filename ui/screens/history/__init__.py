"""The campaign's past, in the window."""
