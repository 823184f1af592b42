"""Follows the lists, dicts, sets and arrays of a running function, and reports only their changes.

Each has a shallow copy. Comparing the two is done in C and is quick, since unchanged items are the
very same objects.
"""

import math
import numbers
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress, count, islice
from operator import is_not, ne
from typing import Any

from puzzlelib._shared.brief import brief
from puzzlelib.tracing._messages import Opaque, Ref

_LARGEST_CONTAINER = 250_000
_DEEPEST = 20
_ABSENT = object()


@dataclass(slots=True)
class _Followed:
    ref: Ref
    original: Any
    contents: Any  # the same, or for an object of a class, the dict of its attributes
    copy: Any = None
    is_flat: bool = True  # it holds no other followed object


class Heap:
    def __init__(self, emit: Callable[[tuple[Any, ...]], None]) -> None:
        self._emit, self._numbers = emit, count()
        self._followed: dict[int, _Followed] = {}
        self._refs_made = 0
        self._groups: tuple[list[_Followed], list[Any], list[Any], list[_Followed]] | None = None
        self._latest: _Followed | None = None
        self._has_own_rules = False  # merely reading from a defaultdict changes it
        self._tidy_at = 100
        self.items_kept = 0

    def encode(self, value: Any, depth: int = 0) -> Any:
        """`value` as it goes into the recording."""
        kind = type(value)
        self.items_kept += 1
        if kind is int or kind is str:
            self.items_kept += value.__sizeof__() // 32
            return value if value.__sizeof__() < 10**5 else Opaque(brief(value))
        if value is None or kind in (bool, float, Fraction, range):
            return value
        if isinstance(value, tuple) and len(value) <= _LARGEST_CONTAINER and depth < _DEEPEST:
            return tuple([self.encode(item, depth + 1) for item in value])
        if isinstance(value, numbers.Number) and hasattr(value, "item") or kind.__name__ == "bool":
            return value.item()  # one of numpy's
        if kind.__module__ == "puzzlelib.oware.game":  # a Game never changes
            return value
        if id(value) in self._followed or (depth < _DEEPEST and self._follow(value, depth)):
            self._refs_made += 1
            return self._followed[id(value)].ref
        return Opaque(brief(value))

    def _follow(self, value: Any, depth: int) -> bool:
        kinds = (list, deque, dict, set, frozenset)
        kind = next((each.__name__ for each in kinds if isinstance(value, each)), "")
        contents, detail = value, None
        if (
            type(value).__name__ == "ndarray"
            and value.ndim in (1, 2)
            and value.dtype.kind in "biuf"
        ):
            kind, detail = "array", value.shape
        elif not kind and type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
            kind, contents, detail = "object", vars(value), type(value).__name__
        if not kind or (value.size if kind == "array" else len(contents)) > _LARGEST_CONTAINER:
            return False
        followed = self._followed[id(value)] = _Followed(Ref(next(self._numbers)), value, contents)
        followed.copy, self._groups = _copy(contents), None
        self._has_own_rules |= type(value) not in (*kinds, Counter)
        items = contents.ravel().tolist() if kind == "array" else contents
        encoded = self._encode_all(
            followed, items.items() if isinstance(items, dict) else items, depth
        )
        followed.is_flat &= kind != "array"
        self._emit(("object", followed.ref.number, kind, encoded, detail))
        return True

    def _encode_all(self, holder: _Followed, items: Iterable[Any], depth: int = 0) -> list[Any]:
        refs_before = self._refs_made
        encoded = [self.encode(item, depth + 1) for item in items]
        if self._refs_made != refs_before and holder.is_flat:
            holder.is_flat, self._groups = False, None
        return encoded

    def report_changes(self, at_most: float = math.inf) -> None:
        """`at_most` is how many objects the line can have changed by what it says."""
        if self._has_own_rules:
            at_most = math.inf
        # A loop that fills a large table writes in the same row again and again.
        latest = self._latest
        if at_most == 1 and latest is not None and _differs(latest):
            return self._report(latest)
        if at_most == 0:
            return
        if self._groups is None:
            flat = [each for each in self._followed.values() if each.is_flat]
            others = [each for each in self._followed.values() if not each.is_flat]
            self._groups = (
                flat,
                [each.contents for each in flat],
                [each.copy for each in flat],
                others,
            )
        flat, contents, copies, others = self._groups
        try:
            changed = list(compress(flat, map(ne, contents, copies)))
        except Exception:  # a new item that refuses to be compared, such as an array
            changed = flat
        for followed in changed + [each for each in others if _differs(each)]:
            self._report(followed)
            self._latest = followed if type(followed.contents) is list else None

    def _report(self, followed: _Followed) -> None:
        now, old, number = followed.contents, followed.copy, followed.ref.number
        if isinstance(now, dict):
            new, gone = _dict_changes(old, now)
            self._emit(
                ("keys", number, self._encode_all(followed, new), self._encode_all(followed, gone))
            )
        elif isinstance(now, set):
            added, gone = (
                self._encode_all(followed, now - old),
                self._encode_all(followed, old - now),
            )
            self._emit(("members", number, added, gone))
        elif not isinstance(now, list | deque):
            for place in (
                ((now != old) & ((now == now) | (old == old))).ravel().nonzero()[0].tolist()
            ):
                self._emit(("splice", number, place, place + 1, [now.flat[place].item()]))
            old[...] = now
            return
        else:
            for start, stop, items in _splices(list(old), list(now)):
                self._emit(("splice", number, start, stop, self._encode_all(followed, items)))
        old.clear()  # in place, as the groups refer to it
        (old.update if isinstance(old, dict | set) else old.extend)(now)

    def forget_unreachable(self, roots: Callable[[], Iterable[Any]]) -> None:
        """Or a loop that builds a new list in each turn would get slower and slower."""
        if len(self._followed) < self._tidy_at:
            return
        reached, waiting = {}, list(roots())
        while waiting:
            value = waiting.pop()
            if isinstance(value, tuple):
                waiting += value
            elif id(value) not in reached and (followed := self._followed.get(id(value))):
                reached[id(value)] = followed
                if not followed.is_flat and isinstance(
                    held := followed.copy, list | deque | set | dict
                ):
                    waiting += held.items() if isinstance(held, dict) else held
        self._latest = None
        self._followed, self._groups, self._tidy_at = reached, None, 2 * len(reached) + 20


def _copy(contents: Any) -> Any:
    for kind in (list, deque, dict, set):
        if isinstance(contents, kind):
            return kind(contents)
    return contents.copy()


def _differs(followed: _Followed) -> bool:
    """An inner list that is swapped for an equal one is a change, which == would miss."""
    now, old = followed.contents, followed.copy
    if isinstance(now, set | frozenset):
        return bool(now != old)
    if isinstance(now, dict):
        return len(now) != len(old) or any(
            map(is_not, [*now, *now.values()], [*old, *old.values()])
        )
    if isinstance(now, list | deque):
        return len(now) != len(old) or any(map(is_not, now, old))
    return bool(now.shape == old.shape and now.tobytes() != old.tobytes())


def _dict_changes(old: dict[Any, Any], now: dict[Any, Any]) -> tuple[list[Any], list[Any]]:
    """The (key, value) pairs that are new, and the keys that have gone."""
    if len(now) >= len(old) and not any(map(is_not, old, now)):  # the usual case, all in C
        changed = compress(now.items(), map(is_not, old.values(), now.values()))
        return [*changed, *islice(now.items(), len(old), None)], []
    new = [(key, value) for key, value in now.items() if old.get(key, _ABSENT) is not value]
    return new, [key for key in old if key not in now]


def _splices(old: list[Any], now: list[Any]) -> list[tuple[int, int, list[Any]]]:
    """Each (start, stop, items) says: old[start:stop] = items."""
    differing = compress(count(), map(is_not, old, now))
    if len(old) == len(now):
        return [(place, place + 1, [now[place]]) for place in differing]
    shorter = min(len(old), len(now))
    start = next(differing, shorter)
    same_at_end = min(
        shorter - start, next(compress(count(), map(is_not, old[::-1], now[::-1])), shorter)
    )
    return [(start, len(old) - same_at_end, now[start : len(now) - same_at_end])]
