"""A pawn walks from (0, 0) to (m, n), one step right or down at a time. Chapters 1 and 2."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from puzzlelib import _binomials, _checks
from puzzlelib._brief import brief
from puzzlelib._checks import Square
from puzzlelib.errors import TooLarge

__all__ = [
    "count_paths",
    "count_paths_past_horse",
    "horse_squares",
    "nth_path",
    "path_count_table",
    "paths_through_table",
]

_MAX_STEPS = 200_000_000  # a step is about one turn of a plain Python loop
_MAX_TABLE_BYTES = 10**9


def count_paths(
    m: int, n: int, blocked: Iterable[Iterable[int]] = (), *, modulus: int | None = None
) -> int:
    """Count the paths from (0, 0) to (m, n) that avoid the `blocked` points.

    With a `modulus`, return only the remainder of the count. The cheapest of three methods is
    used, and `TooLarge` is raised if even that one would take too long.

    >>> count_paths(20, 20)
    137846528820
    >>> count_paths(2, 3, [(1, 1), (0, 3)])
    3
    >>> count_paths(99999, 99999, [(49999, 49999)], modulus=10**9 + 7)
    123445622
    """
    m, n, holes = _board(m, n, blocked)
    if modulus is not None:
        modulus = _checks.whole("modulus", modulus, least=1)
    if (0, 0) in holes or (m, n) in holes or modulus == 1:
        return 0
    steps = _steps_needed(m, n, holes, modulus)
    method = min(steps, key=lambda name: steps[name])
    if steps[method] > _MAX_STEPS:
        way_out = "a smaller board or fewer blocked points" if holes else "a smaller board"
        if modulus is None and _steps_needed(m, n, holes, 10**9 + 7)["remainders"] <= _MAX_STEPS:
            way_out = "modulus=10**9 + 7, which gives the count's remainder"
        raise TooLarge(
            f"Counting the paths to {brief((m, n))} needs about {brief(steps[method])} steps, "
            f"and the limit is {_MAX_STEPS:,}. Try {way_out}."
        )
    if modulus is not None and method == "remainders":
        return _by_first_hole_modulo(m, n, holes, modulus)
    count = _by_table(m, n, holes, modulus) if method == "table" else _by_first_hole(m, n, holes)
    return int(count if modulus is None else count % modulus)


def path_count_table(m: int, n: int, blocked: Iterable[Iterable[int]] = ()) -> list[list[int]]:
    """The number of paths from (0, 0) to every point, as m + 1 rows.

    >>> path_count_table(2, 3)
    [[1, 1, 1, 1], [1, 2, 3, 4], [1, 3, 6, 10]]
    """
    m, n, holes = _board(m, n, blocked)
    _check_memory(m, n, tables=1)
    return [row.copy() for row in _rows(m, n, holes)]


def paths_through_table(m: int, n: int, blocked: Iterable[Iterable[int]] = ()) -> list[list[int]]:
    """The number of whole paths, from (0, 0) to (m, n), that pass through each point.

    >>> paths_through_table(2, 2)
    [[6, 3, 1], [3, 4, 3], [1, 3, 6]]
    """
    m, n, holes = _board(m, n, blocked)
    _check_memory(m, n, tables=2)
    return [
        [before * after for before, after in zip(to_here, from_here)]
        for to_here, from_here in zip(_rows(m, n, holes), _paths_onward(m, n, holes))
    ]


def nth_path(m: int, n: int, index: int, blocked: Iterable[Iterable[int]] = ()) -> list[Square]:
    """The points of path number `index`, counting from 0.

    Where two paths part, the one that goes right comes first. An `index` drawn from
    ``random.randrange(count_paths(m, n, blocked))`` makes every path equally likely.

    >>> nth_path(1, 2, 0)
    [(0, 0), (0, 1), (0, 2), (1, 2)]
    """
    m, n, holes = _board(m, n, blocked)
    index = _checks.whole("index", index)
    _check_memory(m, n, tables=1)
    onward = _paths_onward(m, n, holes)
    if index >= onward[0][0]:
        numbered = f"the paths are numbered 0 to {brief(onward[0][0] - 1)}"
        reason = numbered if onward[0][0] else "the blocked points leave no path at all"
        raise ValueError(f"index is {brief(index)}, but {reason}.")
    row = column = 0
    path = [(0, 0)]
    while (row, column) != (m, n):
        going_right = onward[row][column + 1] if column < n else 0
        if index < going_right:
            column += 1
        else:
            index -= going_right
            row += 1
        path.append((row, column))
    return path


def horse_squares(m: int, n: int, horse: Iterable[int]) -> set[Square]:
    """The points of the board that a standing horse controls: its own, and those one jump away.

    >>> sorted(horse_squares(2, 2, (0, 0)))
    [(0, 0), (1, 2), (2, 1)]
    """
    m, n = _checks.whole("m", m), _checks.whole("n", n)
    row, column = _checks.square("horse", horse, (m + 1, n + 1))
    jumps = [(0, 0), (1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)]
    reached = [(row + down, column + right) for down, right in jumps]
    return {(r, c) for r, c in reached if 0 <= r <= m and 0 <= c <= n}


def count_paths_past_horse(m: int, n: int, horse: Iterable[int]) -> int:
    """Count the paths from (0, 0) to (m, n) that avoid every point that the horse controls.

    >>> count_paths_past_horse(8, 6, (0, 4))
    1617
    """
    return count_paths(m, n, horse_squares(m, n, horse))


def _board(m: int, n: int, blocked: Iterable[Iterable[int]]) -> tuple[int, int, set[Square]]:
    m, n = _checks.whole("m", m), _checks.whole("n", n)
    return m, n, _checks.squares("blocked", blocked, (m + 1, n + 1))


def _rows(m: int, n: int, holes: set[Square]) -> Iterator[list[int]]:
    """The table's rows from the top. All are the same list, changed in place."""
    counts = [1] + [0] * n
    for row in range(m + 1):
        from_left = 0
        for column, from_above in enumerate(counts):
            from_left = counts[column] = 0 if (row, column) in holes else from_left + from_above
        yield counts


def _paths_onward(m: int, n: int, holes: set[Square]) -> list[list[int]]:
    """The number of paths from each point to (m, n): the table of the board turned half round."""
    turned = {(m - row, n - column) for row, column in holes}
    return [row[::-1] for row in _rows(m, n, turned)][::-1]


def _by_table(m: int, n: int, holes: set[Square], modulus: int | None) -> int:
    if n > m:  # only one row is kept, so let it be the short side
        m, n, holes = n, m, {(column, row) for row, column in holes}
    for counts in _rows(m, n, holes):
        if modulus is not None:
            counts[:] = [count % modulus for count in counts]
    return counts[n]


def _by_first_hole(m: int, n: int, holes: set[Square]) -> Any:
    """From all paths to a point, subtract the spoiled ones, grouped by the first hole they meet."""
    clean_paths: dict[Square, Any] = {}
    for row, column in [*sorted(holes), (m, n)]:
        count = _binomials.open_paths(row, column)
        for (r, c), clean in clean_paths.items():
            if c <= column:
                count -= clean * _binomials.open_paths(row - r, column - c)
        clean_paths[row, column] = count
    return clean_paths[m, n]


def _by_first_hole_modulo(m: int, n: int, holes: set[Square], modulus: int) -> int:
    """The same subtraction on remainders, with numpy running the inner loop."""
    remainders = _binomials.Remainders(m + n, modulus)
    rows, columns = np.array([*sorted(holes), (m, n)]).T.copy()
    clean_paths = remainders.open_paths(rows, columns)
    for i in range(1, len(rows)):
        earlier = np.flatnonzero(columns[:i] <= columns[i])
        onward = remainders.open_paths(rows[i] - rows[earlier], columns[i] - columns[earlier])
        spoiled = (clean_paths[earlier] * onward % modulus).sum()
        clean_paths[i] = (clean_paths[i] - spoiled) % modulus
    return int(clean_paths[-1])


def _steps_needed(m: int, n: int, holes: set[Square], modulus: int | None) -> dict[str, int]:
    """A rough cost for each method. The weights come from timing them."""
    bits = _binomials.open_paths_bits(m, n)
    rows, columns = zip(*holes) if holes else ([0], [0])
    bits_between = _binomials.open_paths_bits(max(rows) - min(rows), max(columns) - min(columns))
    pairs = len(holes) ** 2 // 4  # of two random holes, one leads to the other half of the time
    kept_bits = bits if modulus is None else min(bits, modulus.bit_length())
    steps = {
        "table": (m + 1) * (n + 1) * (2 + kept_bits // 4000),
        "first hole": (len(holes) + 1) * (10 + bits // 2)
        + pairs * (10 + bits_between // 10 + bits // 1000),
    }
    if modulus is not None:
        weight = 1 if modulus <= _binomials.INT64_MODULUS else 10 + modulus.bit_length() // 30
        steps["remainders"] = weight * (20 * (m + n) + 200 * len(holes) + pairs // 2)
    return steps


def _check_memory(m: int, n: int, tables: int) -> None:
    row_bytes = 64 + (n + 1) * (40 + _binomials.open_paths_bits(m, n) // 8)
    needed = tables * (m + 1) * row_bytes
    if needed > _MAX_TABLE_BYTES:
        raise TooLarge(
            f"A table that reaches {brief((m, n))} needs up to {brief(needed // 10**6)} MB, and "
            f"the limit is {_MAX_TABLE_BYTES // 10**6} MB. Use a smaller board, or count_paths "
            "if the last count is all you need."
        )
