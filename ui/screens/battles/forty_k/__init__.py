"""The pages of a guided 40k game."""
