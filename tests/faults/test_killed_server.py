import json
import subprocess
import sys
from contextlib import suppress
from itertools import count
from threading import Event, Thread

import httpx

from campaign.document import Document
from campaign.play.actions import ChangeSettings
from tests.positions import column, founding

TOLD_BEFORE_THE_KILL = 12


def test_a_kill_among_requests_loses_nothing_that_a_phone_was_told_is_saved(tmp_path):
    land = "A1 red; A2 green" + column("C", 90, "blue") + column("D", 90, "blue")
    document = Document.create(tmp_path / "Club.hexfront", founding(land))
    document.do(ChangeSettings(document.position.settings.but(attacks_per_turn=99)))
    command = [sys.executable, "-m", "ui", "serve", document.path, "--port", "0", "--json"]
    told, enough = {}, Event()

    def attack_until_cut_off(link, letter):
        with suppress(httpx.TransportError), httpx.Client(trust_env=False) as phone:
            for row in count(1):
                answer = phone.post(f"{link}api/attack", json={"tile": f"{letter}{row}"})
                if answer.is_success:
                    told[answer.json()["battle"]] = f"{letter}{row}"
                if len(told) >= TOLD_BEFORE_THE_KILL:
                    enough.set()

    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            links = json.loads(server.stdout.readline())["links"]
            phones = [
                Thread(target=attack_until_cut_off, args=(links[name], letter))
                for name, letter in (("Red", "C"), ("Green", "D"))
            ]
            for phone in phones:
                phone.start()
            assert enough.wait(60)
        finally:
            server.kill()
    for phone in phones:
        phone.join()
    saved = Document(document.path).position.battles
    assert {number: str(saved[number].tile) for number in told} == told
