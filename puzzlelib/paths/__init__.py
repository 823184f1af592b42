"""A pawn walks from (0, 0) to (m, n), one step right or down at a time. Chapters 1 and 2.

The algorithm is `_table`. Large boards go to `_fast`, which gives the same answers sooner.
"""

from collections.abc import Iterable

from puzzlelib._shared import checks
from puzzlelib._shared.checks import Square
from puzzlelib.paths import _fast, _limits

__all__ = [
    "count_paths",
    "count_paths_past_horse",
    "horse_squares",
    "nth_path",
    "path_count_table",
    "paths_through_table",
]

_SMALL_BOARD = 200  # points; up to here, nothing is much quicker than the table


def _table(m: int, n: int, holes: set[Square]) -> list[list[int]]:
    """Every path enters a point from above or from the left, so those two counts add up."""
    table = [[0] * (n + 1) for _ in range(m + 1)]
    for row in range(m + 1):
        for column in range(n + 1):
            if (row, column) not in holes:
                from_above = table[row - 1][column] if row > 0 else 0
                from_left = table[row][column - 1] if column > 0 else 0
                table[row][column] = 1 if row == column == 0 else from_above + from_left
    return table


def _table_to_goal(m: int, n: int, holes: set[Square]) -> list[list[int]]:
    """The number of paths from each point to (m, n): the table of the board turned half round."""
    turned = {(m - row, n - column) for row, column in holes}
    return [row[::-1] for row in reversed(_table(m, n, turned))]


def count_paths(
    m: int, n: int, blocked: Iterable[Iterable[int]] = (), *, modulus: int | None = None
) -> int:
    """Count the paths from (0, 0) to (m, n) that avoid the `blocked` points.

    With a `modulus`, return only the remainder of the count. `TooLarge` is raised if even the
    quickest method would take too long.

    >>> count_paths(20, 20)
    137846528820
    >>> count_paths(2, 3, [(1, 1), (0, 3)])
    3
    >>> count_paths(99999, 99999, [(49999, 49999)], modulus=10**9 + 7)
    123445622
    """
    m, n, holes = _board(m, n, blocked)
    if modulus is not None:
        modulus = checks.whole("modulus", modulus, least=1)
    if (m + 1) * (n + 1) > _SMALL_BOARD:
        return _fast.count(m, n, holes, modulus)
    count = _table(m, n, holes)[m][n]
    return count if modulus is None else count % modulus


def path_count_table(m: int, n: int, blocked: Iterable[Iterable[int]] = ()) -> list[list[int]]:
    """The number of paths from (0, 0) to every point, as m + 1 rows.

    >>> path_count_table(2, 3)
    [[1, 1, 1, 1], [1, 2, 3, 4], [1, 3, 6, 10]]
    """
    m, n, holes = _board(m, n, blocked)
    _limits.check_tables(m, n, tables=1)
    return _table(m, n, holes)


def paths_through_table(m: int, n: int, blocked: Iterable[Iterable[int]] = ()) -> list[list[int]]:
    """The number of whole paths, from (0, 0) to (m, n), that pass through each point.

    >>> paths_through_table(2, 2)
    [[6, 3, 1], [3, 4, 3], [1, 3, 6]]
    """
    m, n, holes = _board(m, n, blocked)
    _limits.check_tables(m, n, tables=2)
    return [
        [before * after for before, after in zip(to_here, from_here)]
        for to_here, from_here in zip(_table(m, n, holes), _table_to_goal(m, n, holes))
    ]


def nth_path(m: int, n: int, index: int, blocked: Iterable[Iterable[int]] = ()) -> list[Square]:
    """The points of path number `index`, counting from 0.

    Where two paths part, the one that goes right comes first. An `index` drawn from
    ``random.randrange(count_paths(m, n, blocked))`` makes every path equally likely.

    >>> nth_path(1, 2, 0)
    [(0, 0), (0, 1), (0, 2), (1, 2)]
    """
    m, n, holes = _board(m, n, blocked)
    index = checks.whole("index", index)
    if (m + 1) * (n + 1) > _SMALL_BOARD and _limits.walk_needs_no_table(m, n, holes):
        return _fast.nth_path(m, n, index, holes)
    _limits.check_tables(m, n, tables=1)
    onward = _table_to_goal(m, n, holes)
    _limits.check_index(index, onward[0][0])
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
    m, n = checks.whole("m", m), checks.whole("n", n)
    row, column = checks.square("horse", horse, (m + 1, n + 1))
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
    m, n = checks.whole("m", m), checks.whole("n", n)
    return m, n, checks.squares("blocked", blocked, (m + 1, n + 1))
