"""Who is in the campaign: the full standings, joining, absence, teams and leaving."""
