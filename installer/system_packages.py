"""What Hexfront needs from a Linux system that pip cannot supply. Standard library only."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class CannotStart(Exception):
    """Something stands in the way. The message says what, and what to do about it."""


class Package(NamedTuple):
    """One package, as each family of distributions names it."""

    apt: str
    dnf: str
    pacman: str


class PackageTool(NamedTuple):
    """A distribution's installer. Its family is the field of Package that holds its names."""

    family: str
    install: tuple[str, ...]
    refresh: tuple[str, ...] = ()

    def names(self, packages: Iterable[Package]) -> list[str]:
        return sorted({getattr(package, self.family) for package in packages})


APT = PackageTool(
    "apt", ("apt-get", "install", "-y", "--no-install-recommends"), ("apt-get", "update")
)
DNF = PackageTool("dnf", ("dnf", "install", "-y"))
PACMAN = PackageTool("pacman", ("pacman", "-S", "--needed", "--noconfirm"))

FONT = Package("fonts-inter", "rsms-inter-fonts", "inter-font")
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")

LIBRARIES = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libstdc++.so.6": Package("libstdc++6", "libstdc++", "gcc-libs"),
    "libwayland-client.so.0": Package("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": Package("libwayland-cursor0", "libwayland-cursor", "wayland"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": Package(
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
    ),
    "libxcb-render.so.0": Package("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": Package("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb", "libxcb"),
    "libxcb.so.1": Package("libxcb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libz.so.1": Package("zlib1g", "zlib", "zlib"),
    "libzstd.so.1": Package("libzstd1", "libzstd", "zstd"),
}


def say(message: str) -> None:
    """Print on standard error, which leaves standard output to the app."""
    print(message, file=sys.stderr, flush=True)


def provide_venv() -> None:
    """Debian and Ubuntu ship Python without the part that puts pip in a virtual environment."""
    problem = "This Python cannot make a virtual environment: it has no ensurepip."
    if package_tool() is not APT:
        raise CannotStart(f"{problem}\nInstall a complete Python and run this again with it.")
    offer(problem, APT, [f"python{sys.version_info.major}.{sys.version_info.minor}-venv"])


def provide_qt(qt: Path, variables: Mapping[str, str]) -> None:
    """Make sure the Qt in this folder can load and draw text under these environment variables."""
    binaries = binaries_needed(qt, variables)
    missing = missing_libraries(binaries)
    packages = [LIBRARIES[library] for library in missing if library in LIBRARIES]
    lacks = list(missing)
    if not has_font():
        packages.append(FONT)
        lacks.append("a font")
    if not lacks:
        return
    problem = f"Hexfront draws with Qt, which needs what this system lacks: {', '.join(lacks)}."
    tool = package_tool()
    if tool is None or not packages:
        raise CannotStart(f"{problem}\nInstall them from your distribution, then run this again.")
    offer(problem, tool, tool.names(packages))
    if missing := missing_libraries(binaries):
        raise CannotStart(
            f"Qt still cannot find {', '.join(missing)}.\n"
            "Install them from your distribution, then run this again."
        )


def binaries_needed(qt: Path, variables: Mapping[str, str]) -> list[Path]:
    """The parts of Qt that will be loaded. Off screen, no window system's plugin is among them."""
    parts = ["lib/libQt6Widgets.so.6", "lib/libQt6Svg.so.6", "plugins/platforms/libqoffscreen.so"]
    chosen = variables.get("QT_QPA_PLATFORM", "")
    if chosen.startswith("xcb") or (not chosen and variables.get("DISPLAY")):
        parts.append("plugins/platforms/libqxcb.so")
    elif chosen.startswith("wayland") or (not chosen and variables.get("WAYLAND_DISPLAY")):
        parts.append("lib/libQt6WaylandClient.so.6")
    return [qt / part for part in parts if (qt / part).exists()]


def missing_libraries(binaries: Sequence[Path]) -> list[str]:
    """Ask the loader, since Qt's own error blames libxcb-cursor whichever library is missing."""
    if not binaries or shutil.which("ldd") is None:
        return []
    report = subprocess.run(
        ["ldd", *binaries], capture_output=True, env={**os.environ, "LC_ALL": "C"}, check=False
    )
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(report.stdout))))


def has_font() -> bool:
    """Look in the usual folders first: fc-list is slower, and a small system may not have it."""
    for folder in FONT_FOLDERS:
        if any(Path(folder).expanduser().rglob("*.[oOtT][tT][fFcC]")):
            return True
    if shutil.which("fc-list") is None:
        return False
    return bool(subprocess.run(["fc-list"], capture_output=True, check=False).stdout.strip())


def package_tool() -> PackageTool | None:
    return next((tool for tool in (APT, DNF, PACMAN) if shutil.which(tool.install[0])), None)


def offer(problem: str, tool: PackageTool, names: Sequence[str]) -> None:
    """Install these packages if we are told to or are under CI; otherwise stop and say how."""
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    install = [*sudo, *tool.install, *names]
    commands = [[*sudo, *tool.refresh], install] if tool.refresh else [install]
    say(f"{problem}\nTo put that right:\n")
    say("".join(f"    {shlex.join(command)}\n" for command in commands))
    if sudo and shutil.which("sudo") is None:
        raise CannotStart("There is no sudo here. Run that as root without it, then start again.")
    if not (_under_ci() or _agreed()):
        raise CannotStart("No system package was installed. Run that yourself, then start again.")
    # Only the last status counts: one dead source fails a refresh, yet the install may work.
    statuses = [subprocess.call(command, stdout=sys.stderr) for command in commands]
    if statuses[-1] != 0:
        raise CannotStart(
            f"Could not install {', '.join(names)}; the reason is above.\n"
            "Check that you are online and allowed to install packages, then run this again."
        )


def _under_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def _agreed() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    # The end of input is an empty string, and is no consent; Enter alone is a newline.
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")
