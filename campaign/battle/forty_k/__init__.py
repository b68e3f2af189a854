"""A 40k game that Hexfront guides: its state, and the steps that players take."""
