"""Decide whether one call went wrong, and put that into plain words."""

import linecache
import math
from typing import Any, NamedTuple

from puzzlelib._brief import brief
from puzzlelib.exercises._runner import Outcome, is_learners
from puzzlelib.exercises._worker import MAX_LINES, MAX_PRINTED

_ADVICE = {
    "RecursionError": "Python allows about 1,000 calls inside one another. Either a base case is "
    "never reached, or this input needs a loop in place of the recursion.",
    "IndexError": "An index ran off the end of a list. Look at the first and the last position.",
    "NameError": "Check the spelling, and run the cell that defines or imports this name.",
    "MemoryError": "The function asked for too much memory. Is a list growing without end?",
    "EOFError": "input() cannot be used here. The function gets all it needs as arguments.",
}
_KINDS = {bool: "True or False", int: "a whole number", float: "a float", str: "text"}


class Fault(NamedTuple):
    headline: str
    advice: str = ""


WRONG_VALUE = Fault("Not yet: one answer is wrong.")
CHANGED_ARGUMENT = Fault(
    "The answer is right, but your function changed its argument.",
    "The caller may still need that list. Work on a copy: list(...) makes one.",
)


def same(expected: Any, got: Any) -> bool:
    """Equality that takes a tuple for a list, but not 6.0 for 6, nor 1 for True."""
    if isinstance(expected, list | tuple):
        if not isinstance(got, list | tuple) or len(got) != len(expected):
            return False
        return all(map(same, expected, got))
    if isinstance(expected, set | frozenset) and isinstance(got, list | tuple):
        members = [tuple(member) if isinstance(member, list) else member for member in got]
        try:
            return len(members) == len(expected) and set(members) == expected
        except TypeError:
            return False
    if isinstance(expected, float) and type(got) in (int, float):
        return abs(got) < 1e300 and math.isclose(expected, got, abs_tol=1e-12)
    if isinstance(expected, int) and type(got) is not type(expected):
        return False
    return bool(expected == got)


def find_fault(outcome: Outcome, expected: Any, right: bool) -> Fault | None:
    if outcome.timed_out:
        return Fault(
            "Stopped: your function did not finish in time.",
            "Either a loop never ends on this input, or the method needs far too many steps.",
        )
    if outcome.died or outcome.error == "SystemExit":
        return Fault(
            "Your function made Python exit, and returned nothing.",
            "Use return to hand back the answer, not exit(). Python also exits if it crashes.",
        )
    if outcome.error:
        return Fault(f"Your function raised {outcome.error}.", _ADVICE.get(outcome.error, ""))
    if outcome.oddity:
        return Fault(f"Your function returned {outcome.oddity}, where {_kind(expected)} is needed.")
    if not right:
        return _wrong_kind(outcome, expected) or WRONG_VALUE
    if outcome.changed_to is not None:
        return CHANGED_ARGUMENT
    return None


def _wrong_kind(outcome: Outcome, expected: Any) -> Fault | None:
    got = outcome.value
    if got is None:
        advice = "Every way through the function needs a return with a value."
        if outcome.printed:
            advice = "print shows a value, but only return hands it back."
        return Fault("Your function returned None.", advice)
    if isinstance(got, float) and type(expected) is int:
        return Fault(
            "Your function returned a float, where a whole number is needed.",
            "A float keeps only about 16 digits, so large counts come out wrong. The usual cause "
            "is /, which always gives a float; // keeps whole numbers whole.",
        )
    if expected is not None and _kind(got) != _kind(expected):
        return Fault(f"Your function returned {_kind(got)}, where {_kind(expected)} is needed.")
    if isinstance(got, list | tuple) and expected is not None and list(got) == list(expected):
        return Fault("The values are right, but not their types: 6.0 is not 6, and True is not 1.")
    return None


def _kind(value: Any) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        return "a list or tuple"
    return _KINDS.get(type(value), "None" if value is None else f"a {type(value).__name__}")


def describe(outcome: Outcome) -> list[tuple[str, str]]:
    """What the call did, as (name, fact) rows."""
    facts = []
    if outcome.error:
        facts.append(("Error", f"{outcome.error}: {outcome.error_text}".removesuffix(": ")))
        for filename, number, function in [f for f in outcome.frames if is_learners(f[0])][-1:]:
            line = linecache.getline(filename, number or 0).strip()[:200]
            facts.append((f"Line {number}", line or f"in {function}"))
    elif not (outcome.timed_out or outcome.died or outcome.oddity):
        facts.append(("Returned", brief(outcome.value, items=24)))
    if outcome.changed_to is not None:
        facts.append(("Input afterwards", ", ".join(brief(a, 24) for a in outcome.changed_to)))
    if outcome.printed.strip():
        shown = "\n".join(outcome.printed[:MAX_PRINTED].splitlines()[:MAX_LINES])
        cut = len(shown.rstrip()) < len(outcome.printed.rstrip())
        facts.append(("Printed", shown + "\n… (cut short)" * cut))
    return facts
