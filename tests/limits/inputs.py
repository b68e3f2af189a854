"""Files and values of any size, for the entry points."""

import io
import json
import math
import struct
import zipfile
import zlib

import msgspec
import openpyxl

from campaign.armies import Listing
from campaign.exchange.rules_file import rules_text
from campaign.planet import Hex, Tile
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset
from campaign.storage import journal_text
from tests import roster_files, tiled_files
from tests.positions import Game

_PAGE = "xl/worksheets/sheet1.xml"


def name(length):
    return "N" * length


def tiles(number):
    return tuple(Tile(Hex(n // 200, n % 200 + 1)) for n in range(number))


def empire(number, called=""):
    return Empire(number, called or f"Empire {number}", "Orks", "#336699")


def empires(number):
    return tuple(map(empire, range(1, number + 1)))


def listings(number):
    return tuple(Listing(f"Mob {n}", 90) for n in range(number))


def sides(cells):
    """The squarest rectangle of just that many cells."""
    rows = next(n for n in range(math.isqrt(cells), 0, -1) if not cells % n)
    return cells // rows, rows


def padded(text, size):
    """`text` and then blank lines, `size` bytes in all."""
    data = text.encode() + b"\n"
    lines, rest = divmod(size - len(data), 10_000)
    return data + (b" " * 9_999 + b"\n") * lines + b" " * rest


def nested_tags(levels):
    return "<a>" * levels + "</a>" * levels


def nested_lists(levels):
    return "[" * levels + "]" * levels


def map_rows(number):
    return [["tile", "terrain"], *([str(tile.hex), "forest"] for tile in tiles(number))]


def owner_rows(number):
    return [["tile", "owner"], *([f"A{each.id}", each.name] for each in empires(number))]


def unit_rows(number):
    """With the heading and the total that people put in such a sheet."""
    units = ([unit.name, unit.points] for unit in listings(number))
    return [["unit", "points"], ["Troops", ""], *units, ["Total", 90 * number]]


def report_rows(number):
    return [["battle", "winner"], *[[1, "draw"]] * number]


def csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def xlsx(rows):
    book = openpyxl.Workbook(write_only=True)
    page = book.create_sheet()
    for row in rows:
        page.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def nested_xlsx(rows, levels):
    parts = _members(xlsx(rows))
    end = b"</worksheet>"
    parts[_PAGE] = parts[_PAGE].replace(end, nested_tags(levels - 1).encode() + end)
    return roster_files.zipped(**parts)


def swollen_xlsx(rows, unpacked):
    parts = _members(xlsx(rows))
    parts[_PAGE] += b" " * (unpacked - sum(map(len, parts.values())))
    return roster_files.zipped(**parts)


def padded_zip(data, size):
    """The archive with one more member, which brings it to `size` bytes."""

    def with_filler(length):
        with zipfile.ZipFile(longer := io.BytesIO(data), "a") as archive:
            archive.writestr("filler.bin", bytes(length))
        return longer.getvalue()

    return with_filler(size - len(with_filler(0)))


def _members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {member: archive.read(member) for member in archive.namelist()}


def tmx(filled, compression="zlib", *, cells=0, extra=""):
    width, height = sides(cells or filled)
    ids = _ids(filled, width * height)
    layer = tiled_files.layer(ids, encoding="base64", compression=compression)
    return tiled_files.tmx(layer, extra, width=width, height=height)


def tmj(filled, compression="zstd", *, cells=0, extra="0"):
    width, height = sides(cells or filled)
    data = tiled_files.packed(_ids(filled, width * height), compression)
    layer = {"encoding": "base64", "compression": compression, "data": data}
    return tiled_files.tmj(layer, width=width, height=height, extra=json.loads(extra))


def cells_in(size):
    """How many of Tiled's cells it takes to fill `size` bytes."""
    return math.ceil(size / 4)


def _ids(filled, cells):
    return struct.pack("<I", 1) * filled + bytes(4 * (cells - filled))


def ros(units, *, title="Da List", extra=""):
    return roster_files.as_xml(_roster(units, title)).replace("</roster>", f"{extra}</roster>")


def ros_of_tags(tags):
    return ros(listings(1), extra="<a/>" * (tags - ros(listings(1)).count("<")))


def roster_json(units, *, title="Da List", extra="0"):
    return json.dumps({"roster": _roster(units, title), "extra": json.loads(extra)})


def json_of_lists(number):
    text = roster_json(listings(1))
    spare = number - text.count("[") - text.count("{")
    return text.replace('"extra": 0', f'"extra": [{",".join(["[]"] * (spare - 1))}]')


def rosz(content):
    return roster_files.zipped(**{"list.ros": content})


def typed(units, *, title="Da List"):
    return f"{title}\n\n" + "".join(f"{unit.name} - {unit.points}\n" for unit in units)


def app_text(units, *, title="Da List"):
    entries = "".join(f"{unit.name} ({unit.points} points)\n  • 1x Choppa\n\n" for unit in units)
    return f"{title} ({90 * len(units)} points)\n\nOrks\n\nBATTLELINE\n\n{entries}"


def _roster(units, title):
    choices = (roster_files.choice(unit.name, "unit", unit.points) for unit in units)
    return roster_files.tree(roster_files.force(*choices)) | {"name": title}


def rules(**changes):
    """The standard rules, with changes to the first row of the grid."""
    standard = Ruleset.standard()
    return standard.but(races=(standard.races[0].but(**changes), *standard.races[1:]))


def toml(**changes):
    return rules_text(rules(**{"power": "7"} | changes))


def journal(*events, intent="null"):
    """The journal of a campaign of three tiles and three empires, and then of `events`."""
    timeline = Game("A1 red; A2 blue; A3 green").timeline
    founding = timeline.entries[0]
    added = founding.but(position=2, title="Edited", events=events, intent=msgspec.Raw(intent))
    return b"".join(journal_text.lines([founding, added])).decode()


def png(pixels, *, bits=1, size=0):
    """A black picture of at least that many pixels. At 1 bit, 64 million come to 8 kB."""
    width, height = 8_000, math.ceil(pixels / 8_000)
    colour, channels = (0, 1) if bits == 1 else (2, 3)
    row, packer = bytes(1 + width * channels * bits // 8), zlib.compressobj(1 if bits > 1 else 9)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, bits, colour, 0, 0, 0),
        b"IDAT": b"".join(packer.compress(row) for _ in range(height)) + packer.flush(),
        b"IEND": b"",
    }
    data = b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks.items())
    return data.ljust(size, b"\0")


def _chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
