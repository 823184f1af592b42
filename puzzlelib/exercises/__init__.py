"""Exercises that show the smallest input that a function gets wrong.

>>> def my_count(m, n):
...     return m * n
>>> result = get("paths-count").check(my_count)
>>> result.passed, result.arguments, result.expected, result.got
(False, (0, 0), 1, 0)
"""

import difflib
import importlib
import pkgutil

from puzzlelib._brief import brief
from puzzlelib.exercises._exercise import Exercise
from puzzlelib.exercises._result import Result

__all__ = ["Exercise", "Result", "catalogue", "get"]


def catalogue() -> list[Exercise]:
    """Every exercise, chapter by chapter."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    chapters = [f"{__name__}.{name}" for name in sorted(names) if name.startswith("_chapter")]
    return [found for name in chapters for found in importlib.import_module(name).EXERCISES]


def get(name: str) -> Exercise:
    """The exercise of that name."""
    if not isinstance(name, str):
        raise TypeError(f"name must be text such as 'paths-count', but it is {brief(name)}.")
    exercises = {exercise.name: exercise for exercise in catalogue()}
    if name not in exercises:
        close = difflib.get_close_matches(name, exercises, n=1)
        advice = f"Did you mean {close[0]!r}?" if close else "exercises.catalogue() lists them all."
        raise ValueError(f"There is no exercise named {brief(name)}. {advice}")
    return exercises[name]
