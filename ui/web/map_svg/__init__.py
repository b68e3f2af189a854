"""The political map as inline SVG. It has no style or script, so a strict page can hold it.

A page that zooms may hide the group of class ``map-names`` and show that of ``map-under-names``.
"""

from ui.web.map_svg.whole_map import svg

__all__ = ["svg"]
