"""The map: how a planet is drawn, and the screen on which a campaign is played."""
