"""The sizes past which input is refused."""

from typing import Final

TILES: Final = 20_000
EMPIRES: Final = 100
UNITS: Final = 2_000
REPORTS: Final = 10_000
ORDER_CODES: Final = 2_000
TURNS: Final = 100_000
FORECAST_RUNS: Final = 10_000
FORECAST_TURNS: Final = 50
ENGINES: Final = 20
HONOURS: Final = 20
NAME_LENGTH: Final = 200
NOTE_LENGTH: Final = 2_000
STORY_LENGTH: Final = 20_000
PHOTOS: Final = 1_000
PHOTOS_OF_A_BATTLE: Final = 20
PHOTO_PIXELS: Final = 80_000_000
PHOTO_SIDE: Final = 1_600
COORDINATE: Final = 18_000
POINTS: Final = 1_000_000
FILE_BYTES: Final = 20_000_000
FORM_BYTES: Final = 64 * 1024
CHANGES_A_SECOND: Final = 10
UNPACKED_BYTES: Final = 100_000_000
ENTRY_BYTES: Final = 100_000_000
PIXELS: Final = 64_000_000
NESTING: Final = 100
TAGS: Final = 5_000_000
DICE: Final = 10
SIDES: Final = 100


def is_too_deep(value: object) -> bool:
    """Whether lists and dicts, as read from JSON or TOML, nest past the limit."""
    level = [[value]]
    for _ in range(NESTING + 1):
        level = [
            list(item.values()) if isinstance(item, dict) else item
            for items in level
            for item in items
            if isinstance(item, (dict, list))
        ]
    return bool(level)
