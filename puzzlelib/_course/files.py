"""Write a file whole or not at all, even if the computer stops halfway."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import psutil

_UNFINISHED = ".puzzlelib-unfinished-"


def create(path: Path, content: bytes) -> None:
    """Raises FileExistsError if the file is there, unless it is empty and so holds no work."""
    if path.is_file() and path.stat().st_size == 0:
        return replace(path, content)
    if os.path.lexists(path):
        raise FileExistsError(path)
    with _written_beside(path, content) as unfinished:
        try:
            os.link(unfinished, path)  # unlike a rename, this never overwrites
        except FileExistsError:
            raise
        except OSError:  # a memory stick has no links
            unfinished.rename(path)


def replace(path: Path, content: bytes) -> None:
    path = path.resolve()  # keep a link a link
    with _written_beside(path, content) as unfinished:
        with contextlib.suppress(OSError):
            shutil.copymode(path, unfinished)
        unfinished.replace(path)


def remove_unfinished(folder: Path) -> None:
    """Clear away what a process that was killed has left."""
    for path in folder.glob(f"{_UNFINISHED}*"):
        writer = path.name.removeprefix(_UNFINISHED)
        if writer.isdecimal() and not psutil.pid_exists(int(writer)):
            with contextlib.suppress(OSError):
                path.unlink()


@contextlib.contextmanager
def _written_beside(path: Path, content: bytes) -> Iterator[Path]:
    unfinished = path.with_name(f"{_UNFINISHED}{os.getpid()}")
    try:
        unfinished.unlink(missing_ok=True)  # it might be a link to a finished file
        with unfinished.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield unfinished
    finally:
        unfinished.unlink(missing_ok=True)
