import httpx
import pytest

from campaign.document import Document
from tests.phones import Club
from tests.positions import founding


def test_it_stops_cleanly_when_a_finished_request_has_just_woken_it(tmp_path, monkeypatch):
    club = Club(Document.create(tmp_path / "Club.hexfront", founding("A1 red; A2 blue")))
    trigger = club.server._waitress.trigger
    wake = trigger._physical_pull

    def woken_first_by_another():
        wake()
        club.server._thread.join()
        wake()

    monkeypatch.setattr(trigger, "_physical_pull", woken_first_by_another)
    club.close()
    with pytest.raises(httpx.ConnectError):
        httpx.get(club.url, trust_env=False)
