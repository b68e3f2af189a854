"""Files as cameras write them, and ways to look at what Hexfront makes of them."""

import io

from PIL import ExifTags, Image

from campaign.exchange import photos

PLACE = "Grimsby"


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def camera_file(colour="red", size=(80, 60), orientation=1, kind="JPEG"):
    """As the sensor saw it, the top left quarter is `colour` and the rest is blue."""
    image = Image.new("RGB", size, "blue")
    image.paste(colour, (0, 0, size[0] // 2, size[1] // 2))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.ImageDescription] = PLACE
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (53.0, 34.0, 3.0), 3: "W", 4: (0.0, 4.0, 48.0)}
    notes = {"comment": PLACE, "xmp": PLACE.encode()} if kind == "JPEG" else {}
    return saved(image, kind, exif=exif, **notes)


def opened(jpeg):
    return Image.open(io.BytesIO(jpeg), formats=["JPEG"])


def adding(battle, *colours, **options):
    prepared = [photos.prepare(camera_file(colour), "table.jpg") for colour in colours]
    return photos.adding(battle, prepared, **options)
