"""The New campaign screen."""
