"""The Flask application: what every answer has in common, and how a refusal is sent."""

import logging
from collections.abc import Sequence

from flask import Flask, Response, jsonify, make_response, request
from werkzeug.exceptions import HTTPException, SecurityError

from campaign import limits
from campaign.errors import Refusal
from ui.web import api, pages, static_files, statuses, templates
from ui.web.links import Links
from ui.web.shared_campaign import SharedCampaign

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_CAUSES = {
    405: "That address does not take this kind of request.",
    413: f"That is too large, so nothing was done. The limit is {limits.FORM_BYTES // 1024} KB "
    f"for a form, and {limits.FILE_BYTES // 10**6} MB for an army list or for photos.",
}


def create_app(campaign: SharedCampaign, hosts: Sequence[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=list(hosts), MAX_CONTENT_LENGTH=limits.FORM_BYTES)
    templates.compile_served()
    links = Links(campaign)
    app.register_blueprint(api.routes(campaign, links))
    app.register_blueprint(pages.routes(campaign, links))
    app.register_blueprint(static_files.routes)
    app.register_error_handler(Exception, _refuse)
    app.after_request(_add_headers)
    return app


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _refuse(error: Exception) -> Response:
    match error:
        case Refusal():
            status, cause = statuses.of(error), " ".join(error.problems)
        case SecurityError():
            status, cause = 400, "Open this page by the address that the organiser gave you."
        case HTTPException(code=404):
            status, cause = 404, "There is no page at this address."
        case HTTPException(code=int(status)):
            cause = _CAUSES.get(status, "That request could not be read.")
        case _:  # Flask's own handler would write the private link into the log.
            logging.getLogger(__name__).error("%s failed", request.endpoint, exc_info=error)
            status, cause = 500, "Hexfront failed unexpectedly. Please tell the organiser."
    if "/api/" in request.path:
        return make_response(jsonify(error=cause), status)
    token = (request.view_args or {}).get("token")
    back = f"/p/{token}/" if token and status != 404 else "/"
    return make_response(templates.render("served/refused.html", cause=cause, back=back), status)
