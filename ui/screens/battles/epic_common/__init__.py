"""What the pages of both Epic systems share."""
