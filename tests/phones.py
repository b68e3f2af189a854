"""A campaign that is shared on this computer, and phones to reach it with."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from html import unescape

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from ui.web.server import Server

WIDTH, HEIGHT = 360, 740


class Club:
    """The server as `hexfront serve` runs it, with the document on a thread of its own."""

    def __init__(self, document):
        self.document, self.position = document, document.position
        self._thread = ThreadPoolExecutor(max_workers=1)
        self.server = self.run(Server, document, self._thread, "127.0.0.1", 0)
        self.url, self.links = self.server.url, self.run(self.server.links)
        self.http = httpx.Client(trust_env=False, follow_redirects=True, timeout=30)

    def run(self, work, *arguments):
        return self._thread.submit(work, *arguments).result()

    def do(self, action, dice=None):
        """Act as the organiser."""
        return self.run(self.document.do, action, dice)

    def api(self, empire, route, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.http.post(f"{self.links[empire]}api/{route}", json=body, headers=headers)

    def page(self, empire, address=""):
        return self.http.get(self.links[empire] + address)

    def form(self, empire, address, order):
        """A function that sends the page's form for `order`, as it is now, with some answers."""
        for form in re.findall(r"<form.*?</form>", self.page(empire, address).text, re.S):
            hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
            if hidden["order"] == order:
                link = self.links[empire] + address
                return lambda **answers: self.http.post(link, data=hidden | answers)
        raise AssertionError(f"There is no form for {order}.")

    def close(self):
        self.http.close()
        self.run(self.server.stop)
        self._thread.shutdown()


def words(answer):
    """A page's text without its tags."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


needs_chromium = pytest.mark.skipif(
    not chromium_path(), reason="Install Chromium to run this: apt-get install chromium"
)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


def phone(browser, address, *, scheme="light", **options):
    """A page in a phone's browser. Its `complaints` are the errors of its scripts and policy."""
    options = {"viewport": {"width": WIDTH, "height": HEIGHT}, "is_mobile": True} | options
    page = browser.new_context(has_touch=True, color_scheme=scheme, **options).new_page()
    page.complaints, page.fetched = [], []
    page.on("pageerror", lambda error: page.complaints.append(error))
    page.on("console", lambda said: "Policy" in said.text and page.complaints.append(said.text))
    page.on("request", lambda request: page.fetched.append(request.url))
    page.goto(address)
    return page


def faults(page):
    """What axe finds serious, whatever the page's scripts complained of, and sideways scrolling."""
    page.wait_for_load_state()
    violations = Axe().run(page).response["violations"]
    found = [
        f"{each['id']}: {each['nodes'][0]['html']}"
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("It scrolls sideways.")
    return found + page.complaints
