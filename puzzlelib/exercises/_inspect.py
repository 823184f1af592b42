"""What can be told about a learner's function without calling it."""

import dis
import inspect
from collections.abc import Callable
from types import CodeType
from typing import Any


def is_untouched(function: Callable[..., Any], starter: Callable[..., Any] | None) -> bool:
    """Whether the body is still empty, or still the code that the exercise handed out."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_name == "<lambda>":
        return False
    shipped = [_empty] if starter is None else [_empty, starter]
    return _instructions(code) in [_instructions(other.__code__) for other in shipped]


def wrong_parameters(function: Callable[..., Any], names: list[str]) -> str:
    """Words for a function that cannot take the arguments `names`, or "" if it can."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # some built-in functions have no signature
        return ""
    try:
        signature.bind(*names)
    except TypeError:
        count = f"{len(names)} argument{'s' * (len(names) != 1)}"
        return (
            f"Your function takes ({', '.join(signature.parameters)}), "
            f"but it will be called with {count}: ({', '.join(names)})."
        )
    return ""


def _empty() -> None: ...


def _instructions(code: CodeType) -> list[Any]:
    return [
        (step.opname, _instructions(step.argval) if inspect.iscode(step.argval) else step.argval)
        for step in dis.get_instructions(code)
        if step.opname != "NOP"
    ]
