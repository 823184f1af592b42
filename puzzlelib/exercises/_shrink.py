"""Inputs that are a little smaller than a given one."""

from collections.abc import Iterator
from typing import Any


def smaller(value: Any) -> Iterator[Any]:
    """Bold cuts come first. A list may lose items; a tuple keeps its length.

    >>> list(smaller(([5, 0], 1)))
    [([0], 1), ([5], 1), ([0, 0], 1), ([3, 0], 1), ([4, 0], 1), ([5, 0], 0)]
    """
    if type(value) is int:
        cut = abs(value)
        while cut:
            yield value - cut if value > 0 else value + cut
            cut //= 2
    if isinstance(value, list):
        cut = max(1, len(value) // 2)
        while cut:
            for start in range(0, len(value), cut):
                yield value[:start] + value[start + cut :]
            cut //= 2
    if isinstance(value, list | tuple):
        for i, item in enumerate(value):
            for less in smaller(item):
                yield type(value)([*value[:i], less, *value[i + 1 :]])
