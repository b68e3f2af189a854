"""The Phones screen."""
