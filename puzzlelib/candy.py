"""Children sit in a ring. At each bell, everyone with two or more candies passes one to each
neighbour, all at once. Chapter 3."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlelib import _checks
from puzzlelib._brief import brief, brief_number
from puzzlelib.errors import NeverSettles, TooLarge

__all__ = ["candy_cycle", "candy_final", "candy_history", "candy_settles", "candy_share"]

# Work is rounds x (children + _ROUND_OVERHEAD): starting a round costs as much as that many seats.
_ROUND_OVERHEAD = 2000
_MAX_FORESEEN_WORK = 5 * 10**10
_MAX_WORK = 10 * _MAX_FORESEEN_WORK  # in case the forecast, a lower bound, is far too low
_MAX_CYCLE_WORK = 3 * 10**9  # lower, because nothing tells in advance when a cycle will begin


def candy_share(candies: Iterable[int]) -> int:
    """The number of rounds until nobody holds more than one candy.

    Raises `NeverSettles` if that never happens, and `TooLarge` if it takes too long to play.

    >>> candy_share([0, 4, 0, 0, 0, 3, 0, 1, 0, 0])
    4
    >>> candy_share([76] + [0] * 76)
    1047
    """
    ring = _ring(candies)
    if max(ring) < 2:
        return 0
    passes = _passes(ring, candy_final(ring))
    _check_work(max(passes), len(passes) - passes.count(0), _MAX_FORESEEN_WORK)
    _check_work(_longest_wait(ring, passes), len(passes) - passes.count(0), _MAX_FORESEEN_WORK)
    # A child who neither passes nor receives may as well leave the table.
    # Index i + 1 - n is the next seat, counted from the end, so it needs no % n.
    n = len(ring)
    ring = [ring[i] for i in range(n) if passes[i - 1] or passes[i] or passes[i + 1 - n]]
    allowed = _MAX_WORK // (len(ring) + _ROUND_OVERHEAD)
    for rounds, (_, passing, _) in enumerate(_bit_rounds(ring)):
        if not passing:
            break
        if rounds == allowed:
            _check_work(rounds + 1, len(ring), _MAX_WORK)
    return rounds


def candy_settles(candies: Iterable[int]) -> bool:
    """Whether the passing ever stops, decided without playing a round.

    >>> candy_settles([3, 0, 0]), candy_settles([2, 1, 0])
    (True, False)
    """
    return not _why_endless(_ring(candies))


def candy_final(candies: Iterable[int]) -> list[int]:
    """The ring once it has settled, found without playing the rounds.

    >>> candy_final([0, 4, 0, 0, 0, 3, 0, 1, 0, 0])
    [1, 0, 1, 1, 1, 1, 1, 1, 0, 1]
    """
    ring = _ring(candies)
    if reason := _why_endless(ring):
        raise NeverSettles(f"The ring {brief(ring)} never settles: {reason}.")
    n = len(ring)
    final = [1] * n
    if sum(ring) == n:
        return final
    # The order of the passes does not change the ending, so hand out the extra candies one by
    # one. An extra candy at seat x, between the nearest empty seats a and b, fills both of those
    # and leaves seat a + b - x empty. `empty` lists the empty seats ahead of x, for one lap.
    empty = deque(seat for seat, count in enumerate(ring) if count == 0)
    for seat in [seat for seat, count in enumerate(ring) if count > 1]:
        while empty[0] < seat:
            empty.append(empty.popleft() + n)
        for _ in range(ring[seat] - 1):
            ahead = empty.popleft()
            if ahead != seat:
                emptied = (empty.pop() - n) + ahead - seat
                if emptied < seat:
                    empty.append(emptied + n)
                else:
                    empty.appendleft(emptied)
    for seat in empty:
        final[seat % n] = 0
    return final


def candy_history(candies: Iterable[int]) -> Iterator[list[int]]:
    """Each ring in turn, the first included. It ends only if the ring settles.

    >>> list(candy_history([4, 0, 0, 0, 0]))
    [[4, 0, 0, 0, 0], [2, 1, 0, 0, 1], [0, 2, 0, 0, 2], [2, 0, 1, 1, 0], [0, 1, 1, 1, 1]]
    """

    def rings(ring: list[int]) -> Iterator[list[int]]:
        yield ring.copy()
        while max(ring) >= 2:
            gives = [count >= 2 for count in ring]
            n = len(ring)
            ring = [ring[i] - 2 * gives[i] + gives[i - 1] + gives[i + 1 - n] for i in range(n)]
            yield ring.copy()

    return rings(_ring(candies))  # so that a bad ring is reported now, not at the first next()


def candy_cycle(candies: Iterable[int]) -> tuple[int, int]:
    """``(start, period)``: from round `start` on, the ring repeats every `period` rounds.

    A ring that has settled repeats with period 1.

    >>> candy_cycle([2, 1, 0]), candy_cycle([3, 0, 0])
    ((0, 3), (1, 1))
    """
    ring = _ring(candies)
    if not _why_endless(ring):
        return candy_share(ring), 1
    # Receiving never takes anyone past 3, so no pile can lose 3n: a taller one acts the same.
    tallest = 3 * len(ring) + 2
    ring = [count if count < tallest else tallest for count in ring]
    allowed = _MAX_CYCLE_WORK // (len(ring) + _ROUND_OVERHEAD)
    # Brent's method: remember the ring at rounds 1, 2, 4, 8, ... and wait for it to come back.
    remembered, remembered_at = None, 0
    for rounds, state in enumerate(islice(_bit_rounds(ring), allowed)):
        if state == remembered:
            period = rounds - remembered_at
            pairs = enumerate(zip(_bit_rounds(ring), islice(_bit_rounds(ring), period, None)))
            return next(start for start, (now, later) in pairs if now == later), period
        if rounds >= 2 * remembered_at:
            remembered, remembered_at = state, rounds
    raise TooLarge(
        f"No cycle was found in {allowed:,} rounds, the limit for a ring of {len(ring):,}. "
        "The ring never settles. Try a smaller one, or follow this one with candy_history."
    )


def _ring(candies: Iterable[int]) -> list[int]:
    ring = _checks.wholes("candies", candies)
    if not ring:
        raise ValueError("candies is empty, but a ring needs at least one child, as in [3, 0, 0].")
    return ring


def _why_endless(ring: list[int]) -> str:
    """The reason why the ring never settles, or "" if it does."""
    n, total = len(ring), sum(ring)
    if total > n:
        seats = "1 child" if n == 1 else f"{n:,} children"
        return f"with {brief_number(total)} candies for {seats}, somebody always holds two"
    if total == n:
        have, need = sum(i * count for i, count in enumerate(ring)) % n, n * (n - 1) // 2 % n
        if have != need:
            return (
                f"it could only end with one candy each, where the sum of seat x candies leaves "
                f"remainder {need} on division by {n}. Here it leaves {have}, and no pass "
                "changes that remainder"
            )
    return ""


def _passes(ring: list[int], final: list[int]) -> list[int]:
    """How often each child passes on the way from `ring` to `final`.

    Let a step be the next child's passes minus this child's. A child's gain in candies is their
    step minus the step before, so adding up gains gives the steps, and adding up steps gives the
    passes. Each sum leaves a constant open: the steps must total 0 round the ring, and somebody
    never passes.
    """
    steps = list(accumulate(after - before for before, after in zip(ring, final)))
    drift = sum(steps) // len(ring)
    passes = list(accumulate((step - drift for step in steps[:-1]), initial=0))
    fewest = min(passes)
    return [count - fewest for count in passes]


def _longest_wait(ring: list[int], passes: list[int]) -> int:
    """A child with under two candies must wait for a wave, which moves one seat a round."""
    waiting = (count < 2 and passed > 0 for count, passed in zip(ring, passes))
    return max((len(list(run)) for waits, run in groupby(waiting) if waits), default=0) // 2


def _check_work(rounds: int, children: int, limit: int) -> None:
    allowed = limit // (children + _ROUND_OVERHEAD)
    if rounds > allowed:
        raise TooLarge(
            f"This ring needs at least {rounds:,} rounds, and with {children:,} children taking "
            f"part the limit is {allowed:,}. candy_final gives the last ring without playing."
        )


def _bit_rounds(ring: list[int]) -> Iterator[tuple[int, int, list[int]]]:
    """Play for ever, on integers that hold one bit for each child.

    A child has `odd` + 2 * (`passing` + spare pairs) candies. spare[k] holds bit k of everyone's
    number of spare pairs, so one subtraction with borrows serves all the tall piles.
    """
    last = len(ring) - 1
    last_seat = 1 << last
    counts = np.array(ring)
    pairs = np.maximum(counts // 2 - 1, 0)
    odd, passing, tall = _pack(counts % 2), _pack(counts >= 2), _pack(pairs > 0)
    spare = [_pack(pairs >> k & 1) for k in range(int(pairs.max()).bit_length())]
    while True:
        yield odd, passing, spare
        from_left = (passing ^ last_seat) << 1 | 1 if passing >= last_seat else passing << 1
        from_right = passing >> 1 | last_seat if passing & 1 else passing >> 1
        one_arrives = from_left ^ from_right
        new_pair = from_left & from_right | odd & one_arrives
        odd ^= one_arrives
        passing = new_pair | tall
        if borrow := passing ^ new_pair:  # tall piles that got no new pair use up a spare one
            spare, tall = spare.copy(), 0
            for k in range(len(spare)):
                if borrow:
                    spare[k] ^= borrow
                    borrow &= spare[k]
                tall |= spare[k]


def _pack(bits: NDArray[Any]) -> int:
    """The integer whose bit i is bits[i]."""
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")
