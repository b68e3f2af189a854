"""Drawing the battle table to scale."""
