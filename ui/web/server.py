"""Sharing a campaign on a network: the address, the socket and the server's thread."""

import errno
import logging
import socket
from concurrent.futures import Executor
from ipaddress import IPv4Address
from threading import Thread
from typing import Any

import ifaddr
from waitress import wasyncore
from waitress.server import create_server

from campaign import limits
from campaign.document import Document
from campaign.errors import Invalid
from ui.web.app import create_app
from ui.web.shared_campaign import SharedCampaign

THIS_COMPUTER = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8741
WAITRESS: dict[str, Any] = {
    "threads": 4,
    "connection_limit": 400,
    "channel_timeout": 30,
    "max_request_body_size": 2 * limits.FILE_BYTES,  # Below this, Hexfront words the refusal.
    "ident": "Hexfront",
}


def network_addresses() -> list[str]:
    """This computer's addresses on the networks that it is joined to. Private ones come first."""
    adapters = ifaddr.get_adapters()
    found = [IPv4Address(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    # Homes, halls and hotspots mostly use 192.168, while virtual machines and VPNs use the others.
    usable.sort(key=lambda each: (not each.is_private, each.packed[:2] != bytes([192, 168])))
    return list(map(str, usable))


class Server:
    """It serves from when it is made until `stop`. Use it only on the document's thread."""

    def __init__(
        self,
        document: Document,
        executor: Executor,
        host: str = THIS_COMPUTER,
        port: int = USUAL_PORT,
    ) -> None:
        if document.position.header.one_off:
            raise Invalid("A one-off battle has no campaign to share with players.")
        listener = _listen(host, port)
        hosts = [*network_addresses(), THIS_COMPUTER] if host == EVERY_ADDRESS else [host]
        self.url = f"http://{hosts[0]}:{listener.getsockname()[1]}/"
        self._document = document
        self._campaign = SharedCampaign(document, executor)
        # Waitress writes the path of a request into its log, and a private link is a path.
        logging.getLogger("waitress").setLevel(logging.CRITICAL)
        self._sockets: dict[int, Any] = {}
        app = create_app(self._campaign, [*hosts, "localhost"])
        server = create_server(app, self._sockets, sockets=[listener], **WAITRESS)
        self._waitress: Any = server
        self._thread = Thread(target=self._waitress.run, name="club night", daemon=True)
        self._thread.start()

    def links(self) -> dict[int, str]:
        """The private link of each empire that has not withdrawn, by the empire's id."""
        empires = (
            each.id for each in self._document.position.empires.values() if not each.withdrawn
        )
        tokens = self._campaign.secrets.tokens(empires)
        return {empire: f"{self.url}p/{token}/" for empire, token in tokens.items()}

    def replace_link(self, empire: int) -> None:
        self._campaign.secrets.replace_token(empire)

    def stop(self) -> None:
        self._campaign.close()
        self._waitress.task_dispatcher.shutdown(timeout=1)  # They use the sockets until they end.
        still_open: dict[int, Any] = {}

        def end_loop() -> None:  # It must close nothing, as the trigger may yet be written to.
            still_open.update(self._sockets)
            self._sockets.clear()

        self._waitress.trigger.pull_trigger(end_loop)
        self._thread.join()
        wasyncore.close_all(still_open)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise Invalid(f"A port is a number from 0 to 65535, not {port}.")
    try:
        return socket.create_server((host, port))
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            cause = "Another program is using that port, so choose another."
        elif isinstance(error, PermissionError):
            cause = "That port is reserved, so choose one above 1024."
        else:
            cause = "That is not an IPv4 address of this computer."
        raise Invalid(f"Hexfront cannot listen on {host}, port {port}. {cause}") from None
