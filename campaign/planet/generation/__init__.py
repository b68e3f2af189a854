"""New planets: generated from the organiser's options, or blank."""

from campaign.planet.generation.generator import blank, generate
from campaign.planet.generation.options import TILES_EACH, MapOptions, Shape, Start

__all__ = ["TILES_EACH", "MapOptions", "Shape", "Start", "blank", "generate"]
