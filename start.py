#!/usr/bin/env python3
"""Set up .venv beside this file, then run a command in it.

    python3 start.py [lab]   open the notebooks in JupyterLab
    python3 start.py test    run every test, and every notebook under nbval
    python3 start.py refresh run the notebooks, and save them as they should be committed
    python3 start.py mutate  look for wrong answers that an exercise would let pass
    python3 start.py site    build the static edition in site/
    python3 start.py bench   run the benchmarks

Further arguments go to the command, as in: python3 start.py --no-browser --port 8890
"""

from __future__ import annotations  # so that an old Python gets as far as the message below

import contextlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
INSTALLED = VENV / "puzzlelib-installed.txt"
INSTALLING = VENV / "puzzlelib-installing"

SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"]

# For each command: its extra in pyproject.toml, and what Python runs.
COMMANDS = {
    "lab": (None, ["-m", "puzzlelib", str(ROOT / "notebooks")]),
    "test": ("test", ["-m", "pytest", "--nbval", *SIDE_BY_SIDE]),
    "refresh": (None, ["-m", "tools.refresh"]),
    "mutate": (None, ["-m", "tools.mutate"]),
    "site": ("site", ["-m", "tools.site"]),
    "bench": ("bench", ["-m", "benchmarks"]),
}

# The path is relative because Python 3.11 reads a .pth file in the platform's encoding, which
# may not hold the name of this folder.
LINK_CHECKOUT = """
import os, pathlib, sys, sysconfig
packages = pathlib.Path(sysconfig.get_path("purelib")).resolve()
(packages / "puzzlelib.pth").write_text(os.path.relpath(sys.argv[1], packages), encoding="utf-8")
"""


def requirements(extra: str | None) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]


def succeeds(*arguments: str, quiet: bool = False) -> bool:
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=quiet).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    print("Making .venv ...", flush=True)
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        sys.exit(
            f"Could not make {VENV}: {error}\nCheck that you may write to this folder. "
            "On Debian and Ubuntu, install the package python3-venv first."
        )


def install(wanted: list[str]) -> None:
    if not succeeds("-c", "import pip._internal.cli.main", quiet=True):
        make_venv()
    installed = INSTALLED.read_text(encoding="utf-8").splitlines() if INSTALLED.exists() else []
    # After an interruption pip may list a package of which only half the files are there.
    mending = ["--ignore-installed"] if INSTALLING.exists() else []
    if not mending and set(wanted) <= set(installed):
        return
    print("Installing into .venv. This takes a few minutes, once.", flush=True)
    INSTALLING.touch()
    pip = ["-m", "pip", "install", "--disable-pip-version-check", *mending, *wanted]
    code = subprocess.run([str(PYTHON), *pip]).returncode
    if code != 0 or not succeeds("-c", LINK_CHECKOUT, str(ROOT)):
        if code == 1 and installed and not mending:
            INSTALLING.unlink()  # an extra could not be fetched, but the notebooks still work
        sys.exit("The install failed; the reason is above. Check the network, and start again.")
    INSTALLED.write_text("\n".join(sorted({*installed, *wanted})), encoding="utf-8")
    INSTALLING.unlink()


def run(arguments: list[str]) -> int:
    os.chdir(ROOT)
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    process = subprocess.Popen(command)
    while True:
        with contextlib.suppress(KeyboardInterrupt):  # the command gets Ctrl+C too, and decides
            return process.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"puzzlelib needs Python 3.11 or later, but this is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    name = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "lab"
    if name not in COMMANDS:
        sys.exit(f"There is no command {name!r}. Choose from: {', '.join(COMMANDS)}.")
    extra, command = COMMANDS[name]
    try:
        install(requirements(extra))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. The next start will finish the install.")
    return run([*command, *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
