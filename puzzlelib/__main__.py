"""The `puzzlelib` command: copy the notebooks to a folder, and open JupyterLab there."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="puzzlelib",
        description="Copy the notebooks to FOLDER, and open JupyterLab there. "
        "No file is ever overwritten.",
        epilog="Other flags go to JupyterLab. Write those with a value as --name=value.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder", nargs="?", default="puzzlelib-notebooks", metavar="FOLDER", help="(%(default)s)"
    )
    parser.add_argument("--copy-only", action="store_true", help="stop after the copy")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=int, help="the port to listen on")
    parser.add_argument("--ip", default="127.0.0.1", help=argparse.SUPPRESS)
    options, flags = parser.parse_known_args(arguments)
    if hasattr(sys.stdout, "reconfigure"):  # a folder's name may not fit the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    folder = Path(options.folder).expanduser().resolve()
    try:
        report = _copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks to {folder}: {error.strerror}. Try another folder.")
    print(f"Notebooks in {folder}", *report, sep="\n", flush=True)
    if not options.copy_only:
        flags += [f"--ip={options.ip}"] + ["--no-browser"] * options.no_browser
        _open_lab(folder, flags if options.port is None else [*flags, f"--port={options.port}"])


def _copy_notebooks(folder: Path) -> list[str]:
    """Return a line for each notebook, which says what became of it."""
    package = Path(__file__).resolve().parent
    installed = package / "notebooks"
    source = installed if installed.is_dir() else package.parent / "notebooks"
    if folder == source:
        return []
    folder.mkdir(parents=True, exist_ok=True)
    report = []
    for notebook in sorted(source.glob("*.ipynb")):
        content, target = notebook.read_bytes(), folder / notebook.name
        try:
            file = target.open("xb")
        except FileExistsError:
            report.append(
                f"  kept    {notebook.name} (already there; rename it to get a fresh copy)"
            )
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            target.unlink()  # or the next run would keep half a notebook
            raise
        report.append(f"  copied  {notebook.name}")
    return report


def _open_lab(folder: Path, flags: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    # The kernel and JupyterLab's terminals should use this Python, the one that has puzzlelib.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])
    os.chdir(folder)
    first_page = "--LabApp.default_url=/lab/tree/00_start_here.ipynb"
    argv = [f"--ServerApp.root_dir={folder}", first_page, "--allow-root", *flags]
    sys.argv[1:] = argv
    LabApp.launch_instance(argv=argv)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    main()
