"""The forecast: its page, its charts, and playing it without holding up the window."""
