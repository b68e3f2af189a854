"""The addresses of the pages, and what happens when one of their forms is sent."""

from dataclasses import dataclass, replace
from functools import partial

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from campaign import limits
from campaign.armies import Army
from campaign.errors import Invalid, Refusal
from campaign.exchange import files
from campaign.exchange.rosters import Roster, decode_roster, parse_roster
from campaign.exchange.rosters.target_army import name_from_title
from campaign.play import actions, events
from campaign.play.orders import Order
from campaign.play.timeline import Timeline
from ui.views import army_import
from ui.web import forms, page_contents, statuses, story_forms
from ui.web.forms import SentForm
from ui.web.links import Links
from ui.web.page_contents import Visit
from ui.web.shared_campaign import SharedCampaign

_FOR_ANYONE = {
    "map": "map",
    "results": "results",
    "rules": "rules",
    "story": "story",
    "tile": "tile/<subject>",
    "planetstrike": "planetstrike/<subject>",
    "battle": "battle/<int(max=999999999):subject>",
    "empire": "empire/<int(max=999999999):subject>",
}
_PUBLIC = _FOR_ANYONE | {"news": ""}
_PRIVATE = _FOR_ANYONE | {"home": "", "news": "news", "targets": "targets", "army": "army"}
_PRIVATE["write"] = "story/<int(max=999999999):subject>"
_PRIVATE["move"] = "move"
_WITH_ORDERS = ("home", "tile", "planetstrike", "battle", "move")


def routes(campaign: SharedCampaign, links: Links) -> Blueprint:
    blueprint, pages = Blueprint("pages", __name__), _Pages(campaign, links)
    for page, address in _PUBLIC.items():
        blueprint.add_url_rule(f"/{address}", page, partial(pages.public, page))
    for page, address in _PRIVATE.items():
        blueprint.add_url_rule(f"/p/<token>/{address}", f"own {page}", partial(pages.private, page))
    one_opponent = "/p/<token>/targets/<int(max=999999999):subject>"
    blueprint.add_url_rule(one_opponent, "own opponent", partial(pages.private, "targets"))
    for page in _WITH_ORDERS:
        send = partial(pages.send_order, page)
        blueprint.post(f"/p/<token>/{_PRIVATE[page]}", endpoint=f"order from {page}")(send)
    blueprint.post("/p/<token>/army")(pages.send_list)
    blueprint.post(f"/p/<token>/{_PRIVATE['write']}")(pages.send_story)
    blueprint.get("/photo/<digest>.jpg")(pages.photo)
    blueprint.get("/revision")(pages.revision)
    return blueprint


@dataclass(frozen=True)
class _Pages:
    campaign: SharedCampaign
    links: Links

    def revision(self) -> ResponseReturnValue:
        """Each phone asks for this every second, to learn whether anything has changed."""
        return Response(str(self.campaign.revision()), mimetype="text/plain")

    def public(self, page: str, subject: str | int = "") -> ResponseReturnValue:
        self.campaign.revision()
        return self._show(Visit(page, subject=str(subject)))

    def private(self, page: str, token: str, subject: str | int = "") -> ResponseReturnValue:
        done = request.args.get("done", 0, type=int)
        return self._show(Visit(page, f"/p/{token}/", self.links.empire(token), str(subject), done))

    def send_order(self, page: str, token: str, subject: str | int = "") -> ResponseReturnValue:
        empire, form = self.links.empire_for_change(token), SentForm.of(request.form)
        visit = Visit(page, f"/p/{token}/", empire, str(subject))
        try:
            entry = self.campaign.take_order(form.request_id(empire), partial(form.order, empire))
        except Refusal as refusal:
            return self._refuse(visit, form, refusal)
        match entry.events, form.value("order"):
            case (events.AttackDeclared(battle=battle), *_), _:
                address = f"{visit.root}battle/{battle.id}"
            case _, "move":
                address = f"{visit.root}move"
            case (events.OrderSealed(), *_), _:
                address = visit.root
            case _:
                address = request.path
        return redirect(f"{address}?done={entry.position}", 303)

    def send_list(self, token: str) -> ResponseReturnValue:
        empire = self.links.empire_for_change(token)
        _allow_files()
        visit, form = Visit("army", f"/p/{token}/", empire), SentForm.of(request.form)
        try:
            roster, name = _roster(form), form.value("new_name").strip() or form.value("name")
            once = forms.digest(form.request_id(empire), roster.units)
            before = self.campaign.view(_armies, empire)
            entry = self.campaign.take_order(once, partial(_list_army, empire, roster, name))
        except Refusal as refusal:
            return self._refuse(visit, form, refusal)
        changes = (each.line for each in army_import.changes_made(entry, before, roster))
        remarks = (*army_import.notices(roster), *changes)
        return self._show(replace(visit, done=entry.position, remarks=remarks))

    def send_story(self, token: str, subject: int) -> ResponseReturnValue:
        empire = self.links.empire_for_change(token)
        visit = Visit("write", f"/p/{token}/", empire, str(subject))
        self._show(visit)  # This refuses another empire's battle before any photo is decoded.
        _allow_files()
        form, uploads = SentForm.of(request.form), request.files.getlist("photos")
        try:
            entry = self.campaign.take_order(*story_forms.read(form, uploads, empire, subject))
        except Refusal as refusal:
            return self._refuse(visit, form, refusal)
        return redirect(f"{request.path}?done={entry.position}", 303)

    def photo(self, digest: str) -> ResponseReturnValue:
        """Its address holds its hash, so a phone need never fetch it twice."""
        jpeg = self.campaign.photo(digest) or abort(404)
        keep = {"Cache-Control": "private, max-age=86400, immutable"}
        return Response(jpeg, mimetype="image/jpeg", headers=keep)

    def _refuse(self, visit: Visit, form: SentForm, refusal: Refusal) -> ResponseReturnValue:
        refused = replace(visit, remarks=tuple(refusal.problems), refused=form)
        return self._show(refused), statuses.of(refusal)

    def _show(self, visit: Visit) -> str:
        return self.campaign.view(page_contents.html, visit)


def _allow_files() -> None:
    request.max_content_length = limits.FILE_BYTES + limits.FORM_BYTES
    request.max_form_memory_size = 2 * limits.FORM_BYTES  # Werkzeug reads 64 KB at a time.


def _armies(timeline: Timeline, empire: int) -> tuple[Army, ...]:
    return tuple(timeline.state.armies_of(empire))


def _list_army(empire: int, roster: Roster, name: str, timeline: Timeline) -> Order:
    name = name or name_from_title(timeline.state, empire, roster.name)
    return Order(empire, actions.ListArmy(empire, roster.units, name))


def _roster(form: SentForm) -> Roster:
    upload, pasted = request.files.get("file"), form.value("list")
    if upload and pasted.strip():
        raise Invalid("Paste the list or choose its file, but not both.")
    if upload:
        name = upload.filename or "The file"
        return decode_roster(files.within_limit(upload.read(), name), name)
    if not pasted.strip():
        raise Invalid("Paste the list, or choose its file.")
    return parse_roster(pasted)
