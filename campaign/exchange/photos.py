"""Preparing a photo for the campaign: upright, scaled down, and with nothing but its pixels."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange import files
from campaign.play.actions import AddPhotos
from campaign.rules.story import Picture, digest_of

ENDINGS = ("jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
"""Pillow knows many more, and would hand some of them to other programs."""
_QUALITY = 80


class Prepared(NamedTuple):
    picture: Picture
    jpeg: bytes


def prepare(data: bytes, name: str, side: int = limits.PHOTO_SIDE) -> Prepared:
    """The photo in a file, at most `side` pixels each way, or a refusal that calls it `name`."""
    try:
        image = _decoded(files.within_limit(data, name), name, side)
    except UnidentifiedImageError:
        raise Invalid(
            f"{name} is not a picture that Hexfront can read. Save it as a JPEG or a PNG."
        ) from None
    except Image.DecompressionBombError:
        raise _too_many_pixels(name) from None
    except (OSError, SyntaxError, ValueError):
        raise Invalid(f"{name} is damaged or cut short.") from None
    # A new image has none of the file's notes, such as where it was taken and with what.
    plain, saved = Image.new("RGB", image.size, "white"), io.BytesIO()
    plain.paste(image, mask=image)
    plain.save(saved, "JPEG", quality=_QUALITY, optimize=True)
    return Prepared(Picture(digest_of(saved.getvalue()), *plain.size), saved.getvalue())


def adding(
    battle: int, photos: Iterable[Prepared], caption: str = "", author: int | None = None
) -> AddPhotos:
    jpegs = dict(photos)
    return AddPhotos(battle, tuple(jpegs), tuple(jpegs.values()), caption, author)


def require_few(count: int) -> None:
    """Refuse too many files before any of them is read."""
    if count > limits.PHOTOS_OF_A_BATTLE:
        raise Invalid(
            f"That is {count:,} photos; the limit is {limits.PHOTOS_OF_A_BATTLE} for a battle."
        )


def _decoded(data: bytes, name: str, side: int) -> Image.Image:
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > limits.PHOTO_PIXELS:
        raise _too_many_pixels(name)
    scale = side / max(image.size)
    # A JPEG is far quicker to decode at a half or a quarter of its size.
    image.draft("RGB", (round(image.width * scale) or 1, round(image.height * scale) or 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":  # Converting would clip these greys to white.
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _too_many_pixels(name: str) -> Invalid:
    return Invalid(f"{name} is too large: the limit is {limits.PHOTO_PIXELS // 10**6} megapixels.")
