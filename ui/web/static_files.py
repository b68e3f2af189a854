"""The style, the scripts and the font. They come from here, as the room may have no internet."""

from base64 import b64encode
from functools import cache

from flask import Blueprint, Response, send_file

import resources
from ui.web import templates

_KEEP_FOR = 600
"""How many seconds a phone may keep them."""

routes = Blueprint("static_files", __name__)


@routes.get("/page.css")
def style() -> Response:
    return Response(
        _style(), mimetype="text/css", headers={"Cache-Control": f"max-age={_KEEP_FOR}"}
    )


@routes.get("/<any(live, map):name>.js")
def script(name: str) -> Response:
    return send_file(resources.path(f"pages/{name}.js"), "text/javascript", max_age=_KEEP_FOR)


@routes.get("/text-<any(regular, bold):weight>.woff2")
def font(weight: str) -> Response:
    return send_file(resources.path(f"fonts/text-{weight}.woff2"), "font/woff2", max_age=_KEEP_FOR)


def embedded_font(weight: str) -> str:
    """The font as an address that holds it, for a page that has no server."""
    font = resources.path(f"fonts/text-{weight}.woff2")
    return f"data:font/woff2;base64,{b64encode(font.read_bytes()).decode()}"


@cache
def _style() -> str:
    return templates.render("page.css", font_address="/text-{}.woff2".format)
