"""The pages that are served. Each is made on the document's thread, and leaves it as text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from campaign import limits
from campaign.planet import Hex
from campaign.play.actions.player_reports import require_side
from campaign.play.actions.sealed_plan import Plan
from campaign.play.timeline import Timeline
from campaign.rules import counters, expansion
from campaign.rules.position import Position
from ui.views import armies, map_selection, standings, story, story_markdown
from ui.views.house_rules import HouseRules
from ui.views.map_scene import Marks, Scene
from ui.views.marching import OwnOrders, Waiting
from ui.views.news import News
from ui.views.player.battle import PlayerBattle
from ui.views.player.home import PlayerHome
from ui.views.player.notice import Notice
from ui.views.player.owed import OwedForms
from ui.views.player.targets import PlayerTargets, border_targets
from ui.views.player.tile import PlayerTile
from ui.views.story import BattleStory, ShownPhoto, Story
from ui.web import forms, map_svg, marching_pages, templates
from ui.web.forms import SentForm

Values = dict[str, object]


@dataclass(frozen=True)
class Visit:
    """Who is asking for which page, and what became of the form that they last sent."""

    page: str
    root: str = "/"
    """The public page's address, or the private link."""
    empire: int | None = None
    subject: str = ""
    """The tile, battle or empire that the page is about."""
    done: int = 0
    """The position of the entry that the form made."""
    remarks: tuple[str, ...] = ()
    """The reasons why the form was refused, or things to check in one that was not."""
    refused: SentForm = field(default_factory=SentForm)


def html(timeline: Timeline, visit: Visit) -> str:
    position = timeline.state
    if visit.remarks and not visit.done:
        notice: Notice | None = Notice.refusal(visit.remarks, visit.refused.news_since(timeline))
    else:
        notice = Notice.saved(timeline, visit.empire, visit.done, visit.remarks)
    return templates.render(
        f"served/{visit.page}.html",
        page=visit.page,
        root=visit.root,
        me=position.empires.get(visit.empire or 0),
        campaign_name=position.header.name,
        turn_title=standings.turn_title(position),
        revision=len(timeline.entries),
        notice=notice,
        sent=visit.refused,
        basis=partial(forms.basis, position, visit.empire or 0),
        code_prefix="",
        **PAGES[visit.page](timeline, visit),
    )


def _home(timeline: Timeline, visit: Visit) -> Values:
    position, empire = timeline.state, visit.empire or 0
    own = OwnOrders.of(position, empire)
    return {"home": PlayerHome.of(position, empire, own.plan.at_war), "own": own}


def _move(timeline: Timeline, visit: Visit) -> Values:
    counters.require_marching(timeline.state)
    return marching_pages.move_page(timeline.state, visit.empire or 0)


def _targets(timeline: Timeline, visit: Visit) -> Values:
    empire = visit.empire or 0
    position = Plan.of(timeline.state, empire).at_war
    chosen = PlayerTargets.against(position, empire, int(visit.subject)) if visit.subject else None
    if chosen and chosen.opponents:
        return {"targets": chosen, "is_one_opponent": True, "opponent_is_gone": False}
    targets = PlayerTargets.of(position, empire, listed=False)
    return {"targets": targets, "is_one_opponent": False, "opponent_is_gone": bool(chosen)}


def _empire(timeline: Timeline, visit: Visit) -> Values:
    """Any empire's totals and targets, for anyone to read."""
    position = timeline.state
    empire = position.empire(int(visit.subject)).id
    return {"home": PlayerHome.of(position, empire), "targets": PlayerTargets.of(position, empire)}


def _map(timeline: Timeline, visit: Visit) -> Values:
    position, empire = timeline.state, visit.empire
    marks = Marks(empire=empire, fronts=map_selection.open_fronts(position))
    lit = _open_to(position, empire) if empire else []
    scene = Scene.of(position)
    drawing = map_svg.svg(scene, marks, lit=lit, link="tile/")
    empires = [each for each in position.empires.values() if not each.withdrawn]
    return {
        "map": drawing,
        "key": scene.key,
        "lit": lit,
        "empires": empires,
        "marching": position.settings.marching,
    }


def _open_to(position: Position, empire: int) -> list[Hex]:
    return [*border_targets(position, empire), *expansion.claimable(position, empire)]


def _tile(timeline: Timeline, visit: Visit) -> Values:
    position, place = timeline.state, Hex.parse(visit.subject)
    army = OwnOrders.of(position, visit.empire).rolled if visit.empire else None
    moves = army.moves_to(position, place) if army else []
    return {"tile": PlayerTile.of(position, visit.empire, place), "army": army, "moves": moves}


def _battle(timeline: Timeline, visit: Visit) -> Values:
    position, empire = timeline.state, visit.empire
    battle = PlayerBattle.of(position, empire, int(visit.subject))
    fought_by_me = empire and battle.result and position.battles[battle.number].side_of(empire)
    owed = OwedForms.of(position, empire or 0) if fought_by_me else None
    return {"battle": battle, "owed": owed, **_story_of_battle(position, battle.number)}


def _story(timeline: Timeline, visit: Visit) -> Values:
    told = Story.of(timeline.state)
    own = story.battles_of(timeline.state, visit.empire or 0)
    return {"story": told, "addresses": _addresses(told.photos), "own_battles": own}


def _write(timeline: Timeline, visit: Visit) -> Values:
    battle = timeline.state.battle(int(visit.subject))
    require_side(timeline.state, battle, visit.empire or 0)
    return _story_of_battle(timeline.state, battle.id) | {
        "markdown_hint": story_markdown.HINT,
        "most_megabytes": limits.FILE_BYTES // 10**6,
        "longest_caption": limits.NAME_LENGTH,
    }


def _story_of_battle(position: Position, number: int) -> Values:
    told = BattleStory.of(position, position.battles[number])
    return {"told": told, "addresses": _addresses(told.photos)}


def _addresses(photos: Iterable[ShownPhoto]) -> dict[str, str]:
    return {each.picture.digest: f"/photo/{each.picture.digest}.jpg" for each in photos}


def _army(timeline: Timeline, visit: Visit) -> Values:
    position = timeline.state
    own = position.armies_of(visit.empire or 0)
    lists = [(each.name, armies.strength(each), armies.ArmyList.of(position, each)) for each in own]
    return {"armies": lists, "no_list": armies.NO_LIST}


def _news(timeline: Timeline, _visit: Visit) -> Values:
    return _news_for_all(timeline, len(timeline.entries))


@lru_cache(maxsize=1)
def _news_for_all(timeline: Timeline, _revision: int) -> Values:
    news = News.of(timeline)
    drawing = map_svg.svg(news.scene, news.marks)
    return {"news": news, "map": drawing, "waiting": Waiting.of(timeline.state)}


def _rules(timeline: Timeline, _visit: Visit) -> Values:
    return {"rules": HouseRules.of(timeline.state)}


PAGES: dict[str, Callable[[Timeline, Visit], Values]] = {
    "home": _home,
    "move": _move,
    "targets": _targets,
    "empire": _empire,
    "map": _map,
    "tile": _tile,
    "planetstrike": _tile,
    "battle": _battle,
    "army": _army,
    "news": _news,
    "results": _news,
    "rules": _rules,
    "story": _story,
    "write": _write,
}
