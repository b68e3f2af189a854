"""The folder of published photos. Each is named after its hash, which shows that it is ours."""

from collections.abc import Mapping
from pathlib import Path

from campaign.errors import Invalid
from campaign.exchange.atomic_write import atomic_write
from campaign.rules.story import digest_of


def write_photos(folder: Path, jpegs: Mapping[str, bytes]) -> None:
    """Add the photos that are not yet there, and take out any of ours that are no longer wanted."""
    try:
        if jpegs:
            folder.mkdir(exist_ok=True)
        for digest, jpeg in jpegs.items():
            if not (path := folder / f"{digest}.jpg").exists():
                with atomic_write(path) as file:
                    file.write(jpeg)
        for path in list(folder.glob(f"{'[0-9a-f]' * 64}.jpg")):
            if path.stem not in jpegs and digest_of(path.read_bytes()) == path.stem:
                path.unlink()
    except OSError as error:
        raise Invalid(f"The photos cannot be published in {folder}: {error.strerror}.") from None
