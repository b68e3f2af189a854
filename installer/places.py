"""The folders that a build reads and writes."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
TEMPLATES = CHECKOUT / "installer" / "templates"
WORK = CHECKOUT / "build" / "installer"
ICONS = WORK / "icons"
BUNDLES = WORK / "bundles"
DIST = CHECKOUT / "dist"
