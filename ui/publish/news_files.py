"""Publishing the news as a picture, chat text and a web page, together in one folder."""

from collections.abc import Callable
from pathlib import Path

from campaign.errors import Invalid
from campaign.play.timeline import Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from ui.publish import map_formats, news_picture
from ui.publish.output_folder import write_files
from ui.publish.photo_folder import write_photos
from ui.views import news_text
from ui.views.news import News
from ui.views.story import Story
from ui.web import published_page, published_story
from ui.web.published_story import PublishedStory

PAGE, PICTURE = "index.html", "map.png"


def refusal(position: Position) -> str | None:
    if position.header.one_off:
        return "A one-off battle has no map or standings to publish."
    return None if position.planet else "The map has no tiles, so there is nothing to publish."


def publish_to(
    timeline: Timeline,
    folder: Path,
    turn: int | None = None,
    progress: Progress = ignore_progress,
    *,
    jpeg: Callable[[str], bytes | None] = lambda _digest: None,
) -> list[str]:
    """Write all the files into `folder`, and return their names. `jpeg` finds a photo."""
    if problem := refusal(timeline.state):
        raise Invalid(problem)
    map_formats.start_qt()
    present = timeline if turn in (None, timeline.state.turn) else None
    # Even an earlier turn's story is told as it stands now, so what was removed stays removed.
    story = PublishedStory.of(Story.of(timeline.state, turn), jpeg)
    files = _files(News.of(timeline, turn, progress), present, story, progress)
    write_files(folder, files, stale=("bulletin-*.txt", published_story.PAGE))
    write_photos(folder / published_story.FOLDER, story.jpegs)
    return [*files, published_story.FOLDER] if story.jpegs else list(files)


def _files(
    news: News, present: Timeline | None, story: PublishedStory, progress: Progress
) -> dict[str, bytes]:
    page = published_page.html(news, present, progress, story)
    progress(1)
    files = {
        PAGE: page.encode(),
        PICTURE: news_picture.png_bytes(news_picture.with_standings(news)),
    }
    if story.story:
        files[published_story.PAGE] = story.page(news.standings.name).encode()
    for number, piece in enumerate(news_text.chat_messages(news), 1):
        files["bulletin.txt" if number == 1 else f"bulletin-{number}.txt"] = piece.encode()
    return files
