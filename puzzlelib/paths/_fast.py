"""Paths across large boards, without the whole table.

An open board needs no table at all: its count is a binomial coefficient. With holes, we start from
that count and subtract the spoiled paths, grouped by the first hole that they meet, as chapter 2
does. That costs holes x holes steps, so with many holes one row of the table is still the best.
"""

from typing import Any

import numpy as np

from puzzlelib._shared.checks import Square
from puzzlelib.paths._binomials import Remainders, open_paths
from puzzlelib.paths._limits import cheapest_method, check_index


def count(m: int, n: int, holes: set[Square], modulus: int | None) -> int:
    if (0, 0) in holes or (m, n) in holes or modulus == 1:
        return 0
    method = cheapest_method(m, n, holes, modulus)
    if modulus is not None and method == "remainders":
        return by_first_hole_modulo(m, n, holes, modulus)
    if method == "one row":
        return by_one_row(m, n, holes, modulus)
    paths = clean_paths(m, n, holes)[m, n]
    return int(paths if modulus is None else paths % modulus)


def by_one_row(m: int, n: int, holes: set[Square], modulus: int | None) -> int:
    """Each row of the table needs only the row above, so one list serves for all of them."""
    if n > m:  # let that list be the short side
        m, n, holes = n, m, {(column, row) for row, column in holes}
    counts = [1] + [0] * n
    for row in range(m + 1):
        from_left = 0
        for column, from_above in enumerate(counts):
            from_left = counts[column] = 0 if (row, column) in holes else from_left + from_above
        if modulus is not None:
            counts = [count % modulus for count in counts]
    return counts[n]


def clean_paths(m: int, n: int, holes: set[Square]) -> dict[Square, Any]:
    """For each hole and for the goal, the paths that lead there and meet no hole on the way."""
    clean: dict[Square, Any] = {}
    for row, column in [*sorted(holes), (m, n)]:
        paths = open_paths(row, column)
        for (r, c), to_first_hole in clean.items():
            if c <= column:
                paths -= to_first_hole * open_paths(row - r, column - c)
        clean[row, column] = paths
    return clean


def by_first_hole_modulo(m: int, n: int, holes: set[Square], modulus: int) -> int:
    """The same subtraction on remainders, with numpy running the inner loop."""
    remainders = Remainders(m + n, modulus)
    rows, columns = np.array([*sorted(holes), (m, n)]).T.copy()
    clean = remainders.open_paths(rows, columns)
    for i in range(1, len(rows)):
        earlier = np.flatnonzero(columns[:i] <= columns[i])
        onward = remainders.open_paths(rows[i] - rows[earlier], columns[i] - columns[earlier])
        spoiled = (clean[earlier] * onward % modulus).sum()
        clean[i] = (clean[i] - spoiled) % modulus
    return int(clean[-1])


def nth_path(m: int, n: int, index: int, holes: set[Square]) -> list[Square]:
    """The same walk as with the table, but each count is worked out when it is needed.

    The paths that are still possible are all paths to the goal, less those whose last hole is
    this one or that. Of the paths to a point `down` rows and `right` columns away, the share
    right / (down + right) starts to the right. So one division keeps each of these up to date.
    """
    turned = clean_paths(m, n, {(m - row, n - column) for row, column in holes} - {(0, 0)})
    terms = {
        hole: -open_paths(*hole) * turned[m - hole[0], n - hole[1]] for hole in holes - {(m, n)}
    }
    terms[m, n] = open_paths(m, n)
    check_index(index, 0 if holes & {(0, 0), (m, n)} else int(sum(terms.values())))
    row = column = 0
    path = [(0, 0)]
    while (row, column) != (m, n):
        going_right = {
            (r, c): paths * (c - column) // (r - row + c - column)
            for (r, c), paths in terms.items()
            if c > column
        }
        if index < (skipped := sum(going_right.values())):
            terms, column = going_right, column + 1
        else:
            terms = {
                (r, c): paths - going_right.get((r, c), 0)
                for (r, c), paths in terms.items()
                if r > row
            }
            index, row = index - skipped, row + 1
        path.append((row, column))
    return path
