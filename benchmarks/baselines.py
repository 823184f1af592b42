"""The ordinary solutions that ours are measured against."""

import numba
import numpy as np
from scipy import sparse


def paths_by_table(m, n, holes):
    row = [1] + [0] * n
    for r in range(m + 1):
        for c in range(n + 1):
            if (r, c) in holes:
                row[c] = 0
            elif c:
                row[c] += row[c - 1]
    return row[n]


def paths_by_first_hole(m, n, holes, prime):
    factorial = [1] * (m + n + 1)
    for i in range(1, m + n + 1):
        factorial[i] = factorial[i - 1] * i % prime
    inverse = [pow(factorial[-1], -1, prime)] * (m + n + 1)
    for i in range(m + n, 0, -1):
        inverse[i - 1] = inverse[i] * i % prime

    def between(down, right):
        return factorial[down + right] * inverse[down] * inverse[right] % prime

    done = []
    for row, column in [*sorted(holes), (m, n)]:
        count = between(row, column)
        for r, c, clean in done:
            if c <= column:
                count -= clean * between(row - r, column - c)
        done.append((row, column, count % prime))
    return done[-1][2]


def candy_by_loop(ring):
    n, rounds = len(ring), 0
    while max(ring) >= 2:
        after = list(ring)
        for seat, count in enumerate(ring):
            if count >= 2:
                after[seat] -= 2
                after[seat - 1] += 1
                after[(seat + 1) % n] += 1
        ring, rounds = after, rounds + 1
    return rounds


@numba.njit
def candy_by_numba(ring):
    """Without branches in its loops, so that the compiler handles several seats at a time."""
    n, rounds = len(ring), 0
    ring, passes = ring.copy(), np.zeros(n + 2, ring.dtype)
    while True:
        passing = 0
        for seat in range(n):
            passes[seat + 1] = ring[seat] >= 2
            passing += ring[seat] >= 2
        if not passing:
            return rounds
        passes[0], passes[n + 1] = passes[n], passes[1]
        for seat in range(n):
            ring[seat] += passes[seat] + passes[seat + 2] - 2 * passes[seat + 1]
        rounds += 1


def bishops_by_scan(n, bishops):
    sums, differences = {r + c for r, c in bishops}, {r - c for r, c in bishops}
    safe = 0
    for r in range(n):
        for c in range(n):
            if r + c not in sums and r - c not in differences:
                safe += 1
    return safe


def knight_by_scipy(n):
    """A jump is a step of 1 along one axis with a step of 2 along the other, which `kron` says."""

    def steps_of(length):
        offsets = [-length, length]
        return sparse.diags_array([1, 1], offsets=offsets, shape=(n, n), dtype=np.int8)

    graph = sparse.kron(steps_of(1), steps_of(2), "csr") + sparse.kron(
        steps_of(2), steps_of(1), "csr"
    )
    distances = sparse.csgraph.dijkstra(graph, indices=0, unweighted=True)
    return np.where(np.isinf(distances), -1, distances).astype(int).reshape(n, n)
