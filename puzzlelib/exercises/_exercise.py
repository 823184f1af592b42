"""An exercise: a right answer, inputs to try, and what to say to a learner."""

import contextlib
import copy
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any

from puzzlelib import _checks
from puzzlelib._brief import brief
from puzzlelib._markdown import Markdown, show_plain_source
from puzzlelib.exercises._check import Check
from puzzlelib.exercises._result import Result
from puzzlelib.exercises._runner import Arguments
from puzzlelib.exercises._worker import plain

_LEVELS = ("warm-up", "core", "challenge")


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """An exercise of ours, or of your own.

    :param name: What the exercise is called.
    :param answer: A correct function. It gives the expected values, and `solution` shows it.
    :param cases: Tuples of arguments, smallest first, or a function that yields them.
    :param task: The task in a sentence.
    :param level: "warm-up", "core" or "challenge".
    :param hints: From a nudge to nearly the answer, in Markdown.
    :param explanation: Why the answer works, in Markdown.
    :param draw: Takes the arguments of a failing case, and returns a figure.
    :param mistakes: Wrong functions, under words that complete "This is what you get when ...".
        They run in the notebook's own kernel, so they must finish.
    :param allowed: Says whether some arguments make a fair input. With it, a failing input is
        shrunk for as long as it still fails.
    :param accept: ``accept(value, *arguments)`` judges a value, where several are right. The text
        of a ValueError that it raises is shown as the reason.
    :param big_cases: For a test of speed: yields (words for the size, arguments), smallest first.
    :param starter: Code that learners are given to mend. Unchanged, it counts as not started.
    :param seconds: The time allowed for one call.
    """

    name: str
    _: KW_ONLY
    answer: Callable[..., Any]
    cases: Iterable[Arguments] | Callable[[], Iterable[Arguments]]
    task: str = ""
    level: str = "core"
    hints: Sequence[str] = ()
    explanation: str = ""
    draw: Callable[..., Any] | None = None
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    allowed: Callable[..., bool] | None = None
    accept: Callable[..., bool] | None = None
    big_cases: Callable[[], Iterable[tuple[str, Arguments]]] | None = None
    starter: Callable[..., Any] | None = None
    seconds: float = 3

    def __post_init__(self) -> None:
        if not callable(self.answer):
            raise TypeError(f"answer must be a function, but it is {brief(self.answer)}.")
        if self.level not in _LEVELS:
            raise ValueError(f"level must be one of {_LEVELS}, but it is {brief(self.level)}.")
        if isinstance(self.hints, str):
            raise TypeError("hints must be a list of texts, even if there is only one.")
        if not callable(self.cases):
            self._cases  # noqa: B018 (a teacher should hear of bad cases now, not from a learner)

    def check(self, function: Callable[..., Any]) -> Result:
        """Try `function` on many inputs, and report the smallest that it gets wrong."""
        if not callable(function):
            raise TypeError(
                "check needs the function itself, without brackets, as in check(my_function), "
                f"but it was given {brief(function)}."
            )
        with contextlib.suppress(KeyboardInterrupt):
            return Check(self, function).run()
        raise KeyboardInterrupt  # anew, so that its traceback is not pages of our own code

    def hint(self, level: int = 1) -> str:
        """Hint 1 is a nudge, and each later one gives more away."""
        if callable(level):
            raise TypeError("hint takes a number, not your function: write .hint(1).")
        level = _checks.whole("level", level, least=1)
        if level > len(self.hints):
            raise ValueError(
                f"level is {brief(level)}, but the number of hints is {len(self.hints)}. "
                "The next step is solution()."
            )
        return Markdown(f"**Hint {level} of {len(self.hints)}.** {self.hints[level - 1]}")

    def solution(self, *nothing: object) -> str:
        """A correct function, and why it works."""
        if nothing:
            raise TypeError("solution takes nothing between its brackets: write .solution().")
        return Markdown(f"{self.explanation}\n\n{show_plain_source(self.answer)}".lstrip())

    def __repr__(self) -> str:
        return f"{self.name} ({self.level}): {self.task}".removesuffix(": ")

    @cached_property
    def _cases(self) -> list[Arguments]:
        given = self.cases() if callable(self.cases) else self.cases
        cases = _checks.listed("cases", given, "[(1, 2), (3, 4)]")
        if not cases:
            raise ValueError("cases is empty, so every function would pass. Give at least one.")
        for case in cases:
            if not isinstance(case, tuple):
                raise TypeError(
                    f"Each case must be a tuple of arguments, but one is {brief(case)}. "
                    f"For a single argument, write ({brief(case)},)."
                )
        return cases

    @cached_property
    def _parameters(self) -> list[str]:
        count = len(self._cases[0])
        names = list(inspect.signature(self.answer).parameters)[:count]
        return names if len(names) == count else [f"argument {i + 1}" for i in range(count)]

    def _expected(self, arguments: Arguments) -> Any:
        return plain(self.answer(*copy.deepcopy(arguments)))
