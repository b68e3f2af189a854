"""The manual, under Help."""
