"""Everything that a program may rely on, as plain data.

At a release, run this file to pin it: python tests/public_surface.py tests/released/VERSION.json
"""

import contextlib
import importlib
import inspect
import io
import json
import pkgutil
import re
import sys
from pathlib import Path

import puzzlelib
import start
from puzzlelib import exercises
from puzzlelib.__main__ import main

_PROTOCOLS = ("__bool__", "__contains__")


def parameters(function):
    """[name, kind, default] for each parameter, where the default is None if there is none."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:  # an exception class
        return []
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for p in found
        if not p.name.startswith("_")
    ]


def _is_ours(thing):
    return getattr(thing, "__module__", "").startswith("puzzlelib")


def _describe(path, thing):
    yield path, parameters(thing) if callable(thing) else []
    if inspect.isclass(thing):
        for base in filter(_is_ours, thing.__mro__):
            for name in [*vars(base), *inspect.get_annotations(base)]:
                if not name.startswith("_") or name in _PROTOCOLS:
                    member = inspect.getattr_static(thing, name, None)
                    is_method = inspect.isfunction(member) or isinstance(member, classmethod)
                    yield f"{path}.{name}", parameters(getattr(thing, name)) if is_method else []


def names():
    """Each public name under every public path that leads to it, with its parameters."""
    found = [info.name for info in pkgutil.walk_packages(puzzlelib.__path__, "puzzlelib.")]
    modules = [importlib.import_module(name) for name in ["puzzlelib", *found] if "._" not in name]
    public = [getattr(m, name) for m in modules for name in getattr(m, "__all__", ())]
    surface = {}
    for module in modules:
        defined_here = [
            name
            for name, thing in vars(module).items()
            if getattr(thing, "__module__", "") == module.__name__
            and any(thing is other for other in public)
        ]
        for name in [*getattr(module, "__all__", ()), *defined_here]:
            surface.update(_describe(f"{module.__name__}:{name}", getattr(module, name)))
    return dict(sorted(surface.items()))


def flags(command):
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        command(["--help"])
    return sorted(set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", text.getvalue(), re.MULTILINE)))


def surface():
    notebooks = sorted((start.ROOT / "notebooks").glob("*.ipynb"))
    return {
        "names": names(),
        "exercises": {exercise.name: exercise._parameters for exercise in exercises.catalogue()},
        "flags": flags(main),
        "commands": sorted(start.COMMANDS),
        "cells": {
            path.name: [cell["id"] for cell in json.loads(path.read_bytes())["cells"]]
            for path in notebooks
        },
    }


def _one_entry_a_line(part):
    if isinstance(part, list):
        return json.dumps(part)
    return "{\n" + ",\n".join(f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in part.items()) + "}"


if __name__ == "__main__":
    parts = (f'"{name}": {_one_entry_a_line(part)}' for name, part in surface().items())
    Path(sys.argv[1]).write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8")
