"""Web pages, filled in from the views. No Qt."""
