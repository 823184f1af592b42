"""The script that starts the worker.

Importing any module of puzzlelib would first import every solver, and numpy with them, which takes
longer than a whole check. So the two packages above the worker are put off until they are used.
"""

import importlib.util
import os
import sys
from typing import Any


def _put_off(name: str, folder: str) -> None:
    spec: Any = importlib.util.spec_from_file_location(name, os.path.join(folder, "__init__.py"))
    package = sys.modules[name] = importlib.util.module_from_spec(spec)

    def load_now(attribute: str) -> Any:
        del vars(package)["__getattr__"]
        spec.loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = load_now


if __name__ == "__main__":
    _put_off("puzzlelib", os.path.dirname(os.path.dirname(__file__)))
    _put_off("puzzlelib.tracing", os.path.dirname(__file__))
    from puzzlelib.tracing._worker import main

    main()
