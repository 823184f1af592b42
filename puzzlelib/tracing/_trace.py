"""The two ways to look into a call: all its steps, or only their number."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, overload

from puzzlelib._shared.brief import brief
from puzzlelib.errors import TooLarge
from puzzlelib.tracing._messages import MAX_RECORDED_STEPS, Arguments, Outcome, Place
from puzzlelib.tracing._recording import RecordedStep, Recording
from puzzlelib.tracing._runner import Runner
from puzzlelib.tracing._transfer import CannotCopy

_SECONDS_TO_TRACE = 3
_SECONDS_TO_COUNT = 10


class Step:
    """One line that has run. `depth` is 0 in the first call, and 1 more in each call within it."""

    def __init__(self, recording: Recording, step: RecordedStep) -> None:
        self._recording, self._step = recording, step
        self.line = recording.line_text(Place(step.call.function.filename, step.line)).strip()
        self.depth = step.call.depth

    @property
    def variables(self) -> dict[str, Any]:
        """The function's own, as they stood after the line. Each look gives new copies."""
        return self._recording.variables(self._step)

    def __repr__(self) -> str:
        return f"<Step at depth {self.depth}: {self.line}>"


class _Steps(Sequence[Step]):
    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    def __len__(self) -> int:
        return len(self._recording.steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [Step(self._recording, step) for step in self._recording.steps[index]]
        return Step(self._recording, self._recording.steps[index])

    def __repr__(self) -> str:
        return f"<Steps: {len(self):,}>"


class Trace:
    """`finished` says whether the call returned, and `value` is then its result."""

    def __init__(self, recording: Recording) -> None:
        outcome, self._recording = recording.outcome, recording
        self.finished = outcome.returned or bool(outcome.unusable)
        self.value = outcome.value
        if outcome.unusable and recording.is_whole and recording.calls:  # a Game, say
            self.value = recording.rebuild(recording.calls[0].result, recording.last_moment)
        self.steps: Sequence[Step] = _Steps(recording)

    def __repr__(self) -> str:
        return f"<Trace. Steps: {len(self.steps):,}. {describe_ending(self._recording)}>"


def trace(function: Callable[..., Any], *arguments: Any) -> Trace:
    """Run `function` in a second Python, and record each line of your own code that it runs.

    The result has `value`, `finished` and `steps`. Each step has `line` (its text), `depth` and
    `variables`. Of a long run only the start is kept: 50,000 steps, or fewer with vast tables.
    After three seconds the call is stopped.

    >>> trace(max, 1, 2).value
    2
    """
    return Trace(record(function, arguments))


def count_steps(function: Callable[..., Any], *arguments: Any) -> int:
    """How many lines of your own code the call runs.

    Work inside Python's own functions, such as `sorted`, `max` or `in`, is not counted, and the
    count for a comprehension differs a little between versions of Python. `TooLarge` is raised
    after ten seconds.
    """
    outcome = _run(function, arguments, _SECONDS_TO_COUNT, count_lines=True)
    if outcome.timed_out:
        raise TooLarge(
            f"The call was stopped at the limit of {_SECONDS_TO_COUNT} seconds. Try a smaller "
            "input, or look for a loop that never ends."
        )
    if outcome.error or outcome.died:
        raise ValueError(f"The steps cannot be counted. {_describe_failure(outcome)}")
    return outcome.lines_run


def record(function: Callable[..., Any], arguments: Arguments) -> Recording:
    return Recording(_run(function, arguments, _SECONDS_TO_TRACE, record=MAX_RECORDED_STEPS))


def describe_ending(recording: Recording) -> str:
    outcome = recording.outcome
    if outcome.returned:
        return f"It returned {brief(outcome.value)}."
    if outcome.unusable:
        return f"It returned an object of type {outcome.unusable}."
    return _describe_failure(outcome)


def _describe_failure(outcome: Outcome) -> str:
    if outcome.timed_out:
        return "It was still running when time ran out."
    if outcome.died:
        return "It made Python exit."
    return f"It raised {outcome.error}: {outcome.error_text}".removesuffix(": ")


def _run(
    function: Callable[..., Any], arguments: Arguments, seconds: float, **options: Any
) -> Outcome:
    if not callable(function):
        raise TypeError(
            f"The first argument must be the function itself, but it is {brief(function)}. Leave "
            "out its brackets, and put its arguments after it, as in watch(my_count, 3, 4)."
        )
    try:
        inspect.signature(function).bind(*arguments)
    except ValueError:  # some built-in functions have no signature
        pass
    except TypeError as error:
        raise TypeError(
            f"The function cannot take the arguments {brief(arguments)}: {error}."
        ) from None
    try:
        with Runner(function, seconds) as runner:
            return runner.call(arguments, **options)
    except CannotCopy as error:
        raise TypeError(
            "The function runs in a second Python, and something that it uses could not be copied "
            f"there. Make a widget, an open file or a generator inside the function. Why: {error}"
        ) from None
