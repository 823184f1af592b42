"""The plot of cost against size in docs/performance.md."""

from functools import partial

from benchmarks import baselines
from benchmarks.timing import race
from puzzlelib import count_paths, horse_squares
from puzzlelib.draw import chart

SIDES = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000]
LARGEST_TABLE = 3000


def plot():
    lines = {"the table in plain Python": [], "count_paths": []}
    for side in SIDES:
        print(f"a horse on a side of {side:,}", flush=True)
        board = (side, side, horse_squares(side, side, (side // 2, side // 2)))
        solvers = [count_paths] + [baselines.paths_by_table] * (side <= LARGEST_TABLE)
        answers, times = race(*(partial(solver, *board) for solver in solvers), seconds=0.05)
        if len(set(answers)) > 1:
            raise AssertionError(f"The answers differ on a side of {side}.")
        for name, seconds in zip(reversed(lines), times):
            lines[name].append(1000 * seconds)
    labels = {"x_label": "side of the board", "y_label": "milliseconds"}
    title = "Past one horse, the better idea pulls ever further ahead"
    return chart(title, SIDES, lines, **labels, log_x=True, log_y=True)
