"""The script that calls a learner's function, in a process of its own that can be stopped.

It reads pickles from its input: sys.path, the function, then one tuple of arguments after another.
It answers each with a dict of plain values.
"""

import builtins
import contextlib
import faulthandler
import io
import numbers
import os
import pickle
import random
import sys
import traceback
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from typing import Any

MAX_MEMORY = 2 * 2**30
MAX_PRINTED = 600
MAX_LINES = 10
MAX_ITEMS = 3_000_000
MAX_BITS = 50_000_000

Answer = Callable[[dict[str, Any]], None]


class _Printed(io.StringIO):
    """Keeps the start of what is printed, and sends it ahead in case the call never returns."""

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self.answer = answer

    def write(self, text: str) -> int:
        if self.tell() <= MAX_PRINTED and self.getvalue().count("\n") <= MAX_LINES:
            super().write(text[: MAX_PRINTED + 1])
            if "\n" in text or self.tell() > MAX_PRINTED:
                self.answer({"printed": self.getvalue(), "timed_out": True})
        return len(text)


def plain(value: Any) -> Any:
    """`value` in Python's own types, numpy's included. Anything else is a TypeError."""
    items = 0

    def convert(value: Any, depth: int) -> Any:
        nonlocal items
        if hasattr(value, "tolist") and hasattr(value, "dtype"):
            value = value.tolist()
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, numbers.Integral):
            if int(value).bit_length() > MAX_BITS:
                raise TypeError("a number with many millions of digits")
            return int(value)
        if isinstance(value, Fraction):
            return Fraction(value)
        if isinstance(value, float | str):
            return float(value) if isinstance(value, float) else str(value[:1000])
        if not isinstance(value, list | tuple | set | frozenset | deque | range | dict):
            raise TypeError(f"an object of type {type(value).__name__}")
        items += len(value)
        if items > MAX_ITEMS or depth > 20:
            raise TypeError(f"an enormous {type(value).__name__}")
        if isinstance(value, dict):
            return {convert(k, depth + 1): convert(v, depth + 1) for k, v in value.items()}
        kinds: tuple[Any, ...] = (tuple, set, frozenset)
        kind = next((kind for kind in kinds if isinstance(value, kind)), list)
        small = range(-(2**62), 2**62)
        return kind(v if type(v) is int and v in small else convert(v, depth + 1) for v in value)

    return convert(value, 0)


def _describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    try:
        text = str(error)[:300]
    except Exception:
        text = ""
    return {
        "error": type(error).__name__,
        "error_text": text,
        "frames": [(f.f_code.co_filename, line, f.f_code.co_name) for f, line in frames][-50:],
    }


def _call(
    function: Callable[..., Any], arguments: tuple[Any, ...], answer: Answer
) -> dict[str, Any]:
    report: dict[str, Any] = {}
    before = pickle.loads(pickle.dumps(arguments))
    random.seed(0)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(0)
    sys.stdout = sys.stderr = printed = _Printed(answer)
    sys.stdin = io.StringIO()
    try:
        value = function(*arguments)
    except BaseException as error:
        report = _describe(error)
    else:
        try:
            report["value"] = plain(value)
        except (TypeError, OverflowError) as oddity:
            report["oddity"] = str(oddity)
        with contextlib.suppress(TypeError, ValueError, RecursionError):
            if arguments != before:
                report["changed_to"] = plain(arguments)
    return report | {"printed": "" if printed.closed else printed.getvalue()}


def main() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):  # so that not even C code can print into the answers
        os.dup2(nowhere, stream)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))

    def answer(report: dict[str, Any]) -> None:
        pickle.dump(report, answers)
        answers.flush()

    vars(builtins)["display"] = print  # a notebook has this name without importing it
    sys.path[:], seconds, pickled = pickle.load(requests)
    try:
        function = pickle.loads(pickled)
    except BaseException as error:
        return answer(_describe(error))
    answer({})
    while requests.peek(1):
        arguments = pickle.load(requests)
        # If the kernel dies, nobody is left to stop an endless loop but this timer.
        faulthandler.dump_traceback_later(seconds + 5, exit=True, file=nowhere)
        answer(_call(function, arguments, answer))
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
