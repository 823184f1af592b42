"""The notebooks as data, and run in this process so that their explorers can be driven."""

import ast
import json
import linecache
from functools import cache
from pathlib import Path
from unittest import mock

from puzzlelib import exercises

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
CHAPTERS = [name for name in NOTEBOOKS if not name.startswith("00")]


def cells(name, kind=None):
    notebook = json.loads((ROOT / "notebooks" / name).read_text(encoding="utf-8"))
    found = [cell for cell in notebook["cells"] if kind in (None, cell["cell_type"])]
    return [cell | {"source": "".join(cell["source"])} for cell in found]


@cache
def run(name):
    """What the cells show when run, and (exercise, result, function) for each check."""
    shown, checks, namespace = [], [], {"__name__": "__main__"}
    check = exercises.Exercise.check

    def recorded_check(exercise, function):
        checks.append((exercise, check(exercise, function), function))
        return checks[-1][1]

    with mock.patch.object(exercises.Exercise, "check", recorded_check):
        for number, cell in enumerate(cells(name, "code")):
            filename, source = f"{name}, cell {number + 1}", cell["source"]
            linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
            module = ast.parse(source)
            last = module.body.pop() if isinstance(module.body[-1], ast.Expr) else None
            exec(compile(module, filename, "exec"), namespace)
            if last:
                shown.append(eval(compile(ast.Expression(last.value), filename, "eval"), namespace))
    return shown, checks
