"""Open JupyterLab in the reader's folder."""

import os
import sys
from pathlib import Path

from puzzlelib._shared import book

_ONLY_PRINTING = {"--version", "--help-all", "--generate-config"}


def takes_a_value(flag: str) -> bool:
    """Whether this flag of JupyterLab's, such as --browser, is followed by a value."""
    from jupyter_server.serverapp import flags as server_flags
    from jupyterlab.labapp import LabApp

    switches = [*LabApp.flags, *server_flags]
    names = {alias for name in switches for alias in ([name] if isinstance(name, str) else name)}
    return flag.lstrip("-") not in names


def open_lab(folder: Path, flags: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    from puzzlelib._course.still_pictures import show_still_pictures

    # The kernel and JupyterLab's terminals should use this Python, the one that has puzzlelib.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])
    os.chdir(folder)
    first_page = f"--LabApp.default_url=/lab/tree/{book.START_PAGE}"
    argv = [f"--ServerApp.root_dir={folder}", first_page, "--allow-root", *flags]
    sys.argv[1:] = argv
    if _ONLY_PRINTING.intersection(flags):
        return LabApp.launch_instance(argv=argv)  # type: ignore[no-untyped-call, no-any-return]
    server = LabApp.initialize_server(argv=argv)  # type: ignore[no-untyped-call]
    show_still_pictures(server)  # an install does this by itself, but a checkout is not installed
    server.start()
