"""The checker, as a learner meets it."""

import _thread
import functools
import math
import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest

from puzzlelib import candy_share, count_paths, exercises, oware_move
from puzzlelib.exercises import Exercise

PATHS, ROUNDS = exercises.get("paths-count"), exercises.get("candy-rounds")


def table(m, n, dtype):
    row = np.ones(n + 1, dtype)
    for _ in range(m):
        row = row.cumsum()
    return row[n]


@functools.cache
def remembered(m, n):
    return remembered(m - 1, n) + remembered(m, n - 1) if m and n else 1


def chatty(m, n, unused=None):
    print("x" * 10**5)
    os.write(1, b"straight to the descriptor")
    return math.comb(m + n, m)


@pytest.mark.parametrize("function", [remembered, chatty, functools.partial(table, dtype=object)])
def test_any_correct_method_passes(function):
    result = PATHS.check(function)
    assert result.passed and result
    assert "Tried 56 inputs, from m=0, n=0 up to m=60, n=60." in result.message


def test_a_wrong_answer_is_shrunk_drawn_and_always_the_same():
    def wrong(m, n):
        return math.comb(m + n, m) + (m >= 13 and n >= 2)

    result = PATHS.check(wrong)
    assert (result.passed, result.arguments) == (False, (13, 2))
    assert (result.expected, result.got) == (105, 106)
    assert result.figure.title == "105 paths from (0, 0) to (13, 2)"
    assert "what you get when" not in result.message
    assert PATHS.check(wrong).message == result.message


def test_a_random_answer_gets_a_steady_verdict():
    def guess(m, n):
        import random

        return random.randrange(10**6) + hash("seed") + int(np.random.randint(10**6))

    assert PATHS.check(guess).got == PATHS.check(guess).got


def test_overflow_is_named():
    assert "kept in 64 bits" in PATHS.check(lambda m, n: table(m, n, np.int64)).message


def in_turn(candies):
    ring, rounds = list(candies), 0
    while max(ring) > 1:
        for i in range(len(ring)):
            if ring[i] > 1:
                ring[i] -= 2
                ring[i - 1] += 1
                ring[(i + 1) % len(ring)] += 1
        rounds += 1
    return rounds


def recursive(candies):
    gives, n = [count > 1 for count in candies], len(candies)
    after = [candies[i] - 2 * gives[i] + gives[i - 1] + gives[(i + 1) % n] for i in range(n)]
    return 1 + recursive(after) if any(gives) else 0


def clearing(candies):
    rounds = candy_share(candies)
    candies.clear()
    return rounds


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (in_turn, "This is what you get when children pass one after another"),
        (recursive, "needs a loop in place of the recursion"),
        (clearing, "changed its argument.\nInput: candies=[0]"),
    ],
)
def test_the_candy_traps(function, words):
    result = ROUNDS.check(function)
    assert words in result.message
    assert result.figure.title.startswith("At the start")
    assert ROUNDS._cases[0] == ([0],)


def test_a_right_answer_in_place_is_not_taken_for_a_known_mistake():
    def in_place(board, house):
        board[:] = oware_move(board, house)
        return board

    message = exercises.get("oware-move").check(in_place).message
    assert "changed its argument" in message and "what you get when" not in message


def stub(m, n):
    """A docstring."""
    ...


def passing(m, n):
    pass


def unimplemented(m, n):
    raise NotImplementedError


@pytest.mark.parametrize("function", [stub, passing, unimplemented])
def test_a_stub_is_not_started(function):
    result = PATHS.check(function)
    assert (result.status, result.passed, result.arguments) == ("not started", False, None)


def helper(n):
    return [1, 2][n + 2]


def forgetful(m, n, seen=[]):  # noqa: B006
    seen.append(1)
    return math.comb(m + n, m) * len(seen)


def greedy(m, n):
    return bytearray(10**15)


LOCK = threading.Lock()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda m, n: helper(n), "return [1, 2][n + 2]"),
        (lambda m, n: __import__("puzzlelib").count_paths(m, -1), "count_paths(m, -1)"),
        (lambda m, n: print(1), "only return hands it back"),
        (lambda m, n: display("seen"), "Printed: seen"),  # noqa: F821
        (lambda m, n: None, "returned None"),
        (lambda m, n: 1.0, "returned a float"),
        (lambda m, n: True, "returned True or False, where a whole number"),
        (lambda m, n: "1", "returned text"),
        (lambda m, n: iter([]), "an object of type list_iterator"),
        (lambda m: 1, "takes (m), but it will be called with 2 arguments: (m, n)"),
        (lambda m, n: sys.exit(), "made Python exit"),
        (lambda m, n: os._exit(3), "made Python exit"),
        (lambda m, n: input(), "input() cannot be used"),
        (lambda m, n: 10**10_000, "(10,001 digits)"),
        (lambda m, n: [0] * 10**7, "an enormous list"),
        (lambda m, n: [print("flood") for _ in range(10**5)] and 7, "cut short"),
        (lambda m, n: LOCK, "could not be copied"),
        (forgetful, "remembers something"),
        (greedy, "too much memory"),
    ],
)
def test_trouble_is_said_plainly_and_briefly(function, words):
    result = PATHS.check(function)
    assert result.status == "failed"
    assert words in result.message
    assert len(result.message) < 700 and "_worker" not in result.message


def stubborn(m, n):
    while m == 2:
        try:
            while True:
                print("again")
        except BaseException:
            pass
    return math.comb(m + n, m)


@pytest.fixture
def workers(monkeypatch):
    started, popen = [], subprocess.Popen

    def record(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", record)
    return started


def test_an_endless_loop_is_stopped(workers):
    result = replace(PATHS, seconds=1).check(stubborn)
    assert (result.passed, result.arguments) == (False, (2, 0))
    assert "did not finish" in result.message
    assert "Printed: " + "again\n" * 10 + "… (cut short)" in result.message
    assert workers and all(worker.poll() is not None for worker in workers)


def test_an_interrupt_gets_through_and_ends_the_worker(workers):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Timer(2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        replace(PATHS, seconds=600).check(stubborn)
    assert workers and all(worker.poll() is not None for worker in workers)


def test_right_but_too_slow_says_how_far_it_got():
    def by_listing(word):
        from itertools import combinations

        rights = tuple(i for i, step in enumerate(word) if step == "R")
        listing = enumerate(combinations(range(len(word)), len(rights)))
        return next(number for number, other in listing if other == rights)

    result = replace(exercises.get("paths-number"), seconds=1).check(by_listing)
    assert (result.status, result.passed) == ("too slow", False)
    assert "It reached 16 letters, but did not finish 60 letters" in result.message


def test_a_method_that_the_library_refuses_is_too_slow():
    def by_holes(m, n, wall, gates):
        return count_paths(m, n, [(wall, c) for c in range(n + 1) if c not in gates])

    assert exercises.get("horse-wall").check(by_holes).status == "too slow"


def test_a_learners_text_stays_text():
    shown = PATHS.check(lambda m, n: print("<script>") or "<img>")._repr_html_()
    assert "&lt;script&gt;" in shown and "&lt;img&gt;" in shown and "<img" not in shown


def test_any_of_several_right_answers_passes():
    best = exercises.get("horse-best-square")

    def turned_round(m, n):
        row, column = best.answer(m, n)
        return [m - row, n - column]

    assert best.check(turned_round).passed
    assert "(4, 0), which is off the board" in best.check(lambda m, n: (m + 1, 0)).message


def test_nothing_gives_the_solution_away_unasked():
    shown = repr(PATHS) + PATHS.hint(1) + PATHS.hint(2) + PATHS.check(lambda m, n: 0).message
    assert "def " not in shown and "def count_by_rows(m, n):" in PATHS.solution()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: exercises.get("path-count"), ValueError, "Did you mean 'paths-count'"),
        (lambda: PATHS.check(6), TypeError, "without brackets"),
        (lambda: PATHS.hint(abs), TypeError, r"write .hint\(1\)"),
        (lambda: PATHS.solution(abs), TypeError, r"write .solution\(\)"),
        (lambda: PATHS.hint(3), ValueError, "solution"),
        (lambda: Exercise("x", answer=abs, cases=[]), ValueError, "every function would pass"),
        (lambda: Exercise("x", answer=abs, cases=[1]), TypeError, r"write \(1,\)"),
    ],
)
def test_misuse_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
