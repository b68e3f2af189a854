"""Reading a photo or picture, to be kept inside the campaign."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange import files
from campaign.planet.backdrop import Backdrop, Placement

KINDS = "Pictures (*.jpg *.jpeg *.jfif *.png *.webp *.bmp *.gif *.tif *.tiff *.pnm *.ppm *.pgm)"

_FORMATS = set(b"jpeg jpg png webp bmp gif tif tiff pbm pgm ppm".split())
_LONGEST_SIDE = 3000
_FIRST_OPACITY = 0.5
_DEEP_PIXEL_BYTES = 8
_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"
_GIF_EXTENSION = b"!"


def read_backdrop(path: Path, bounds: QRectF) -> Backdrop:
    """The picture at `path`, placed to cover `bounds`.

    It is saved afresh: upright, in sRGB, no larger than is useful, and without metadata.
    """
    image = _decoded(files.read_bytes(path), path.name)
    if max(image.width(), image.height()) > _LONGEST_SIDE:
        keep = Qt.AspectRatioMode.KeepAspectRatio
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_LONGEST_SIDE, _LONGEST_SIDE, keep, smooth)
    saved = QBuffer()
    writer = QImageWriter(saved, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else 88)
    if not writer.write(_pixels_of(image)):
        raise Invalid(f"{path.name} cannot be used: {writer.errorString()}.")
    width = max(bounds.width(), bounds.height() * image.width() / image.height())
    middle = bounds.center()
    placement = Placement(*(round(v, 3) for v in (middle.x(), middle.y(), width, _FIRST_OPACITY)))
    return Backdrop(bytes(saved.data().data()), placement)


def _decoded(data: bytes, name: str) -> QImage:
    # Qt's own limit, in megabytes, would refuse our largest picture if it had 16 bits a colour.
    QImageReader.setAllocationLimit(limits.PIXELS * _DEEP_PIXEL_BYTES // 10**6)
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    try:
        kind, size = bytes(reader.format().data()), reader.size()
        if kind not in _FORMATS:
            raise Invalid(f"{name} is not a picture that Hexfront reads: save it as JPEG or PNG.")
        if size.width() * size.height() > limits.PIXELS:
            raise Invalid(f"{name} is too large: the limit is {limits.PIXELS // 10**6} megapixels.")
        image = reader.read()
    finally:
        del reader  # It must go before its source: closing a TIFF touches that, and would crash.
    if image.isNull() or _is_cut_short(data, kind):
        raise Invalid(f"{name} is damaged or cut short, so it cannot be shown.")
    return image


def _is_cut_short(data: bytes, kind: bytes) -> bool:
    """In these formats Qt makes up the missing part, and says nothing."""
    match kind:
        case b"jpeg" | b"jpg":
            return _END_OF_IMAGE not in data[_first_scan(data) :]
        case b"bmp":
            return len(data) < int.from_bytes(data[2:6], "little")
        case b"gif":
            return _end_of_first_frame(data) > len(data)
    return False


def _first_scan(jpeg: bytes) -> int:
    """Where the picture begins. A phone puts a thumbnail before it, and may put a video after."""
    at = 2
    while at < len(jpeg) and not jpeg.startswith(_START_OF_SCAN, at):
        is_segment = jpeg[at] == 0xFF and not jpeg.startswith(b"\xff", at + 1)
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4]) if is_segment else 1
    return at


def _end_of_first_frame(gif: bytes) -> int:
    """Where the frame that is shown ends, which is past the end of a file that is cut short."""
    at = 13 + _palette_size(gif[10:11])
    while gif.startswith(_GIF_EXTENSION, at):
        at = _end_of_blocks(gif, at + 2)
    return _end_of_blocks(gif, at + 11 + _palette_size(gif[at + 9 : at + 10]))


def _palette_size(flags: bytes) -> int:
    bits = int.from_bytes(flags)
    return 3 * 2 ** (1 + (bits & 7)) if bits & 0x80 else 0


def _end_of_blocks(gif: bytes, at: int) -> int:
    """Each block starts with its length, and an empty one is the last."""
    while at < len(gif) and gif[at]:
        at += 1 + gif[at]
    return at + 1


def _pixels_of(image: QImage) -> QImage:
    """A copy of the pixels alone. Qt's own copies keep the file's comments, and save them."""
    plain = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), plain)
    image = image.convertToFormat(plain)
    return QImage(image.constBits(), image.width(), image.height(), plain).copy()
