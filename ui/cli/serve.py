"""The serve command."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import sleep
from typing import Annotated

from typer import Option

from campaign.document import Document
from ui.cli import options, output
from ui.web.server import THIS_COMPUTER, USUAL_PORT, Server


def serve(
    file: options.File,
    host: Annotated[
        str, Option("--host", metavar="ADDRESS", help="This computer's address on the network.")
    ] = THIS_COMPUTER,
    port: Annotated[int, Option("--port", metavar="N", help="0 takes a free port.")] = USUAL_PORT,
    as_json: options.AsJson = False,
) -> None:
    """Share the campaign with players' phones, until interrupted."""
    document = Document(file)
    with ThreadPoolExecutor(max_workers=1) as thread:
        server = thread.submit(Server, document, thread, host, port).result()
        try:
            links = thread.submit(_links_by_name, server, document).result()
            if as_json:  # On one line, so that a script knows when it has read it all.
                output.say(json.dumps({"url": server.url, "links": links}, ensure_ascii=False))
            else:
                output.say(
                    f"The public page is at {server.url}. Give each player only their own link.",
                    "",
                    *output.table(("Empire", "Private link"), links.items()),
                    "",
                    "Press Ctrl+C to stop.",
                )
            sys.stdout.flush()
            with suppress(KeyboardInterrupt):
                while True:
                    sleep(60)
        finally:
            thread.submit(server.stop).result()


def _links_by_name(server: Server, document: Document) -> dict[str, str]:
    return {document.position.name_of(empire): link for empire, link in server.links().items()}
