"""One check: try the cases in order, then shrink and explain the first that fails."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlelib._brief import brief
from puzzlelib.exercises import _inspect
from puzzlelib.exercises._faults import (
    CHANGED_ARGUMENT,
    WRONG_VALUE,
    Fault,
    describe,
    find_fault,
    same,
)
from puzzlelib.exercises._result import Result
from puzzlelib.exercises._runner import Arguments, CannotRun, Outcome, Runner
from puzzlelib.exercises._shrink import smaller

if TYPE_CHECKING:
    from puzzlelib.exercises._exercise import Exercise

_GAVE_UP = {"MemoryError": "before memory ran out", "TooLarge": "within the library's limits"}
_SHRINK_TRIES = 200
_CASES_TO_MATCH = 60  # a known mistake is named only if it agrees with the learner on these too


class _Failure(NamedTuple):
    arguments: Arguments
    expected: Any
    outcome: Outcome
    fault: Fault


class Check:
    def __init__(self, exercise: "Exercise", function: Callable[..., Any]) -> None:
        self.exercise, self.function = exercise, function

    def run(self) -> Result:
        if _inspect.is_untouched(self.function, self.exercise.starter):
            return self._not_started()
        if words := _inspect.wrong_parameters(self.function, self.exercise._parameters):
            return Result("failed", "The number of arguments is wrong.", [words])
        try:
            return self._run_cases()
        except CannotRun as error:
            advice = (
                "It runs in a second Python, so that it can be stopped. Something that it uses "
                "from outside could not be copied there, such as a widget, an open file or a "
                "generator. Make that inside the function."
            )
            return Result(
                "failed", "Your function could not be run.", [advice], [("Why", str(error))]
            )

    def _run_cases(self) -> Result:
        cases, right = self.exercise._cases, 0
        with self._runner() as runner:
            while right < len(cases) and not (failure := self._try(runner, cases[right])):
                right += 1
        if not failure:
            first, last = self._say(cases[0], 6), self._say(cases[-1], 6)
            return self._run_big_cases(f"Tried {len(cases)} inputs, from {first} up to {last}.")
        if failure.outcome.error == "NotImplementedError" and not right:
            return self._not_started()
        if failure.outcome.timed_out and right:
            reached = f"It was right on every input before, up to {self._say(cases[right - 1])}."
            return self._report(failure, [reached], "too slow")
        return self._explain(failure)

    def _run_big_cases(self, tried: str) -> Result:
        if self.exercise.big_cases is None:
            return Result("passed", "Right!", [tried])
        reached = "the small inputs"
        with self._runner() as runner:
            for size, arguments in self.exercise.big_cases():
                if failure := self._try(runner, arguments):
                    break
                reached = size
            else:
                return Result("passed", "Right, and fast!", [tried, f"It reached {reached}, too."])
        if not failure.outcome.timed_out and failure.outcome.error not in _GAVE_UP:
            return self._report(failure, [f"It was right up to {reached}."])
        lacking = _GAVE_UP.get(failure.outcome.error, f"in {self.exercise.seconds:g} seconds")
        fault = Fault(
            "Right, but too slow.",
            f"It reached {reached}, but did not finish {size} {lacking}. "
            "That takes a better method, not a faster computer.",
        )
        result = self._report(failure._replace(fault=fault), [], "too slow")
        return replace(result, _facts=())  # the size is what matters, not a wall of digits

    def _runner(self) -> Runner:
        return Runner(self.function, self.exercise.seconds)

    def _try(self, runner: Runner, arguments: Arguments) -> _Failure | None:
        expected = self.exercise._expected(arguments)
        outcome = runner(arguments)
        try:
            fault = find_fault(
                outcome, expected, self._is_right(outcome.value, expected, arguments)
            )
        except ValueError as objection:
            fault = find_fault(outcome, expected, False)
            if fault == WRONG_VALUE:
                fault = fault._replace(advice=str(objection))
        return _Failure(arguments, expected, outcome, fault) if fault else None

    def _is_right(self, value: Any, expected: Any, arguments: Arguments) -> bool:
        if self.exercise.accept is None:
            return same(expected, value)
        try:
            return bool(self.exercise.accept(value, *copy.deepcopy(arguments)))
        except (TypeError, LookupError):  # a value of quite the wrong shape
            return False

    def _explain(self, failure: _Failure) -> Result:
        if failure.outcome.timed_out or failure.outcome.died:
            return self._report(failure, [])
        with self._runner() as runner:
            if not self._try(runner, failure.arguments):
                memory = (
                    "On its own, this call comes out right. So your function remembers something "
                    "from earlier calls: look for a global variable, or a list or dict as a "
                    "default argument."
                )
                return self._report(failure, [memory])
            failure = self._shrink(runner, failure)
            return self._report(failure, self._known_mistake(runner, failure))

    def _shrink(self, runner: Runner, failure: _Failure) -> _Failure:
        allowed, tried = self.exercise.allowed, set[str]()
        candidates = smaller(failure.arguments)
        while allowed and runner.alive and len(tried) < _SHRINK_TRIES:
            if (arguments := next(candidates, None)) is None:
                break
            if repr(arguments) not in tried and allowed(*arguments):
                tried.add(repr(arguments))
                found = self._try(runner, arguments)
                if found and found.fault == failure.fault:
                    failure, candidates = found, smaller(arguments)
        return failure

    def _known_mistake(self, runner: Runner, failure: _Failure) -> list[str]:
        suspects = {} if failure.fault == CHANGED_ARGUMENT else dict(self.exercise.mistakes)
        for arguments in [failure.arguments, *self.exercise._cases[:_CASES_TO_MATCH]]:
            if not suspects or not runner.alive:
                break
            outcome = failure.outcome if arguments is failure.arguments else runner(arguments)
            if runner.alive:
                suspects = {w: f for w, f in suspects.items() if _acts_like(f, arguments, outcome)}
        return [f"This is what you get when {words}." for words in suspects][:1]

    def _report(self, failure: _Failure, notes: list[str], status: str = "failed") -> Result:
        arguments, expected, outcome, fault = failure
        wanted = "Expected" if self.exercise.accept is None else "One right answer"
        facts = [("Input", self._say(arguments)), (wanted, brief(expected, 24)), *describe(outcome)]
        notes = [note for note in [fault.advice, *notes] if note]
        arguments, draw = copy.deepcopy(arguments), self.exercise.draw
        return Result(
            status, fault.headline, notes, facts, arguments, expected, outcome.value, draw
        )

    def _not_started(self) -> Result:
        todo = "Change the code above"
        if _inspect.is_untouched(self.function, None):
            todo = "So far the function returns None. Put your code in it"
        note = f"{todo}, and run this cell again."
        if self.exercise.hints:
            note += " For help, put .hint(1) in place of .check(...)."
        return Result("not started", "Not started yet.", [note])

    def _say(self, arguments: Arguments, items: int = 24) -> str:
        named = zip(self.exercise._parameters, arguments)
        return ", ".join(f"{name}={_written(value, items)}" for name, value in named)


def _written(value: Any, items: int) -> str:
    """A long list that ends in one repeated number is written as a learner would type it."""
    if isinstance(value, list) and len(value) > items:
        others = [i for i, item in enumerate(value) if item != value[-1]]
        head = value[: others[-1] + 1] if others else []
        if len(head) <= items // 2:
            tail = f"[{brief(value[-1])}] * {len(value) - len(head)}"
            return f"{brief(head, items)} + {tail}" if head else tail
    return brief(value, items)


def _acts_like(mistake: Callable[..., Any], arguments: Arguments, outcome: Outcome) -> bool:
    try:
        value = mistake(*copy.deepcopy(arguments))
    except Exception as error:
        return type(error).__name__ == outcome.error
    return not outcome.error and same(value, outcome.value)
