"""A layer's data, in any of Tiled's encodings, unpacked to tile ids within the limits."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.tiled import schema

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ID_BYTES = 4
# The top four bits of an id say how the tile's picture is flipped and turned.
_WITHOUT_FLAGS = 0x0FFF_FFFF
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


@dataclass(frozen=True)
class Patch:
    """A rectangle of cells: the whole of a layer, or one chunk of an infinite one."""

    x: int
    y: int
    width: int
    ids: "array[int]"

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """The x, y and tile id of each cell that holds a tile."""
        for index in compress(range(len(self.ids)), self.ids):
            if kind := self.ids[index] & _WITHOUT_FLAGS:
                down, across = divmod(index, self.width)
                yield self.x + across, self.y + down, kind


class Unpacker:
    """Unpacks the layers of one file, which share one allowance of bytes.

    A refusal's words follow the layer's name.
    """

    def __init__(self, document: schema.Map) -> None:
        self._document = document
        self._allowance = limits.UNPACKED_BYTES

    def patches(self, layer: schema.Layer) -> tuple[Patch, ...]:
        """The parts of a layer that hold anything."""
        chunks = self._chunks(layer)
        self._allowance -= sum(chunk.width * chunk.height for chunk in chunks) * _ID_BYTES
        if self._allowance < 0:
            limit = limits.UNPACKED_BYTES // 1_000_000
            raise Invalid(f"makes the map too large once unpacked: the limit is {limit} MB")
        patches, tiles = [], 0
        for chunk in chunks:
            ids = _ids(chunk, layer)
            if filled := len(ids) - ids.count(0):
                patches.append(Patch(chunk.x, chunk.y, chunk.width, ids))
            if (tiles := tiles + filled) > limits.TILES:
                raise Invalid(f"has too many tiles: the limit is {limits.TILES:,}")
        return tuple(patch for patch in patches if any(patch.cells()))

    def _chunks(self, layer: schema.Layer) -> list[schema.Chunk]:
        if layer.chunks is not None:
            return layer.chunks
        if layer.data is None:
            raise Invalid("is damaged: it has no data")
        if not layer.data:
            return []
        width, height = layer.width or self._document.width, layer.height or self._document.height
        return [schema.Chunk(0, 0, width, height, layer.data)]


def _ids(chunk: schema.Chunk, layer: schema.Layer) -> "array[int]":
    size = chunk.width * chunk.height
    try:
        if isinstance(chunk.data, list):
            ids = array("I", chunk.data)
        elif layer.encoding == "base64":
            packed = base64.b64decode("".join(chunk.data.split()), validate=True)
            ids = array("I", _unpacked(packed, layer.compression, size * _ID_BYTES))
            if sys.byteorder == "big":
                ids.byteswap()
        elif layer.encoding in ("csv", ""):
            ids = array("I", map(int, chunk.data.strip().removesuffix(",").split(",")))
        else:
            raise Invalid(f"has an unknown encoding, {layer.encoding!r:.40}")
    except (ValueError, OverflowError, zlib.error):
        raise Invalid("is damaged: its tiles cannot be decoded") from None
    if len(ids) != size:
        raise Invalid(
            f"is damaged: it has {len(ids):,} cells where {chunk.width} × {chunk.height} belong"
        )
    return ids


def _unpacked(packed: bytes, compression: str, size: int) -> bytes:
    """Never unpacks more than a byte past `size`."""
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        data, whole = stream.decompress(packed, size + 1), stream.eof
    elif compression == "zstd":
        data, whole = _zstd(packed, size + 1)
    else:
        raise Invalid(f"has an unknown compression, {compression!r:.40}")
    if len(data) > size:
        raise Invalid("is damaged: it unpacks to more than its stated size, which is its limit")
    if not whole:
        raise Invalid("is damaged: its data is cut short")
    return data


def _zstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    stream = zstd.ZstdDecompressor()
    try:
        return stream.decompress(packed, most), stream.eof
    except zstd.ZstdError as error:
        raise ValueError(error) from error
