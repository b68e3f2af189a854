"""The map as a widget that pans and zooms, and its controls."""
