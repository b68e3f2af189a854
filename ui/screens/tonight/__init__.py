"""Club night: who has turned up, and who plays whom."""
