"""The Publish screen."""
