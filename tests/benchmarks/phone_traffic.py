"""A room full of phones, which behave as `live.js` does.

Each asks for news every second, fetches its page again if there is any, and opens another page
every few seconds.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain, cycle
from random import Random
from urllib.parse import urlsplit

PHONES, SECONDS, SECONDS_ON_A_PAGE = 30, 60, 3
EMPIRES = 12
PAGES = ("", "map", "targets", "targets/{opponent}", "army", "news")


def page_times(links):
    with ThreadPoolExecutor(PHONES) as room:
        return list(chain.from_iterable(room.map(_phone, range(PHONES), cycle(links))))


def _phone(seed, link):
    chance, address, times = Random(seed), urlsplit(link), []
    with closing(HTTPConnection(address.netloc, timeout=60)) as connection:

        def get(path):
            connection.request("GET", path)
            answer = connection.getresponse()
            assert answer.status == 200
            return answer.read()

        def any_page():
            return chance.choice(PAGES).format(opponent=chance.randint(1, EMPIRES))

        time.sleep(chance.random())
        page, revision = any_page(), get("/revision")
        for second in range(SECONDS):
            shown, revision = revision, get("/revision")
            if moves_on := (second + seed) % SECONDS_ON_A_PAGE == 0:
                page = any_page()
            if moves_on or revision != shown:
                start = time.perf_counter()
                get(address.path + page)
                times.append(time.perf_counter() - start)
            time.sleep(1)
    return times
