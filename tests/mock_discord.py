"""A stand-in for Discord's Execute Webhook route, written from its documentation."""

import json
import threading
from contextlib import contextmanager

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

TOKEN = "s3cret-T0ken_" * 5
ADDRESS = f"https://discord.com/api/webhooks/123456789012345678/{TOKEN}"


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class MockDiscord:
    def __init__(self):
        self.posted = []
        """Each message that reached the channel: its payload, its files and its query."""
        self.answers = []
        """A status and a body for each of the next requests, or None to answer as usual."""

    def answer(self, request):
        files = {name: file.read() for name, file in request.files.items()}
        payload = json.loads(request.form["payload_json"]) if files else request.json
        if self.answers and (planned := self.answers.pop(0)):
            return planned
        if request.path != f"/api/v10/webhooks/123456789012345678/{TOKEN}":
            return 404, {"message": "Unknown Webhook", "code": 10015}
        if not request.headers["User-Agent"].startswith("DiscordBot ("):
            return 403, {}
        if len(payload["content"]) > 2000:
            return 400, {"message": "Invalid Form Body", "code": 50035}
        self.posted.append((payload, files, request.args.to_dict()))
        return 200, {"id": str(len(self.posted))}

    @contextmanager
    def serving(self, monkeypatch):
        @Request.application
        def application(request):
            status, body = self.answer(request)
            return Response(json.dumps(body), status, content_type="application/json")

        server = make_server("127.0.0.1", 0, application, request_handler=_Quiet)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        api = f"http://127.0.0.1:{server.port}/api/v10"
        monkeypatch.setattr("ui.publish.discord_webhook.API", api)
        try:
            yield self
        finally:
            server.shutdown()
            thread.join()
