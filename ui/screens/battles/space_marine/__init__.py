"""The pages of a game of Epic Space Marine (2nd edition)."""
