"""What goes into the bundle: all of the installed wheel, and only as much else as it uses."""

import re
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath

# Compiled code in these imports modules, and PyInstaller cannot see those imports.
WHOLE_PACKAGES = ("msgspec",)
# Libraries import these only if they are there, or for work that Hexfront never asks of them.
UNUSED_MODULES = (
    *("numpy", "setuptools", "pkg_resources", "tkinter", "readline", "curses"),
    *("PySide6.QtNetwork", "PySide6.QtDBus"),
)
_UNUSED_QT = re.compile(
    r"Qt/translations/|PySide6/translations/|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/"
    r"|q(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc|gtk3|pdf|tvirtualkeyboardplugin)\."
    r"|Qt6?(Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs|Network)"
)
# Python's own libraries differ by distribution, and desktops often lack the small xcb ones.
# The rest must be the desktop's own, to match its drivers, fonts and keyboard tables.
_CARRIED_FROM_SYSTEM = re.compile(
    r"lib(python|sqlite3|ffi|ssl|crypto|bz2|lzma|expat|mpdec|uuid"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))[-.\d]"
)


def installed(name: str) -> Distribution:
    """Look only in site-packages, whatever else is on the path."""
    return next(iter(distributions(name=name, path=[sysconfig.get_path("purelib")])))


def modules(files: Iterable[PurePath]) -> list[str]:
    """Every module of a wheel, including the migrations, which no import statement names."""
    sources = (file.with_suffix("") for file in _payload(files) if file.suffix == ".py")
    names = (".".join(source.parts).removesuffix(".__init__") for source in sources)
    return sorted(name for name in names if not name.endswith(".__main__"))


def data(files: Iterable[PurePath]) -> list[PurePath]:
    """The files of a wheel that are read from disk. Alembic reads its revisions as source."""
    return [file for file in _payload(files) if file.suffix != ".py" or "migrations" in file.parts]


def _payload(files: Iterable[PurePath]) -> Iterable[PurePath]:
    for file in files:
        top = file.parts[0]
        if top != ".." and not top.endswith(".dist-info") and file.suffix != ".pyc":
            yield file


def is_carried(name: str, source: str) -> bool:
    """Whether to keep a file that PyInstaller found at `source` and would bundle as `name`."""
    if _UNUSED_QT.search(Path(name).as_posix()):
        return False
    return not is_from_system(source) or bool(_CARRIED_FROM_SYSTEM.match(Path(source).name))


def is_from_system(source: str) -> bool:
    """Whether this is one of a Linux distribution's shared libraries."""
    return re.fullmatch(r"(/usr)?/lib(64)?(/[^/]+-linux-[^/]+)?/lib[^/]+", source) is not None
