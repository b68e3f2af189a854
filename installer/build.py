"""Build this platform's packages into dist/.

    python3 installer/build.py

Hexfront is first installed, as a wheel, into an environment of its own. The bundle is made from
that, so it carries what the wheel carries and nothing that happens to lie in the checkout.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from installer.places import CHECKOUT, WORK
from installer.system_packages import say


def main() -> int:
    environment = WORK / "venv"
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    try:
        if not python.exists():
            venv.create(environment, clear=True, symlinks=os.name != "nt", with_pip=True)
        say(f"Installing Hexfront and the build tools in {environment}")
        pip = [str(python), "-I", "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run([*pip, "install", "--no-compile", ".[build]"], cwd=CHECKOUT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        say(f"The install failed: {error}\nTo start afresh, delete {WORK}")
        return 1
    return subprocess.call([python, "-m", "installer.packages"], cwd=CHECKOUT)


if __name__ == "__main__":
    sys.exit(main())
