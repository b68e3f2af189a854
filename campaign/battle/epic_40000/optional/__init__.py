"""The optional sections that bring troops on and off the table, and the two scenarios."""
