"""Checking that an installed Hexfront serves the players' pages, with all that they need."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from urllib.request import ProxyHandler, build_opener


def check(program: Path, campaign: Path, variables: Mapping[str, str]) -> None:
    command = [str(program), "serve", str(campaign), "--port", "0", "--json"]
    with subprocess.Popen(
        command, cwd=campaign.parent, env=variables, stdout=subprocess.PIPE
    ) as server:
        try:
            assert server.stdout
            ready = json.loads(server.stdout.readline())
            url, link = ready["url"], next(iter(ready["links"].values()))
            for address in (url, f"{url}page.css", f"{url}live.js", link, f"{link}map"):
                build_opener(ProxyHandler({})).open(address, timeout=30).close()
        finally:
            server.terminate()
