"""What a player may do to the story from a phone: their own work, on their own battles."""

from collections.abc import Callable, Sequence
from functools import partial

from werkzeug.datastructures import FileStorage

from campaign.errors import Forbidden, Invalid
from campaign.exchange import photos
from campaign.play import actions
from campaign.play.orders import Order
from campaign.play.timeline import Timeline
from campaign.rules.story import Topic
from ui.web.forms import SentForm, digest


def read(
    form: SentForm, uploads: Sequence[FileStorage], empire: int, battle: int
) -> tuple[str, Callable[[Timeline], Order]]:
    """The form's one-time id, and its order. Photos are prepared here, on the server's thread."""
    once = digest(form.request_id(empire), battle)
    match form.value("order"):
        case "write":
            action = actions.WritePassage(Topic(battle=battle, author=empire), form.value("text"))
            return once, lambda _timeline: Order(empire, action)
        case "add-photos":
            added = photos.adding(battle, _prepared(uploads), form.value("caption"), empire)
            return digest(once, added.pictures), lambda _timeline: Order(empire, added)
        case "remove-photo":
            return once, partial(_remove_photo, empire, form.value("photo"))
    raise Invalid("That form could not be read.")


def _prepared(uploads: Sequence[FileStorage]) -> list[photos.Prepared]:
    chosen = [each for each in uploads if each]  # An empty field is sent as a file with no name.
    photos.require_few(len(chosen))
    return [photos.prepare(each.read(), each.filename or "") for each in chosen]


def _remove_photo(empire: int, number: str, timeline: Timeline) -> Order:
    photo = next((each for each in timeline.state.photos.values() if str(each.id) == number), None)
    if photo is None:
        raise Invalid("That photo has been removed already.")
    if photo.author != empire:
        raise Forbidden("Only the organiser can remove somebody else's photo.")
    return Order(empire, actions.RemovePhoto(photo.id))
