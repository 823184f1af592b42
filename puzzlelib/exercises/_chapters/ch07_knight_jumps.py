"""Exercises for chapter 7: knights in any dimension."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import cast

from matplotlib.figure import Figure

from puzzlelib._shared.brief import brief, brief_number
from puzzlelib.draw import knight as draw
from puzzlelib.draw._canvas.picture import Picture
from puzzlelib.draw.knight._numbers import named_rows
from puzzlelib.exercises._chapters.right_tables import read_at
from puzzlelib.exercises._checker.exercise import Exercise
from puzzlelib.exercises._checker.judge import Doubling
from puzzlelib.knight import knight_distances


def is_one_jump(knight: tuple[int, ...], start: tuple[int, ...], end: tuple[int, ...]) -> bool:
    differences = [abs(there - here) for here, there in zip(start, end)]
    return sorted(differences) == sorted(knight)


def count_landings(knight: tuple[int, int], n: int, square: tuple[int, int]) -> int:
    a, b = knight
    row, column = square
    landings = set()
    for down, right in [(a, b), (b, a)]:
        for r in (row - down, row + down):
            for c in (column - right, column + right):
                if 0 <= r < n and 0 <= c < n:
                    landings.add((r, c))
    return len(landings)


def my_fewest(n: int, end: tuple[int, int]) -> int:
    moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    distance = {(0, 0): 0}
    waiting = [(0, 0)]
    while waiting:
        row, column = waiting.pop()
        for down, right in moves:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                waiting.append((r, c))
    return distance.get(end, -1)


def mended_fewest(n: int, end: tuple[int, int]) -> int:
    moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    distance = {(0, 0): 0}
    waiting = [(0, 0)]
    while waiting:
        row, column = waiting.pop(0)  # the square that has waited longest
        for down, right in moves:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                waiting.append((r, c))
    return distance.get(end, -1)


def arrives_on_time(n: int, end: tuple[int, int], jumps: int) -> bool:
    moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    seen, wave, fewest = {(0, 0)}, {(0, 0)}, 0
    while wave and end not in wave:
        landed = {(r + down, c + right) for r, c in wave for down, right in moves}
        wave = {(r, c) for r, c in landed if 0 <= r < n and 0 <= c < n} - seen
        seen |= wave
        fewest += 1
    return end in wave and jumps >= fewest and (jumps - fewest) % 2 == 0


def count_jumps(knight: tuple[int, ...]) -> int:
    from math import factorial

    count = factorial(len(knight))
    for offset in set(knight):
        count //= factorial(knight.count(offset))  # swapping equal offsets changes nothing
    for offset in knight:
        if offset != 0:
            count *= 2  # forwards or backwards
    return count


_Numbers = tuple[int, ...]


def _jump_cases() -> Iterator[tuple[_Numbers, _Numbers, _Numbers]]:
    yield from [((1,), (0,), (1,)), ((1,), (1,), (0,)), ((1,), (0,), (0,)), ((0,), (0,), (0,))]
    for knight in [(1, 0), (1, 1), (2, 1)]:
        for end in product(range(3), repeat=2):
            yield knight, (0, 0), end
    knights = [(1, 1, 2), (2, 1, 0), (3, 0, 4)]
    ends = [(1, 2, 2), (2, 1, 1), (0, 1, 2), (1, 1, 1), (0, 0, 5), (4, 3, 0)]
    yield from product(knights, [(0, 0, 0)], ends)
    yield from [((2, 1), (12, 10), (11, 12)), ((2, 1), (-1, 1), (1, 0)), ((2, 1), (-2, 0), (2, 1))]
    yield (10, 5, 1), (20, 11, 16), (10, 12, 11)
    yield (2, 1, 7), (3, 5, 9), (8, 11, 13)
    yield (3, 4, 2), (3, 5, 9), (1, 7, 9)
    rng = random.Random(7)
    for dimensions in [3, 4, 5] * 6:
        offsets = tuple(rng.randrange(5) for _ in range(dimensions))
        start = tuple(rng.randrange(-9, 10) for _ in offsets)
        used = rng.sample(offsets, dimensions)
        yield offsets, start, tuple(c + o * rng.choice([-1, 1]) for c, o in zip(start, used))
        yield offsets, start, tuple(c + rng.choice(offsets) for c in start)


def _differences(start: _Numbers, end: _Numbers) -> list[int]:
    return [abs(there - here) for here, there in zip(start, end)]


def _landing_cases() -> Iterator[tuple[_Numbers, int, _Numbers]]:
    for n in (2, 3, 4, 5):
        for knight in [(1, 0), (1, 1), (2, 1), (1, 2), (0, 2)]:
            for square in sorted({(0, 0), (1, 1), (0, n - 1), (n // 2, n // 2), (n - 1, 1)}):
                yield knight, n, square
    yield from [((2, 1), 8, (3, 4)), ((3, 3), 8, (4, 4)), ((9, 1), 8, (0, 0)), ((7, 4), 30, (5, 9))]


def _eight_jumps(knight: _Numbers) -> list[tuple[int, int]]:
    """All eight jumps, repeats included. The first four keep the offsets in their order."""
    return [(s * a, t * b) for a, b in (knight, knight[::-1]) for s in (1, -1) for t in (1, -1)]


def _count_on_board(moves: list[tuple[int, int]], n: int, square: _Numbers) -> int:
    return sum(0 <= square[0] + down < n and 0 <= square[1] + right < n for down, right in moves)


def _targets(*sides: int) -> list[tuple[int, _Numbers]]:
    return [(n, end) for n in sides for end in product(range(n), repeat=2)]


def _exact_jump_cases() -> Iterator[tuple[int, _Numbers, int]]:
    for (n, end), jumps in product(_targets(3), range(6)):
        yield n, end, jumps
    for end, jumps in product([(0, 3), (1, 1), (3, 3)], range(1, 8)):
        yield 4, end, jumps
    for n, end in _targets(4, 5, 6):  # some square is reached in time only by each of the 8 moves
        yield n, end, _fewest(n, end)
    for end, jumps in product([(0, 1), (1, 1), (2, 2), (7, 7)], (1, 2, 3, 4, 5, 6, 9)):
        yield 8, end, jumps


def _fewest(n: int, end: _Numbers) -> int:
    return int(knight_distances((2, 1), (n, n), (0, 0))[end])


def _knights() -> list[tuple[_Numbers]]:
    # Flat knights come first, because their jumps can be drawn.
    small = [knight for k in (2, 1, 3) for knight in product(range(3), repeat=k) if any(knight)]
    larger = [(3, 2, 1), (1, 1, 2, 2), (5, 0, 0, 0), (4, 3, 2, 1), (2, 1, 1, 1, 0), (5, 4, 3, 2, 1)]
    return [(knight,) for knight in [*small, *larger]]


def _show_one_jump(knight: _Numbers, start: _Numbers, end: _Numbers) -> Figure:
    """Its own title, that the lists are equal, is just what a learner with a tuple believes."""
    picture = cast(Picture, draw.jump_test(knight, start, end))
    is_jump = is_one_jump(knight, start, end)
    return picture.retitle("One jump does it, so the answer is True") if is_jump else picture


def _show_jumps(knight: _Numbers) -> Figure:
    """All the jumps of a flat knight. For any other, what their number depends on."""
    if len(knight) == 2:
        middle = max(knight)
        return draw.jumps(knight, (2 * middle + 1, 2 * middle + 1), (middle, middle))
    offsets = sorted(set(knight))
    title = f"This knight's different jumps: {brief_number(count_jumps(knight), 30)}"
    picture = Picture(title, f"How often the knight {brief(knight)} has each offset. {title}.")
    rows = {
        "offset": offsets,
        "how often": [knight.count(offset) for offset in offsets],
        "directions": [2 if offset else 1 for offset in offsets],
    }
    named_rows(picture, rows, "offsets")
    return picture


def _show_spare_jumps(n: int, end: _Numbers, jumps: int) -> Figure:
    picture = cast(Picture, draw.route((2, 1), (n, n), (0, 0), end))
    fewest = _fewest(n, end)
    if fewest > jumps:
        return picture.retitle(f"The fewest jumps to {end}: {fewest}. So {jumps} is too few")
    if 0 <= fewest < jumps:
        return picture.retitle(f"The fewest jumps to {end}: {fewest}. To spare: {jumps - fewest:,}")
    return picture


def _orders(knight: _Numbers) -> int:
    repeats = math.prod(map(math.factorial, Counter(knight).values()))
    return math.factorial(len(knight)) // repeats


EXERCISES = [
    Exercise(
        "knight-jump",
        task="Say whether one jump of the knight leads from start to end, in any dimension.",
        answer=is_one_jump,
        cases=_jump_cases,
        allowed=lambda knight, start, end: len(knight) == len(start) == len(end) > 0,
        draw=_show_one_jump,
        hints=[
            "Work out how far the knight must move along each axis, ignoring the direction. How "
            "must that list be related to the offsets?",
            "The two lists must hold the same numbers, each equally often, in any order. Cross "
            "them off one by one, or put both lists into the same order first.",
        ],
        explanation="`abs` forgets the directions, and `sorted` forgets the order. What is left "
        "must be equal, number for number.",
        mistakes={
            "the differences keep their signs, so the knight can never jump backwards": (
                lambda knight, start, end: (
                    sorted(knight) == sorted(there - here for here, there in zip(start, end))
                )
            ),
            "each offset is tied to one axis": lambda knight, start, end: (
                _differences(start, end) == list(knight)
            ),
            "the lists are compared as sets, which forget how often a number occurs": (
                lambda knight, start, end: set(_differences(start, end)) == set(knight)
            ),
            "each offset is looked up among the differences, but none is crossed off": (
                lambda knight, start, end: set(knight) <= set(_differences(start, end))
            ),
            "each difference is looked up among the offsets, but none is crossed off": (
                lambda knight, start, end: set(_differences(start, end)) <= set(knight)
            ),
            "the answer is always False, as when a list is compared with a tuple: [1, 2] == (1, 2) "
            "is False": lambda knight, start, end: False,
            "only the sums are compared": lambda knight, start, end: (
                sum(_differences(start, end)) == sum(knight)
            ),
        },
    ),
    Exercise(
        "knight-landings",
        level="warm-up",
        task="Count the squares of an n x n board that an (a, b) knight reaches in one jump.",
        answer=count_landings,
        cases=_landing_cases,
        allowed=lambda knight, n, square: max(knight) > 0 and max(square) < n,
        draw=lambda knight, n, square: draw.jumps(knight, (n, n), square),
        hints=[
            "Two orders and four pairs of directions make eight jumps. Write all eight down for "
            "the knight `(1, 1)`. How many are different?",
            "Put each landing square that is on the board into a set, and return the set's size.",
        ],
        explanation="With equal offsets the two orders are the same, and with an offset of 0 its "
        "two directions are. A set counts each square once, so neither needs a special case.",
        mistakes={
            "a square is counted twice if two of the eight jumps land on it": (
                lambda knight, n, square: _count_on_board(_eight_jumps(knight), n, square)
            ),
            "the offsets are never swapped": lambda knight, n, square: _count_on_board(
                list(set(_eight_jumps(knight)[:4])), n, square
            ),
            "jumps that leave the board are counted too": lambda knight, n, square: len(
                set(_eight_jumps(knight))
            ),
        },
    ),
    Exercise(
        "knight-mend-search",
        task="Mend a search that finds a route, but not always a shortest one.",
        answer=mended_fewest,
        starter=my_fewest,
        cases=[*_targets(1, 2, 3, 4, 5), (8, (1, 1)), (8, (7, 7)), (20, (0, 19)), (30, (29, 29))],
        allowed=lambda n, end: max(end) < n,
        draw=lambda n, end: draw.route((2, 1), (n, n), (0, 0), end),
        _tables=lambda n, end: read_at(knight_distances((2, 1), (n, n), (0, 0)).tolist(), end, -1),
        hints=[
            "Print `distance[row, column]` for each square taken from `waiting`. If the search "
            "went wave by wave, could these numbers ever go down?",
            "`pop()` takes the square that was added last. Which square should be next, so that "
            "one wave is finished before the next begins?",
        ],
        explanation="`pop()` takes the newest square, so the search runs deep along one route and "
        "labels squares before a shorter route gets there. `pop(0)` takes the oldest, which makes "
        "the list a *queue*, and a queue finishes each wave first. For long queues, "
        "`collections.deque` and its `popleft` are faster.",
        mistakes={
            "the newest square is taken first, so the search goes deep before it goes wide": (
                my_fewest
            ),
            "the squares of the route are counted, which is one more than its jumps": (
                lambda n, end: _fewest(n, end) + (_fewest(n, end) >= 0)
            ),
        },
    ),
    Exercise(
        "knight-exactly",
        task="Say whether the chess knight can go from (0, 0) to end in exactly so many jumps.",
        answer=arrives_on_time,
        cases=_exact_jump_cases,
        big_cases=lambda: [
            ("100 jumps", (8, (7, 7), 100)),
            ("1,001 jumps", (8, (7, 7), 1001)),
            ("a trillion jumps", (20, (19, 19), 10**12)),
            ("a trillion and one jumps", (20, (0, 19), 10**12 + 1)),
        ],
        allowed=lambda n, end, jumps: n >= 3 and max(end) < n,
        draw=_show_spare_jumps,
        _doubling=Doubling("number of jumps", 20, lambda jumps: (8, (7, 7), jumps)),
        hints=[
            "A knight that arrives early can waste time. What is the smallest number of jumps "
            "that it can waste?",
            "There and back wastes two jumps. And every jump changes the colour of the knight's "
            "square, so it can never waste an odd number. Find the fewest jumps first.",
        ],
        explanation="Every jump changes `row + column` by an odd number, so the numbers of jumps "
        "that lead to one square are all even or all odd. From the fewest upwards each of them is "
        "possible, by jumping there and back. One search settles it, however large `jumps` is.",
        mistakes={
            "any number of spare jumps can be wasted, even an odd number": lambda n, end, jumps: (
                0 <= _fewest(n, end) <= jumps
            ),
            "only a shortest route counts": lambda n, end, jumps: _fewest(n, end) == jumps,
            "only the colour of the square is checked": lambda n, end, jumps: (
                (sum(end) + jumps) % 2 == 0
            ),
            "the -1 of an unreachable square is used as a distance": lambda n, end, jumps: (
                jumps >= _fewest(n, end) and (jumps - _fewest(n, end)) % 2 == 0
            ),
        },
    ),
    Exercise(
        "knight-count-jumps",
        level="challenge",
        task="Count a knight's different jumps on a board without edges, in up to 50 dimensions.",
        answer=count_jumps,
        cases=_knights,
        big_cases=lambda: [
            ("6 dimensions", ((3, 3, 2, 1, 0, 0),)),
            ("20 dimensions", (tuple(range(20)),)),
            ("50 dimensions", (tuple(i * i % 11 for i in range(50)),)),
        ],
        allowed=any,
        draw=_show_jumps,
        _doubling=Doubling("number of dimensions", 1, lambda k: (tuple(range(1, k + 1)),)),
        hints=[
            "Count the orders and the directions apart, and multiply. Which offsets have only one "
            "direction? When do two orders look the same?",
            "If an offset occurs 3 times, shuffling those three changes nothing, so `k!` counts "
            "each order `3!` times. Divide with `//`, once for each different offset.",
        ],
        explanation="There are `k!` ways to hand the offsets to the axes, but shuffling equal "
        "offsets among themselves gives the same jump, as the Ds did in chapter 1. Then every "
        "offset except 0 has two directions.",
        mistakes={
            "an offset of 0 is given two directions": lambda k: _orders(k) * 2 ** len(k),
            "equal offsets are counted as if they were different": lambda k: (
                math.factorial(len(k)) * 2 ** (len(k) - k.count(0))
            ),
            "k! × 2**k is used, which holds only if the offsets all differ and none is 0": (
                lambda k: math.factorial(len(k)) * 2 ** len(k)
            ),
            "the directions are left out": _orders,
        },
    ),
]
