import random

import pytest

from campaign.document import Document
from tests import phones
from tests.positions import founding

CHAIN = "A1 red bastion; A2 red spaceport; A3 blue; A4 blue bastion; A5 green; B1; B4"


@pytest.fixture
def club(tmp_path):
    """Red, Blue and Green in a row, shared with their phones."""
    document = Document.create(tmp_path / "Club.hexfront", founding(CHAIN), rng=random.Random(1))
    club = phones.Club(document)
    yield club
    club.close()


@pytest.fixture(scope="module")
def browser():
    with phones.chromium() as browser:
        yield browser
