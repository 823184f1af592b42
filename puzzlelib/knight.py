"""Knights in any number of dimensions. Chapter 7.

A knight is one offset for each dimension, such as (2, 1). A jump uses each offset once, on any
axis, in either direction. Offsets may repeat, and may be 0.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from puzzlelib import _knight_checks, _knight_search
from puzzlelib._brief import brief
from puzzlelib.errors import TooLarge

__all__ = [
    "knight_can_reach",
    "knight_distances",
    "knight_jump",
    "knight_route",
    "reaching_knight_jump",
]

_MAX_AXES = 64  # numpy's own limit
_MAX_ROUTE_NUMBERS = 2_000_000


def knight_jump(knight: Iterable[int], start: Iterable[int], end: Iterable[int]) -> bool:
    """Whether one jump leads from `start` to `end`. Coordinates may be negative.

    >>> knight_jump((2, 1), (12, 10), (11, 12))
    True
    >>> knight_jump((2, 1, 7), (3, 5, 9), (8, 11, 13))
    False
    """
    offsets, start, end = _knight_checks.matching(knight, start=start, end=end)
    differences = [abs(there - here) for here, there in zip(start, end)]
    return sorted(differences) == sorted(offsets)


reaching_knight_jump = knight_jump


def knight_can_reach(knight: Iterable[int], start: Iterable[int], end: Iterable[int]) -> bool:
    """Whether any number of jumps, even none, leads from `start` to `end` if there are no edges.

    >>> knight_can_reach((2, 1), (0, 0), (0, 10**30)), knight_can_reach((3, 1), (0, 0), (0, 1))
    (True, False)
    """
    offsets, start, end = _knight_checks.matching(knight, start=start, end=end)
    differences = [there - here for here, there in zip(start, end)]
    unit = math.gcd(*offsets)
    if unit == 0:
        return start == end
    if any(difference % unit for difference in differences):
        return False
    # Any coordinate can change by two units, so only odd and even still matter.
    odd_offsets = sum(offset // unit % 2 for offset in offsets)
    odd_differences = sum(difference // unit % 2 for difference in differences)
    if odd_offsets == len(offsets):
        return odd_differences in (0, len(offsets))
    if odd_offsets % 2 == 1:
        return True
    return odd_differences % 2 == 0


def knight_distances(
    knight: Iterable[int], shape: Iterable[int], start: Iterable[int]
) -> NDArray[np.int32]:
    """The fewest jumps from `start` to each square of a board, and -1 where there is no way.

    `shape` holds the board's length along each axis. `TooLarge` is raised for more than 30
    million squares, or for a search that would take more than some ten seconds.

    >>> knight_distances((2, 1), (3, 3), (0, 0)).tolist()
    [[0, 3, 2], [3, -1, 1], [2, 1, 4]]
    """
    offsets, shape, start = _knight_checks.on_board(knight, shape, start=start)
    if len(shape) > _MAX_AXES:
        raise TooLarge(
            f"shape has {len(shape):,} axes, and the limit for a numpy array is {_MAX_AXES}. "
            "Leave out axes of length 1, each with an offset of 0, or use knight_route."
        )
    return _knight_search.distances(offsets, shape, start)


def knight_route(
    knight: Iterable[int], shape: Iterable[int], start: Iterable[int], end: Iterable[int]
) -> list[tuple[int, ...]] | None:
    """The squares of one shortest route, both ends included, or None if there is no route.

    The limits of `knight_distances` hold here too, unless the answer needs no search.

    >>> knight_route((2, 1), (3, 3), (0, 0), (0, 2))
    [(0, 0), (2, 1), (0, 2)]
    >>> knight_route((2, 1), (3, 3), (0, 0), (1, 1)) is None
    True
    """
    offsets, shape, start, end = _knight_checks.on_board(knight, shape, start=start, end=end)
    if start == end:
        return [start]
    if not (_knight_search.fits(offsets, shape) and knight_can_reach(offsets, start, end)):
        return None
    if knight_jump(offsets, start, end):
        return [start, end]
    fewest = max(abs(there - here) for here, there in zip(start, end)) // max(offsets)
    if fewest * len(shape) > _MAX_ROUTE_NUMBERS:
        raise TooLarge(
            f"The route would hold at least {brief(fewest * len(shape))} coordinates, and the "
            f"limit is {_MAX_ROUTE_NUMBERS:,}. Choose a nearer end, or ask knight_can_reach, "
            "which ignores the edges and needs no search."
        )
    return _knight_search.route(offsets, shape, start, end)
