import struct

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColorSpace, QImage

from campaign.errors import Invalid
from ui.screens.editor.picture_file import read_backdrop

BOUNDS = QRectF(0, 0, 10, 10)
ONE_PIXEL_GIF = b"GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def photo(path, width=400, height=200):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0x336699)
    assert image.save(str(path))
    return path


def from_a_phone(jpeg):
    """With Exif data that holds a thumbnail and says to turn the picture a quarter."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0) + jpeg
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def kept(path):
    return QImage.fromData(read_backdrop(path, BOUNDS).picture)


def test_a_large_picture_is_shrunk_and_placed_to_cover_the_map(qapp, tmp_path):
    backdrop = read_backdrop(photo(tmp_path / "a.jpg", 6000, 3000), BOUNDS)
    assert QImage.fromData(backdrop.picture).size().toTuple() == (3000, 1500)
    assert (backdrop.placement.x, backdrop.placement.y, backdrop.placement.width) == (5, 5, 20)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "bmp", "tif", "ppm"])
def test_each_format_keeps_its_size_and_colour(qapp, tmp_path, ending):
    image = kept(photo(tmp_path / f"a.{ending}"))
    assert image.size().toTuple() == (400, 200)
    assert image.pixelColor(9, 9).getRgb() == pytest.approx((0x33, 0x66, 0x99, 255), abs=3)


def test_a_phone_photo_is_turned_upright_and_its_video_is_passed_over(qapp, tmp_path):
    path = photo(tmp_path / "a.jpg")
    path.write_bytes(from_a_phone(path.read_bytes()) + b"ftypmp42 \xff\xda and more video")
    assert kept(path).size().toTuple() == (200, 400)


def test_a_whole_thumbnail_does_not_hide_that_a_photo_is_cut_short(qapp, tmp_path):
    path = photo(tmp_path / "a.jpg")
    path.write_bytes(from_a_phone(path.read_bytes())[:-300])
    with pytest.raises(Invalid, match="cut short"):
        kept(path)


def test_a_gif_is_read_only_if_it_is_whole(qapp, tmp_path):
    path = tmp_path / "a.gif"
    path.write_bytes(ONE_PIXEL_GIF)
    assert kept(path).size().toTuple() == (1, 1)
    path.write_bytes(ONE_PIXEL_GIF[:-3])
    with pytest.raises(Invalid, match="cut short"):
        kept(path)


@pytest.mark.parametrize("ending", ["jpg", "png"])
def test_comments_are_not_kept(qapp, tmp_path, ending):
    image, path = QImage(str(photo(tmp_path / "a.png"))), tmp_path / f"b.{ending}"
    image.setText("Description", "12 Mill Lane")
    assert image.save(str(path))
    assert QImage(str(path)).textKeys() == ["Description"]
    assert kept(path).textKeys() == []


def test_a_picture_is_judged_by_its_content(qapp, tmp_path):
    renamed = photo(tmp_path / "a.png").rename(tmp_path / "a.jpg")
    assert QImage.fromData(read_backdrop(renamed, BOUNDS).picture).width() == 400


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "bmp", "tif"])
def test_a_picture_that_is_cut_short_is_refused(qapp, tmp_path, ending):
    path = photo(tmp_path / f"a.{ending}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(Invalid, match="damaged or cut short"):
        read_backdrop(path, BOUNDS)


@pytest.mark.parametrize("content", [b"tile,owner\n", b'<svg xmlns="http://www.w3.org/2000/svg"/>'])
def test_what_is_no_picture_is_refused(qapp, tmp_path, content):
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(Invalid, match="is not a picture"):
        read_backdrop(tmp_path / "a.png", BOUNDS)


@pytest.mark.parametrize("after", [b"\n", b"\x1a", b"<!-- saved from a forum -->"])
def test_what_follows_a_gif_is_passed_over(qapp, tmp_path, after):
    commented = ONE_PIXEL_GIF.replace(b",", b"!\xfe\2\0;\0,")
    (tmp_path / "a.gif").write_bytes(commented + after)
    assert kept(tmp_path / "a.gif").size().toTuple() == (1, 1)


@pytest.mark.parametrize("ending", ["jpg", "png", "tif"])
def test_a_display_p3_photo_keeps_its_colours(qapp, tmp_path, ending):
    image = QImage(16, 16, QImage.Format.Format_RGB32)
    image.fill(0xEA3323)  # This is how Display P3 writes the pure red of sRGB.
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    assert image.save(str(path := tmp_path / f"a.{ending}"), quality=100)
    assert kept(path).pixelColor(9, 9).getRgb() == pytest.approx((255, 0, 0, 255), abs=8)
