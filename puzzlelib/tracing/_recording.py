"""A recorded call, in the kernel. Any moment is rebuilt from the changes that led up to it.

A *moment* is the number of an event, and so is finer than a step.
"""

import linecache
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from puzzlelib.tracing._messages import Outcome, Place, Ref

DELETED = object()


class Function(NamedTuple):
    filename: str
    first_line: int
    name: str


@dataclass(eq=False, slots=True)
class RecordedCall:
    function: Function
    caller: "RecordedCall | None"
    depth: int
    began: int  # a moment
    arguments: dict[str, Any]
    returned: int | None = None
    result: Any = None
    callees: list["RecordedCall"] = field(default_factory=list)
    variables: dict[str, list[tuple[int, Any]]] = field(default_factory=dict)  # (moment, value)
    globals: tuple[str, ...] = ()  # which of those are not its own


@dataclass(slots=True)
class RecordedObject:
    kind: str
    items: list[Any]  # at first; for a dict, (key, value) pairs
    detail: Any  # an array's shape, or the name of an object's class
    changes: list[tuple[int, tuple[Any, ...]]] = field(default_factory=list)  # (moment, event)


class RecordedStep(NamedTuple):
    call: RecordedCall
    line: int
    moment: int


class Recording:
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.calls: list[RecordedCall] = []
        self.steps: list[RecordedStep] = []
        self.objects: dict[int, RecordedObject] = {}
        self.printed: list[tuple[int, str]] = []
        self.is_whole = True
        self.last_moment, self._last_variables = len(outcome.events), dict[str, Any]()
        self._read(outcome.events)
        # Kept now, as the cell may have been run again by the time that a step is looked at.
        files = {call.function.filename for call in self.calls}
        self.sources = {name: list(linecache.getlines(name)) for name in files}

    def _read(self, events: Sequence[tuple[Any, ...]]) -> None:
        calls = self.calls
        for moment, event in enumerate(events):
            match event:
                case ("step", number, line):
                    self.steps.append(RecordedStep(calls[number], line, moment))
                case ("set", number, name, value, is_global):
                    calls[number].variables.setdefault(name, []).append((moment, value))
                    if is_global and name not in calls[number].globals:
                        calls[number].globals += (name,)
                case ("splice" | "keys" | "members", number, *_):
                    self.objects[number].changes.append((moment, event))
                case ("call", number, filename, line, name, arguments):
                    caller = None if number is None else calls[number]
                    function, depth = (
                        Function(filename, line, name),
                        caller.depth + 1 if caller else 0,
                    )
                    calls.append(RecordedCall(function, caller, depth, moment, arguments))
                    if caller:
                        caller.callees.append(calls[-1])
                case ("return", number, value):
                    calls[number].returned, calls[number].result = moment, value
                case ("object", number, kind, items, detail):
                    self.objects[number] = RecordedObject(kind, items, detail)
                case ("delete", number, name):
                    calls[number].variables.setdefault(name, []).append((moment, DELETED))
                case ("print", text):
                    self.printed.append((moment, text))
                case ("full",):
                    self.is_whole = False
                case ("end", variables):
                    self._last_variables = variables

    def line_text(self, place: Place) -> str:
        lines = self.sources.get(place.filename, [])
        return lines[place.line - 1].rstrip() if 0 < place.line <= len(lines) else ""

    def held_by(self, call: RecordedCall, moment: int) -> dict[str, Any]:
        """A call's variables, with each list or the like still a `Ref`."""
        held = {}
        for name, history in call.variables.items():
            known = bisect_right(history, moment, key=lambda entry: entry[0])
            if known and history[known - 1][1] is not DELETED:
                held[name] = history[known - 1][1]
        return held

    def variables(self, step: RecordedStep) -> dict[str, Any]:
        held = self.held_by(step.call, step.moment)
        own = {name: value for name, value in held.items() if name not in step.call.globals}
        return self.rebuild_all(own, step.moment)

    def last_variables(self) -> dict[str, Any]:
        """Those of the first call when it ended, or of the call that failed."""
        if not self._last_variables and self.steps:  # the worker was killed
            return self.variables(self.steps[-1])
        return self.rebuild_all(self._last_variables, self.last_moment)

    def rebuild_all(self, values: dict[str, Any], moment: int) -> dict[str, Any]:
        return dict(zip(values, self.rebuild(tuple(values.values()), moment)))

    def rebuild(self, value: Any, moment: int) -> Any:
        """New objects, which share their parts just as the learner's own did."""
        built: dict[int, Any] = {}

        def build(value: Any) -> Any:
            if type(value) is tuple:
                return tuple(map(build, value))
            if type(value) is not Ref:
                return value
            if value.number not in built:
                recorded = self.objects[value.number]
                items = _items_at(recorded, moment)
                if recorded.kind == "array":
                    built[value.number] = np.array(items).reshape(recorded.detail)
                elif recorded.kind == "frozenset":
                    built[value.number] = frozenset(map(build, items))
                else:
                    whole = built[value.number] = _empty(recorded)  # it may contain itself
                    if not {Ref, tuple}.isdisjoint(map(type, items)):
                        items = list(map(build, items))
                    _fill(whole, items)
            return built[value.number]

        return build(value)


def _items_at(recorded: RecordedObject, moment: int) -> list[Any]:
    changes = recorded.changes[: bisect_right(recorded.changes, moment, key=lambda c: c[0])]
    if recorded.kind in ("list", "deque", "array"):
        items = list(recorded.items)
        for _, event in changes:
            items[event[2] : event[3]] = event[4]
        return items
    is_set = recorded.kind.endswith("set")
    table = dict.fromkeys(recorded.items) if is_set else dict(recorded.items)
    for _, (_, _, new, gone) in changes:
        for key in gone:
            table.pop(key, None)
        table.update(dict.fromkeys(new) if is_set else new)
    return list(table if is_set else table.items())


def _empty(recorded: RecordedObject) -> Any:
    if recorded.kind == "object":
        return type(recorded.detail, (), {})()
    return {"list": list, "deque": deque, "dict": dict, "set": set}[recorded.kind]()


def _fill(whole: Any, items: list[Any]) -> None:
    if isinstance(whole, list | deque):
        whole.extend(items)
    else:
        (whole if isinstance(whole, dict | set) else vars(whole)).update(items)
