"""The work of the commands that draw. Qt is imported only here, so the others run without it."""

from pathlib import Path

from campaign.document import Document
from campaign.errors import Refusal
from campaign.rules.position import Position


def export_picture(
    position: Position, path: Path, *, width: int | None = None, political: bool = False
) -> list[str]:
    """Write the map as a PNG, SVG or PDF. Returns notices for the organiser."""
    try:
        from ui.publish.map_export import export_map
    except ImportError as error:
        raise Refusal(f"The map cannot be drawn, because Qt does not load: {error}.") from None
    return export_map(position, path, width=width, political=political)


def publish(document: Document, folder: Path, turn: int | None) -> list[str]:
    """Write the picture, the chat text and the web page. Returns the names of the files."""
    try:
        from ui.publish.news_files import publish_to
    except ImportError as error:
        raise Refusal(f"Nothing was published, because a library does not load: {error}.") from None
    return publish_to(document.timeline, folder, turn, jpeg=document.photos.get)
