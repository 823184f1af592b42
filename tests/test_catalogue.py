"""What must hold for every exercise."""

import re

import pytest
from sweep import check_layout

from puzzlelib import TooLarge, exercises

every_exercise = pytest.mark.parametrize("exercise", exercises.catalogue(), ids=lambda e: e.name)


@every_exercise
def test_the_published_solution_passes_as_printed(exercise):
    namespace = {}
    exec(re.findall(r"```python\n(.*?)```", exercise.solution(), re.DOTALL)[-1], namespace)
    result = exercise.check(namespace[exercise.answer.__name__])
    assert result.passed, result.message


@every_exercise
def test_two_plausible_wrong_answers_fail_and_are_named(exercise):
    assert len(exercise.mistakes) >= 2
    for words, mistake in exercise.mistakes.items():
        # The lambda keeps a mistake that is also the starter from counting as not started.
        result = exercise.check(lambda *arguments, mistake=mistake: mistake(*arguments))
        assert result.status == "failed", words
        assert f"This is what you get when {words}." in result.message
        check_layout(result.figure)


@every_exercise
def test_help_is_complete(exercise):
    assert exercise.task and exercise.explanation
    assert exercise.hint(1) != exercise.hint(2)


@every_exercise
def test_any_failing_case_can_be_drawn(exercise):
    cases = exercise._cases
    big = [arguments for _, arguments in exercise.big_cases()] if exercise.big_cases else []
    for arguments in cases[:4] + cases[:: 1 + len(cases) // 8] + cases[-4:] + big:
        try:
            check_layout(exercise.draw(*arguments))
        except TooLarge:
            assert arguments not in cases[:4]
