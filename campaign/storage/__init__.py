"""The campaign file: one SQLite database that holds the journal and tables of the map."""
