"""Boards with pieces on them, as cases for the exercises of chapters 5 and 6."""

import random
from collections.abc import Iterator
from itertools import combinations, product

Squares = list[tuple[int, int]]


def scattered(height: int, width: int, count: int, seed: int = 0) -> Squares:
    """`count` different squares, in a random order."""
    rng = random.Random(seed)
    squares: dict[tuple[int, int], None] = {}
    while len(squares) < count:
        squares[rng.randrange(height), rng.randrange(width)] = None
    return list(squares)


def placements(largest: int = 40) -> Iterator[tuple[int, Squares]]:
    """(n, pieces) from small to large, with no square listed twice."""
    for n, most in [(1, 1), (2, 4), (3, 2)]:
        squares = list(product(range(n), range(n)))
        for count in range(most + 1):
            yield from ((n, list(pieces)) for pieces in combinations(squares, count))
    for n in (4, 5, 6, 7, 8, 13, 25, 40):
        if n <= largest:
            for count in (1, 2, 3, n, 2 * n):
                yield n, scattered(n, n, count, seed=n + count)


def is_placement(n: int, pieces: Squares) -> bool:
    on_board = all(0 <= row < n and 0 <= column < n for row, column in pieces)
    return n >= 1 and on_board and len(set(pieces)) == len(pieces)
