"""Each game system's rules as data. A briefing carries its own copy of them."""
