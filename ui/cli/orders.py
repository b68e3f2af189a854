"""The command that applies the order codes in a chat."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign import limits
from campaign.document import Document
from campaign.exchange import encodings, files, order_code_review, order_codes, pasted_chat
from campaign.exchange.order_code_review import ReviewedCode
from campaign.rules.position import Position
from ui.cli import options, output
from ui.views.order_codes import LABELS, ShownCode, summary


def orders(
    file: options.File,
    text: Annotated[
        Path,
        Argument(
            metavar="TEXT", readable=False, help="The chat as a text file, or - for standard input."
        ),
    ],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what each code would do, but apply nothing.")
    ] = False,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Apply the order codes that players posted in a chat."""
    document = Document(file)
    timeline, position = document.timeline, document.position
    codes = pasted_chat.find_codes(_chat(text, encoding), order_codes.campaign_mark(timeline))
    if dry_run:
        reviewed = order_code_review.preview(timeline, codes)
    else:
        reviewed = list(order_code_review.apply(timeline, codes, document.take_order))
    output.report(
        as_json,
        {"codes": [_as_json(position, each) for each in reviewed]},
        *(line for each in reviewed for line in _lines(position, each)),
        summary(reviewed),
    )


def _chat(path: Path, encoding: str | None) -> str:
    if str(path) == "-":
        name = "The chat"
        data = files.within_limit(sys.stdin.buffer.read(limits.FILE_BYTES + 1), name)
    else:
        name, data = path.name, files.read_bytes(path)
    decoded = encodings.decode(data, name, encoding)
    output.notice(*options.encoding_notices(name, decoded.guessed_encoding))
    return decoded.text


def _lines(position: Position, reviewed: ReviewedCode) -> Iterator[str]:
    shown = ShownCode.of(position, reviewed)
    yield f"Line {reviewed.posted.line_number}. {LABELS[shown.fate]}: {shown.sentence}"
    if shown.remark:
        yield f"  {shown.remark}"
    yield from (f"  | {line}" for line in shown.chat)


def _as_json(position: Position, reviewed: ReviewedCode) -> dict[str, object]:
    shown, form = ShownCode.of(position, reviewed), reviewed.form
    empire = position.empires.get(form.empire) if form else None
    return {
        "code": shown.code,
        "line": reviewed.posted.line_number,
        "chat": shown.chat,
        "empire": empire.name if empire else None,
        "order": form.text("order") if form else None,
        "fate": shown.fate,
        "sentence": shown.sentence,
        "remark": shown.remark,
        "entry": reviewed.entry.position if reviewed.entry else None,
    }
