"""What Space Marine and Epic 40,000 share: turns, initiative and the campaign's bonuses."""
