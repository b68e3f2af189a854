import pytest
from PIL import Image

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.photos import prepare
from tests.photos import PLACE, camera_file, opened, saved


def corner_that_is_red(image):
    across, down = {"left": 5, "right": image.width - 5}, {"top": 5, "bottom": image.height - 5}
    (corner,) = (
        f"{row} {column}"
        for row, y in down.items()
        for column, x in across.items()
        if image.getpixel((x, y))[0] > 200
    )
    return corner


# Exif 2.3, the Orientation tag: where the sensor's first row and first column belong.
@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [
        (1, (80, 60), "top left"),
        (2, (80, 60), "top right"),
        (3, (80, 60), "bottom right"),
        (4, (80, 60), "bottom left"),
        (5, (60, 80), "top left"),
        (6, (60, 80), "top right"),
        (7, (60, 80), "bottom right"),
        (8, (60, 80), "bottom left"),
    ],
)
def test_a_photo_is_turned_upright(orientation, size, corner):
    picture, jpeg = prepare(camera_file(orientation=orientation), "a.jpg")
    assert opened(jpeg).size == (picture.width, picture.height) == size
    assert corner_that_is_red(opened(jpeg)) == corner


def test_a_large_photo_is_scaled_down():
    jpeg = prepare(camera_file(size=(4000, 3000), orientation=6), "a.jpg").jpeg
    assert opened(jpeg).size == (1200, 1600)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_nothing_says_where_it_was_taken(kind):
    original = camera_file(kind=kind)
    jpeg = prepare(original, "a").jpeg
    assert PLACE.encode() in original
    assert PLACE.encode() not in jpeg
    assert [marker for marker, _ in opened(jpeg).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 0x8000, "PNG", 128),
        ("L", 90, "GIF", 90),
        ("1", 0, "BMP", 0),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
        ("RGB", (40, 40, 40), "TIFF", 40),
    ],
)
def test_other_kinds_of_picture_keep_their_look(mode, colour, kind, grey):
    jpeg = prepare(saved(Image.new(mode, (9, 9), colour), kind), "a").jpeg
    assert opened(jpeg).getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a picture"),
        (b"Captain - 100", "is not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is not a picture"),
        (saved(Image.new("RGB", (9, 9)), "EPS"), "is not a picture"),
        (camera_file(size=(800, 600))[:-900], "is damaged or cut short"),
        (camera_file(size=(800, 600), kind="PNG")[:-900], "is damaged or cut short"),
        (camera_file().ljust(limits.FILE_BYTES + 1), "is too large: the limit is 20 MB"),
        (saved(Image.new("1", (9000, 9000)), "PNG"), "is too large: the limit is 80 megapixels"),
    ],
    ids=range(8),
)
def test_what_is_no_photo_is_refused_by_name(data, cause):
    with pytest.raises(Invalid, match=f"table.jpg {cause}"):
        prepare(data, "table.jpg")
