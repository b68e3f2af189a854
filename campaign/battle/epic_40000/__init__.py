"""The club's house rules for Epic 40,000."""
