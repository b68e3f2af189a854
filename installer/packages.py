"""Freeze the installed Hexfront, and wrap the bundle as this platform expects.

installer/build.py runs this, in the environment that it has prepared.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installer import check_serving, contents, icons, linux
from installer.places import BUNDLES, CHECKOUT, DIST, ICONS, TEMPLATES, WORK
from installer.system_packages import say

_TOOLS = {"linux": "dpkg-deb", "win32": "makensis", "darwin": "hdiutil"}
_PROGRAMS = {
    "linux": "hexfront/hexfront",
    "win32": "hexfront/hexfront-cli.exe",
    "darwin": "Hexfront.app/Contents/MacOS/hexfront",
}


def build() -> list[Path]:
    tool = _packaging_tool()
    version = contents.installed("hexfront").version
    DIST.mkdir(exist_ok=True)
    icons.draw(ICONS)
    folders = [f"--distpath={BUNDLES}", f"--workpath={WORK / 'analysis'}"]
    options = ["--noconfirm", "--clean", "--log-level=WARN", *folders]
    _run(sys.executable, "-m", "PyInstaller", *options, TEMPLATES / "hexfront.spec")
    _try_out(BUNDLES / _PROGRAMS[sys.platform])
    if platform.system() == "Darwin":
        return [_disk_image(tool, BUNDLES / "Hexfront.app", version)]
    bundle = BUNDLES / "hexfront"
    shutil.copytree(WORK / "licences", bundle / "licences")
    if platform.system() == "Windows":
        return [_setup_program(tool, bundle, version)]
    return [linux.debian_package(bundle, version), linux.portable_archive(bundle, version)]


def _try_out(program: Path) -> None:
    """A bundle can freeze cleanly and still not run, as when two libraries share a name."""
    with TemporaryDirectory() as home:
        variables = {**os.environ, "HEXFRONT_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        demo = shutil.copy(CHECKOUT / "resources/demo/veridian.hexfront", home)
        for words in (["demo"], ["export", str(demo), str(Path(home, "map.xlsx"))]):
            subprocess.run([program, *words], env=variables, stdout=subprocess.DEVNULL, check=True)
        check_serving.check(program, Path(demo), variables)


def _packaging_tool() -> str:
    name = _TOOLS[sys.platform]
    # NSIS does not put itself on the PATH.
    nsis = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if tool := shutil.which(name) or shutil.which(name, path=nsis):
        return tool
    raise FileNotFoundError(
        f"{name} is not installed. docs/contributing/build-packages.md says what a build needs."
    )


def _setup_program(makensis: str, bundle: Path, version: str) -> Path:
    setup = DIST / f"hexfront-{version}-windows-setup.exe"
    values = {"VERSION": version, "BUNDLE": bundle, "ICON": ICONS / "hexfront.ico", "SETUP": setup}
    defines = (f"-D{name}={value}" for name, value in values.items())
    _run(makensis, "-V2", *defines, TEMPLATES / "hexfront.nsi")
    return setup


def _disk_image(hdiutil: str, app: Path, version: str) -> Path:
    image = DIST / f"hexfront-{version}-macos-{platform.machine()}.dmg"
    volume = WORK / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    shutil.copytree(app, volume / app.name, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    options = ["-ov", "-format", "UDZO", "-volname", "Hexfront"]
    _run(hdiutil, "create", *options, "-srcfolder", volume, image)
    return image


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    try:
        print(*build(), sep="\n")
    except (OSError, subprocess.CalledProcessError) as error:
        say(f"The build failed: {error}")
        sys.exit(1)
