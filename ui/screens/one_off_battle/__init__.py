"""The One-off battle screen."""
