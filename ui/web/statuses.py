"""The HTTP status of each kind of refusal."""

from http import HTTPStatus

from campaign.errors import Forbidden, Illegal, Refusal
from ui.web.links import NoSuchLink, TooManyChanges
from ui.web.shared_campaign import Unavailable

_STATUSES = {
    NoSuchLink: HTTPStatus.NOT_FOUND,
    TooManyChanges: HTTPStatus.TOO_MANY_REQUESTS,
    Unavailable: HTTPStatus.SERVICE_UNAVAILABLE,
    Forbidden: HTTPStatus.FORBIDDEN,
    Illegal: HTTPStatus.CONFLICT,
}


def of(refusal: Refusal) -> int:
    matches = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return next(matches, HTTPStatus.BAD_REQUEST)
