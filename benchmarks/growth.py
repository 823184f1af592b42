"""Time and peak memory at two sizes, and how soon the limits speak. Each runs in a new process."""

import contextlib
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from time import perf_counter

import psutil

import puzzlelib as p
from benchmarks.timing import duration, table

MEMORY_CAP = 2 * 2**30


def pile(children, candies=None):
    return [children - 1 if candies is None else candies] + [0] * (children - 1)


def pieces(count, side):
    rng = random.Random(0)
    return side, [(rng.randrange(side), rng.randrange(side)) for _ in range(count)]


def knight_board(squares):
    return (2, 1), (round(squares**0.5),) * 2, (0, 0)


# name: (solver, first size, arguments for a size, the growth that the chapter states)
GROWTH = {
    "`candy_settles`, children": (p.candy_settles, 10**5, lambda k: [pile(k, k)], "k"),
    "`candy_final`, children": (p.candy_final, 10**5, lambda k: [pile(k)], "k"),
    "rooks, side 10¹⁸": (p.safe_squares_rooks, 10**5, partial(pieces, side=10**18), "k"),
    "bishops, side 10¹⁸": (p.safe_squares_bishops, 10**5, partial(pieces, side=10**18), "k log k"),
    "queens, side 10⁹": (p.safe_squares_queens, 300, partial(pieces, side=10**9), "k²"),
    "`knight_distances`, squares": (p.knight_distances, 10**6, knight_board, "k"),
}

GIANTS = {
    "`count_paths(10**12, 10**12)`": lambda: p.count_paths(10**12, 10**12),
    "`count_paths(4999, 10**20000)`": lambda: p.count_paths(4999, 10**20000),
    "`count_paths(6 * 10**6, 10**15)`": lambda: p.count_paths(6 * 10**6, 10**15),
    "`oware_move`, 10¹⁰⁰⁰⁰⁰ seeds on 10⁵ houses": lambda: p.oware_move(pile(10**5, 10**100000), 0),
    "`path_count_table(10**5, 10**5)`": lambda: p.path_count_table(10**5, 10**5),
    "`knight_distances` on 10⁶ × 10⁶": lambda: p.knight_distances(*knight_board(10**12)),
    "`knight_distances`, offsets 0 to 19 in 20 dimensions of 20": lambda: p.knight_distances(
        range(20), [20] * 20, [0] * 20
    ),
    "`knight_distances`, ten 1s and ten 0s in 20 dimensions of 2": lambda: p.knight_distances(
        [1, 0] * 10, [2] * 20, [0] * 20
    ),
    "`candy_share`, one pile of 999,999 among 10⁶": lambda: p.candy_share(pile(10**6)),
    "`candy_cycle`, one pile of 10⁶ + 1 among 10⁶": lambda: p.candy_cycle(pile(10**6, 10**6 + 1)),
    "`candy_cycle`, one pile of 5,001 among 5,000": lambda: p.candy_cycle(pile(5000, 5001)),
    "`count_paths(10**15, 1)`": lambda: p.count_paths(10**15, 1),
    "`len(nth_path(1500, 1500, 0))`": lambda: len(p.nth_path(1500, 1500, 0)),
    "`candy_share`, 10⁶ settled children": lambda: p.candy_share([1] * 10**6),
}


def peak_megabytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    if sys.platform == "linux":  # ru_maxrss would include the parent's peak
        with open("/proc/self/status", encoding="utf-8") as status:
            return next(int(line.split()[1]) for line in status if "VmHWM" in line) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure_growth(name, size):
    solver, _, make_arguments, _ = GROWTH[name]
    arguments, times = make_arguments(size), []
    for _ in range(3):
        began = perf_counter()
        solver(*arguments)
        times.append(perf_counter() - began)
    return min(times), peak_megabytes()


def measure_giant(name):
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    began, outcome = perf_counter(), "`TooLarge`"
    with contextlib.suppress(p.TooLarge):
        outcome = f"{GIANTS[name]():,}"
    return outcome, duration(perf_counter() - began), f"{peak_megabytes():.0f} MB"


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def growth_rows():
    for name, (_, size, _, stated) in GROWTH.items():
        small, large = (in_new_process(measure_growth, name, k) for k in (size, 10 * size))
        costs = [f"{duration(seconds)}, {peak:.0f} MB" for seconds, peak in (small, large)]
        yield name, f"{size:,}", *costs, f"{large[0] / small[0]:.0f}×", stated


def run():
    return table(["Work", "k", "At k", "At 10k", "Time grew", "Expected"], growth_rows())


def run_giants():
    rows = ((name, *in_new_process(measure_giant, name)) for name in GIANTS)
    return table(["Call", "Outcome", "After", "Peak memory"], rows)
