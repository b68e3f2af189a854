"""The pages of a game of Epic 40,000."""
