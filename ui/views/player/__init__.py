"""What one empire's player sees, on a phone or on the published page."""
