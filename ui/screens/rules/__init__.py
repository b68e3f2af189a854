"""The Rules screen, on which the settings, building grid, bonuses and skills are edited."""
