"""After a failure: find a small input that shows it, find its cause, and write the report."""

import copy
import sys
import textwrap
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from puzzlelib._shared.brief import is_cut_short, retypable
from puzzlelib._shared.source import code_of
from puzzlelib.exercises._checker import faults, first_look, own_work, timeouts
from puzzlelib.exercises._checker.compare import describe_difference, values_match
from puzzlelib.exercises._checker.faults import Fact, Fault
from puzzlelib.exercises._checker.growth import describe_growth
from puzzlelib.exercises._checker.judge import Requirements, Trial, judge
from puzzlelib.exercises._checker.result import Result
from puzzlelib.exercises._checker.shrink import size, smaller_inputs
from puzzlelib.exercises._checker.status_line import StatusLine
from puzzlelib.tracing._messages import USUAL_RECURSION_LIMIT, Arguments, Outcome
from puzzlelib.tracing._recording import Recording
from puzzlelib.tracing._runner import Runner
from puzzlelib.tracing._values import plain
from puzzlelib.widgets._watch.call_tree import short_text

_SHRINK_TRIES = 5000
_SECONDS_FOR_EACH_STAGE = 4  # of shrinking, and of looking for a known mistake
# A known mistake is named only if it agrees with the learner on the first cases, and on a sample.
_FIRST_CASES, _LATER_CASES = 60, 40
_SLOW_CALL_SECONDS = 0.1
_DEEP_RECURSION = 10_000
_STEPS_TO_RECORD = 5000
_TINY = 30  # by `size`; no sensible method takes seconds on such an input


class Explainer:
    def __init__(
        self,
        exercise: Requirements,
        function: Callable[..., Any],
        runner: Runner,
        progress: StatusLine,
        right: list[Trial],
    ) -> None:
        self.exercise, self.function, self.runner = exercise, function, runner
        self.progress, self.right = progress, right

    def failure(self, trial: Trial, is_big: bool = False) -> Result:
        if trial.outcome.timed_out:
            return self._timeout(trial)
        if trial.outcome.died:
            return self._report(trial)
        alone = self._try_afresh(trial.arguments)
        if not alone.fault:
            return self._report(trial, _advice_on_memory(alone.outcome))
        trial = self._shrink(alone, partial(_fails_alike, alone))
        if trial.outcome.error == "RecursionError":
            return self._report(trial, *self._advice_on_recursion(trial))
        if advice := self._advice_on_leftovers(trial):
            return self._report(trial, advice)
        if mistake := self._known_mistake(trial, is_big):
            report = self._report(trial, f"This is what you get when {mistake}.")
            return replace(report, mistake=mistake)
        # Shrinking can bring a rounding error to the front, where it no longer looks like one.
        if any(faults.looks_rounded(each.expected, each.outcome.value) for each in (alone, trial)):
            return self._report(trial, faults.ROUNDED)
        return self._report(trial)

    def big_failure(self, trial: Trial, size: str, reached: str) -> Result:
        if trial.outcome.timed_out:
            diagnosis = timeouts.diagnose(trial.outcome.stuck, input_is_tiny=False)
            if diagnosis.endless:
                return self._timeout(trial)
            limit = (
                f"It reached {reached}, but did not finish {size} in the "
                f"{self.exercise.seconds:g} s allowed."
            )
        elif trial.outcome.error == "MemoryError":
            limit = f"It reached {reached}, but did not finish {size} before memory ran out."
        elif trial.outcome.error == "TooLarge":
            limit = f"It reached {reached}, but did not finish {size} within the library's limits."
        elif trial.outcome.error == "RecursionError":
            limit = f"It reached {reached}, but on {size} its recursion went too deep for Python."
        else:
            return self.failure(trial, is_big=True)
        advice = f"{limit} That takes a better method, not a faster computer."
        report = self._report(
            trial._replace(fault=Fault("Right, but too slow.", advice)), self._growth(), brief=True
        )
        return replace(report, status="too slow")

    def changed_argument(self, trial: Trial) -> Result:
        trial = self._shrink(
            trial, lambda other: not other.fault and bool(other.outcome.changed_arguments)
        )
        return self._report(trial._replace(fault=faults.CHANGED_ARGUMENT))

    def _timeout(self, trial: Trial) -> Result:
        diagnosis = timeouts.diagnose(trial.outcome.stuck, size(trial.arguments) <= _TINY)
        trial = trial._replace(fault=faults.TIMED_OUT._replace(advice=diagnosis.advice))
        if diagnosis.endless or not self.right:
            return self._report(trial, more_facts=diagnosis.facts)
        before = (
            f"It was right on every input before, up to {self._written(self.right[-1].arguments)}."
        )
        return replace(
            self._report(trial, before, self._growth(), more_facts=diagnosis.facts),
            status="too slow",
        )

    def _growth(self) -> str:
        self.progress.text = "It is too slow. Measuring how its steps grow."
        return describe_growth(self.exercise, self.runner, self.right)

    def _record(self, trial: Trial) -> Recording | None:
        """The failing call once more, step by step, unless it then goes another way."""
        failed = trial.outcome
        if failed.died:
            return None
        again = self.runner.call(
            trial.arguments, afresh=True, record=_STEPS_TO_RECORD, stop_when_full=failed.timed_out
        )
        is_alike = again.timed_out if failed.timed_out else again.unusable or _agree(again, failed)
        return Recording(again) if is_alike and again.events else None

    def _try_afresh(self, arguments: Arguments, **options: Any) -> Trial:
        """One call, as if it were the first: nothing that earlier ones left behind counts."""
        expected = self.exercise._expected(arguments)
        outcome = self.runner.call(arguments, afresh=True, **options)
        return judge(self.exercise, arguments, expected, outcome)

    def _shrink(self, trial: Trial, still_shows: Callable[[Trial], bool]) -> Trial:
        if self.exercise.allowed is None:
            return trial
        self.progress.text = "One input fails. Looking for a smaller one."
        deadline, tried = time.monotonic() + _SECONDS_FOR_EACH_STAGE, set[Any]()
        resizable = _resizable_places(self.exercise._cases)
        candidates = smaller_inputs(trial.arguments, resizable)
        while len(tried) < _SHRINK_TRIES and time.monotonic() < deadline:
            if (arguments := next(candidates, None)) is None:
                break
            if (key := _frozen(arguments)) not in tried:
                tried.add(key)
                if (found := self._try_if_fair(arguments)) and still_shows(found):
                    trial, candidates = found, smaller_inputs(arguments, resizable)
        return trial

    def _try_if_fair(self, arguments: Arguments) -> Trial | None:
        """`allowed` need not foresee everything: what upsets it, or the answer, is unfair."""
        try:
            if not (self.exercise.allowed and self.exercise.allowed(*copy.deepcopy(arguments))):
                return None
            expected = self.exercise._expected(arguments)
        except Exception:
            return None
        return judge(self.exercise, arguments, expected, self.runner.call(arguments, afresh=True))

    def _advice_on_recursion(self, trial: Trial) -> Iterator[str]:
        deeper = self._try_afresh(trial.arguments, recursion_limit=_DEEP_RECURSION).outcome
        if deeper.returned:
            yield (
                "Your recursion does end, but Python allows only about 1,000 calls inside one "
                "another. This input needs a loop in place of the recursion."
            )
            if sys.getrecursionlimit() > USUAL_RECURSION_LIMIT:
                yield (
                    f"This notebook's limit is {sys.getrecursionlimit():,}, but a check always "
                    "starts from Python's usual one, whatever sys.setrecursionlimit was given."
                )
        else:
            yield (
                "Your recursion seems never to end: it did not reach a base case with ten times "
                "the usual room either. Follow the calls above. Does each come nearer to a base "
                "case, and could they skip past it?"
            )

    def _advice_on_leftovers(self, trial: Trial) -> str:
        changed = trial.outcome.changed_globals
        if not changed or self._try_afresh(trial.arguments, emptied=list(changed)).fault:
            return ""
        values = ", ".join(f"{name} = {value}" for name, value in changed.items())
        return (
            f"Before the check began, earlier calls had left {values} in the notebook. Starting "
            "from nothing, this call comes out right. Keep such a variable inside the function, so "
            "that every call starts afresh."
        )

    def _known_mistake(self, trial: Trial, is_big: bool) -> str | None:
        self.progress.text = "One input fails. Comparing it with the usual mistakes."
        suspects, deadline = (
            dict(self.exercise.mistakes),
            time.monotonic() + _SECONDS_FOR_EACH_STAGE,
        )
        outcomes = [known.outcome for known in self.right]

        def acting_alike(arguments: Arguments, outcome: Outcome) -> dict[str, Any]:
            return {w: f for w, f in suspects.items() if _agree(_run_here(f, arguments), outcome)}

        if not is_big:
            suspects = acting_alike(trial.arguments, trial.outcome)
        cases = self.exercise._cases
        later = range(_FIRST_CASES, len(cases), 1 + len(cases) // _LATER_CASES)
        for place in [*range(min(_FIRST_CASES, len(cases))), *later]:
            if not suspects or (began := time.monotonic()) > deadline:
                break
            outcome = outcomes[place] if place < len(outcomes) else self.runner.call(cases[place])
            if not (outcome.timed_out or outcome.died):
                suspects = acting_alike(cases[place], outcome)
            if place in later and time.monotonic() - began > _SLOW_CALL_SECONDS:
                break  # the next ones are larger still
        for words, mistake in suspects.items():
            if not is_big:
                return words
            with Runner(mistake, self.exercise.seconds) as runner:  # it may never finish this one
                if _agree(runner.call(trial.arguments), trial.outcome):
                    return words
        return None

    def _report(
        self, trial: Trial, *advice: str, more_facts: list[Fact] | None = None, brief: bool = False
    ) -> Result:
        """A `brief` report leaves out the input and the values, which would be a wall of digits."""
        arguments, expected, outcome, fault = trial
        assert fault is not None
        if fault == faults.RETURNED_NONE and first_look.prints_instead_of_returning(self.function):
            fault = fault._replace(advice="print shows a value, but only return hands it back.")
        facts = [] if brief else [*self._facts(trial), *(more_facts or [])]
        notes = [note for note in [fault.advice, *advice] if note]
        recording = None if brief else self._record(trial)
        variables = recording.last_variables() if recording else None
        if variables and (shown := self._describe_variables(variables)):
            facts.append(("Your variables", shown))
        facts += own_work.history_of_result(recording) if recording else []
        if variables and expected is True and (words := own_work.list_beside_tuple(variables)):
            notes.append(words)
        if fault != faults.CHANGED_ARGUMENT:
            notes += self._mention_changed_argument(trial)
        if brief or is_cut_short(self._written(arguments)):
            notes.append(
                "For the whole input, put result = in front of the check. It is then in "
                "result.arguments."
            )
        return Result(
            "failed",
            fault.headline,
            notes,
            facts,
            copy.deepcopy(arguments),
            expected,
            outcome.value,
            self.exercise.draw,
            variables=variables,
            _caption=self._caption(trial),
            _comparison=own_work.compare(self.exercise, trial, recording) if recording else None,
            _recording=recording,
            _wrong_calls=own_work.wrong_calls(self.exercise, recording) if recording else {},
        )

    def _describe_variables(self, variables: dict[str, Any]) -> str:
        """A line's worth. The parameters are left out, as the input is shown already."""
        code = code_of(self.function)
        parameters = code.co_varnames[: code.co_argcount] if code else ()
        parts = [
            f"{name}={short_text(value)}"
            for name, value in variables.items()
            if name not in parameters
        ]
        return textwrap.shorten(
            ", ".join(part for part in parts if len(part) <= 70), 120, placeholder=" …"
        )

    def _facts(self, trial: Trial) -> Iterator[Fact]:
        arguments, expected, outcome, fault = trial
        yield "Input", self._written(arguments)
        yield (
            "Expected" if self.exercise.accept is None else "One right answer",
            retypable(expected),
        )
        yield from faults.facts_of_call(outcome)
        comparable = (
            outcome.returned and self.exercise.accept is None and fault != faults.CHANGED_ARGUMENT
        )
        if comparable and (difference := describe_difference(expected, outcome.value)):
            yield "Difference", difference
        for place, text in outcome.changed_arguments.items():
            yield f"{self.exercise._parameters[place]} afterwards", text
        if outcome.printed.strip():
            yield "Printed", faults.printed_text(outcome.printed)

    def _mention_changed_argument(self, trial: Trial) -> list[str]:
        for other in [trial, *self.right]:
            for place in other.outcome.changed_arguments:
                name = self.exercise._parameters[place]
                return [
                    f"Your function also changes its argument {name}, which the caller may still "
                    "need. Work on a copy."
                ]
        return []

    def _caption(self, trial: Trial) -> str:
        """For under the picture, whose own numbers might otherwise seem to back a wrong answer."""
        expected, got = retypable(trial.expected), retypable(trial.outcome.value)
        if len(expected) > 30:
            return "This is the input on which your function fails."
        if self.exercise.accept is not None:
            return f"For this input, one right answer is {expected}."
        if (
            trial.outcome.returned
            and len(got) <= 30
            and got != expected
            and trial.fault != faults.CHANGED_ARGUMENT
        ):
            return f"For this input, the right answer is {expected}, not {got}."
        return f"For this input, the right answer is {expected}."

    def _written(self, arguments: Arguments) -> str:
        named = zip(self.exercise._parameters, arguments)
        return ", ".join(f"{name}={retypable(value)}" for name, value in named)


def _fails_alike(first: Trial, other: Trial) -> bool:
    if first.fault is None or other.fault is None:
        return False
    # For a wrong value, the advice is the exercise's own objection, which differs with the input.
    if first.fault.headline == faults.WRONG_VALUE.headline:
        return other.fault.headline == first.fault.headline
    return other.fault == first.fault


def _advice_on_memory(alone: Outcome) -> str:
    if alone.changed_globals:
        return (
            "On its own, this call comes out right. Your function remembers something from earlier "
            f"calls, in the global variable {', '.join(alone.changed_globals)}. Keep that inside "
            "the function, so that every call starts afresh."
        )
    return (
        "On its own, this call comes out right. So your function remembers something from earlier "
        "calls: look for a global variable, or a list or dict as a default argument."
    )


def _resizable_places(cases: list[Arguments]) -> list[int]:
    """The arguments that are tuples or texts, and whose length is not the same in all cases."""
    return [
        place
        for place, values in enumerate(zip(*cases))
        if set(map(type, values)) <= {tuple, str} and len(set(map(len, values))) > 1
    ]


def _frozen(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return value if isinstance(value, int | str) else id(value)


def _run_here(mistake: Callable[..., Any], arguments: Arguments) -> Outcome:
    try:
        return Outcome(plain(mistake(*copy.deepcopy(arguments))))
    except Exception as error:
        return Outcome(error=type(error).__name__)


def _agree(mistakes: Outcome, learners: Outcome) -> bool:
    if mistakes.returned and learners.returned:
        return values_match(mistakes.value, learners.value)
    return bool(mistakes.error) and mistakes.error == learners.error
