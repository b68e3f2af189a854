"""A room full of phones. Each asks for news every second, and opens a page every few seconds."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain, cycle
from random import Random
from urllib.parse import urlsplit

PHONES, SECONDS, SECONDS_ON_A_PAGE = 30, 60, 3
PAGES = ("", "map", "targets", "army", "news")


def page_times(links):
    with ThreadPoolExecutor(PHONES) as room:
        return list(chain.from_iterable(room.map(_phone, range(PHONES), cycle(links))))


def _phone(seed, link):
    chance, address, times = Random(seed), urlsplit(link), []
    with closing(HTTPConnection(address.netloc, timeout=60)) as connection:

        def get(path):
            start = time.perf_counter()
            connection.request("GET", path)
            answer = connection.getresponse()
            answer.read()
            assert answer.status == 200
            return time.perf_counter() - start

        time.sleep(chance.random())
        for second in range(SECONDS):
            get("/revision")
            if (second + seed) % SECONDS_ON_A_PAGE == 0:
                times.append(get(address.path + chance.choice(PAGES)))
            time.sleep(1)
    return times
