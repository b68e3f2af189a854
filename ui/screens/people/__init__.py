"""The People screen: the full standings, joining, absence, teams and leaving."""
