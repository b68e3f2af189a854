"""Web pages, which are filled in from the views and need no Qt."""
