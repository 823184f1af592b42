"""Say what went wrong in one call, and what to do about it."""

import linecache
from typing import Any, NamedTuple

from puzzlelib._shared.brief import retypable
from puzzlelib.exercises._checker.compare import first_difference
from puzzlelib.tracing._messages import MAX_PRINTED, MAX_PRINTED_LINES, Outcome, Place

Fact = tuple[str, str]


class Fault(NamedTuple):
    headline: str
    advice: str = ""


WRONG_VALUE = Fault("Not yet: one answer is wrong.")
TIMED_OUT = Fault(
    "Stopped: your function did not finish in time.",
    "Either a loop never ends on this input, or the method needs far too many steps.",
)
RETURNED_NONE = Fault(
    "Your function returned None.",
    "On this input it came to its end without a return. Every way through the function needs a "
    "return with a value: is a case missing?",
)
CHANGED_ARGUMENT = Fault(
    "Every answer is right, but your function changed its argument.",
    "The caller may still need what was in it. Work on a copy: list(...) makes one of a list.",
)

# For an error: words that its message must hold, and the advice. The first that fits is given.
_ADVICE = [
    (
        "IndexError",
        "",
        "An index ran off the end of a list. Look at the first and the last position.",
    ),
    (
        "KeyError",
        "",
        "That key is not in the dict or set. Test for it with `in` first, or use .get.",
    ),
    ("NameError", "", "Check the spelling, and run the cell that defines or imports this name."),
    ("MemoryError", "", "The function asked for too much memory. Is a list growing without end?"),
    ("EOFError", "", "input() cannot be used here. The function gets all it needs as arguments."),
    (
        "UnboundLocalError",
        "",
        "The function assigns to this name somewhere, so Python takes it for the function's own "
        "variable, and on this line it has no value yet. Give it a first value at the top of the "
        "function. In an inner function that should change the outer one's variable, write "
        "nonlocal and its name.",
    ),
    (
        "TypeError",
        "unhashable",
        "A list, set or dict can change, so it cannot be a key of a dict, a member of a set, or an "
        "argument of a function under @cache. Turn it into a tuple with tuple(...). If the check "
        "gives you the list, move @cache to a helper function, and pass the tuple to that.",
    ),
    (
        "TypeError",
        "NoneType",
        "A value on this line is None. That is what a function gives when it ends without a "
        "return, and what methods such as .sort() and .append() give.",
    ),
    (
        "TypeError",
        "not callable",
        "Something on this line is followed by round brackets, but is no function. Has a variable "
        "taken a name such as sum, max or list? Or should those be square brackets?",
    ),
    (
        "OverflowError",
        "float",
        "A number grew too large for a float. Use // in place of /, to keep whole numbers whole.",
    ),
]
_KINDS = {
    bool: "True or False",
    int: "a whole number",
    float: "a float",
    str: "text",
    list: "a list or tuple",
    tuple: "a list or tuple",
    set: "a set",
    frozenset: "a set",
    dict: "a dict",
    type(None): "None",
}
_FLOATS = (
    "A float keeps only about 16 digits, so large counts come out wrong. The usual cause is /, "
    "which always gives a float; // keeps whole numbers whole."
)
ROUNDED = f"Large answers are slightly off, as if the number had been a float on the way. {_FLOATS}"


def fault_of_call(outcome: Outcome, expected: Any) -> Fault | None:
    """The fault of a call that brought back no value."""
    if outcome.timed_out:
        return TIMED_OUT
    if outcome.died or outcome.error == "SystemExit":
        return Fault(
            "Your function made Python exit, and returned nothing.",
            "Use return to hand back the answer, not exit(). Python also exits if it crashes.",
        )
    if outcome.error:
        fitting = (
            advice
            for error, words, advice in _ADVICE
            if error == outcome.error and words in outcome.error_text
        )
        return Fault(f"Your function raised {outcome.error}.", next(fitting, ""))
    if outcome.enormous:
        return Fault(f"Your function returned an enormous {outcome.unusable}, too big to compare.")
    if outcome.unusable:
        lazy = (
            outcome.unusable in ("generator", "map", "filter", "zip") or "iter" in outcome.unusable
        )
        return Fault(
            f"Your function returned an object of type {outcome.unusable}, where "
            f"{_kind(expected)} is needed.",
            "Its items have not been made yet. list(...) around it makes them." if lazy else "",
        )
    return None


def fault_of_value(expected: Any, got: Any) -> Fault:
    if got is None:
        return RETURNED_NONE
    if isinstance(got, float) and type(expected) is int:
        return Fault("Your function returned a float, where a whole number is needed.", _FLOATS)
    if isinstance(got, set | frozenset) and isinstance(expected, list | tuple):
        return Fault(
            "Your function returned a set, where a list is needed.",
            "A set has no order. sorted(...) turns it into a list, from the smallest item up.",
        )
    both_numbers = isinstance(expected, float) and type(got) is int
    list_for_set = isinstance(expected, set | frozenset) and isinstance(got, list | tuple)
    if (
        expected is not None
        and _kind(got) != _kind(expected)
        and not (both_numbers or list_for_set)
    ):
        return Fault(f"Your function returned {_kind(got)}, where {_kind(expected)} is needed.")
    _, wanted, found = first_difference(expected, got)
    if wanted == found:
        return Fault("A value is right, but not its type: 6.0 is not 6, and True is not 1.")
    return WRONG_VALUE


def looks_rounded(expected: Any, got: Any) -> bool:
    _, wanted, found = first_difference(expected, got)
    return type(wanted) is type(found) is int and 0 < abs(wanted - found) * 10**13 < abs(wanted)


def _kind(value: Any) -> str:
    return _KINDS.get(type(value), f"a {type(value).__name__}")


def line_fact(place: Place) -> list[Fact]:
    text = linecache.getline(*place).strip()[:200]
    return [(f"Line {place.line}", text)] if text else []


def printed_text(printed: str) -> str:
    shown = "\n".join(printed[:MAX_PRINTED].splitlines()[:MAX_PRINTED_LINES])
    return shown if len(shown.rstrip()) == len(printed.rstrip()) else f"{shown}\n… (cut short)"


def facts_of_call(outcome: Outcome) -> list[Fact]:
    """What the call ended in."""
    if outcome.returned:
        return [("Returned", retypable(outcome.value))]
    if not outcome.error:
        return []
    facts = [("Error", f"{outcome.error}: {outcome.error_text}".removesuffix(": "))]
    if outcome.error_place:
        facts += line_fact(outcome.error_place)
    if outcome.waiting_calls:
        *first, last = outcome.waiting_calls
        facts.append(("Calls", " → ".join([*first, "…", last])))
    return facts
