"""Play the demo's story again, into the file that ships: ``python -m campaign.demo``."""

from campaign.demo import FILE, turns
from campaign.storage.journal import Journal

if __name__ == "__main__":
    entries = turns.play().entries
    FILE.unlink(missing_ok=True)
    Journal.create(FILE, entries)
