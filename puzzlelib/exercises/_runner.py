"""The kernel's side of the worker: send it a function, call that, and stop it when time is up.

A thread cannot be stopped, and a signal can be caught or be missing on Windows. A process can
always be ended, and whatever it changed ends with it.
"""

import contextlib
import functools
import io
import marshal
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any, Self

import cloudpickle

from puzzlelib.exercises import _worker

Arguments = tuple[Any, ...]

_SECONDS_TO_START = 60
_STEADY = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}


@dataclass(frozen=True)
class Outcome:
    """What came of one call."""

    value: Any = None
    oddity: str = ""  # words for a value that could not be brought back
    changed_to: Arguments | None = None
    printed: str = ""
    error: str = ""
    error_text: str = ""
    frames: Sequence[tuple[str, int, str]] = ()
    timed_out: bool = False  # true of a report sent ahead, unless a later one replaces it
    died: bool = False


class CannotRun(Exception):
    """The function could not be moved to another process."""


class Runner:
    """Calls `function` in a fresh process, allowing `seconds` a call and twice that in all."""

    def __init__(self, function: Callable[..., Any], seconds: float) -> None:
        self._pickled = _pickle(function)
        self._seconds, self._seconds_left = seconds, 2 * seconds
        self._answers: queue.SimpleQueue[Outcome] = queue.SimpleQueue()
        self.alive = True

    def __enter__(self) -> Self:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", _worker.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _STEADY,
        )
        try:
            threading.Thread(target=self._listen, daemon=True).start()
            started = self._ask((sys.path, self._seconds, self._pickled), _SECONDS_TO_START)
            if started.error or not self.alive:
                raise CannotRun(started.error_text or "a second Python would not start")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def __call__(self, arguments: Arguments) -> Outcome:
        began = time.monotonic()
        outcome = self._ask(arguments, min(self._seconds, max(1, self._seconds_left)))
        # Quick calls are free, so that a busy computer cannot run down the allowance.
        self._seconds_left -= max(0, time.monotonic() - began - 0.02)
        if self._seconds_left < -self._seconds:
            self.alive = False
            return Outcome(timed_out=True)
        return outcome

    def _ask(self, request: Any, seconds: float) -> Outcome:
        with contextlib.suppress(OSError):  # the listener reports a dead worker
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        deadline, outcome = time.monotonic() + seconds, Outcome(timed_out=True)
        while outcome.timed_out and time.monotonic() < deadline:
            with contextlib.suppress(queue.Empty):
                outcome = self._answers.get(timeout=0.05)  # short, to let an interrupt through
        self.alive = not (outcome.timed_out or outcome.died)
        return outcome

    def _listen(self) -> None:
        with self._process.stdout as answers, contextlib.suppress(Exception):
            while True:
                self._answers.put(Outcome(**pickle.load(answers)))
        self._answers.put(Outcome(died=True))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):  # cloudpickle drops the file name, and so the line's text
            return marshal.loads, (marshal.dumps(value),)
        # A function under @cache is pickled by name, and the worker has no such name.
        if isinstance(value, functools._lru_cache_wrapper):
            options = value.cache_parameters()
            return (lambda inner: functools.lru_cache(**options)(inner)), (value.__wrapped__,)
        return super().reducer_override(value)


def _pickle(function: Callable[..., Any]) -> bytes:
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    # Send a learner's own module as it is now: its file may have changed, or be slow to import.
    by_value = (
        module is not None
        and is_learners(getattr(module, "__file__", None) or "<frozen")
        and module.__name__ not in cloudpickle.list_registry_pickle_by_value()
    )
    file = io.BytesIO()
    if by_value:
        cloudpickle.register_pickle_by_value(module)
    try:
        _Pickler(file).dump(function)
    except Exception as error:
        raise CannotRun(str(error)) from None
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)
    return file.getvalue()


def is_learners(filename: str) -> bool:
    """Whether code from this file is the learner's, rather than Python's or a library's."""
    ours, pythons = os.path.dirname(os.path.dirname(__file__)), os.path.dirname(os.__file__)
    libraries = (ours + os.sep, pythons + os.sep, "<frozen")
    return not filename.startswith(libraries) and "site-packages" not in filename
