import random
from itertools import product

import pytest
from sweep import check_layout

from puzzlelib import TooLarge, safe_squares_bishops, safe_squares_queens, safe_squares_rooks
from puzzlelib.draw import bishops, rooks

ROOKS = [(1, 1), (1, 5), (4, 3), (6, 6)]
BISHOPS = [(1, 1), (2, 5), (6, 2), (6, 5)]


def boards():
    rng = random.Random(0)
    for n in (1, 2, 3, 5, 8, 11, 16):
        for count in (0, 1, n, n * n):
            yield n, rng.sample(list(product(range(n), repeat=2)), count)


def texts(picture):
    return [label.text for label in picture.labels]


@pytest.mark.parametrize(
    ("drawing", "solver", "name"),
    [
        (rooks.safe_squares, safe_squares_rooks, "rook"),
        (bishops.safe_squares, safe_squares_bishops, "bishop"),
        (bishops.safe_from_queens, safe_squares_queens, "queen"),
    ],
)
def test_the_ticks_agree_with_the_solver(drawing, solver, name):
    for n, pieces in boards():
        picture = drawing(n, pieces)
        marked = picture.boards[0].marked
        assert len(marked["safe"]) == solver(n, pieces) == texts(picture).count("✓") - 1
        assert marked[name] == set(pieces)
        assert sum(map(len, marked.values())) == n * n
        assert f" {solver(n, pieces)} of " in picture.title


def test_attackers_with_and_without_blocking():
    pieces = [(0, 0), (0, 1), (2, 2)]
    assert rooks.attackers(3, pieces).boards[0].values == [[None, None, 2], [1, 1, 1], [2, 2, None]]
    assert rooks.attackers(3, pieces, blocking=False).boards[0].values[0] == [None, None, 3]
    pieces = [(0, 0), (1, 1)]
    assert bishops.attackers(3, pieces).boards[0].values == [[None, 0, 1], [0, None, 0], [1, 0, 1]]
    assert bishops.attackers(3, pieces, blocking=False).boards[0].values[2] == [1, 0, 2]


def test_sliding_keeps_the_count_and_ends_in_a_rectangle():
    for step in range(8):
        before, after = rooks.slide(8, ROOKS, step).boards
        assert len(before.marked["safe"]) == len(after.marked["safe"]) == 20
        assert before.grid.cell_width == after.grid.cell_width
    assert rooks.slide(8, ROOKS, 1).boards[1].marked["rook"] == {(7, 1), (7, 5), (3, 3), (5, 6)}
    finished = rooks.slide(8, ROOKS)
    assert finished.boards[1].marked["safe"] == set(product(range(5), range(4)))
    assert finished.title == "5 free rows × 4 free columns = 20 safe squares"


def test_diagonal_names():
    rising, falling = bishops.diagonal_names(3, (0, 1)).boards
    assert rising.marked["the same number"] == {(0, 1), (1, 0)}
    assert falling.marked["the same number"] == {(0, 1), (1, 2)}


def test_the_turned_board_accounts_for_every_pair():
    picture = bishops.turned(8, BISHOPS)
    assert picture.boards[0].marked["crossing"] == {*BISHOPS, (4, 4), (4, 3), (4, 7)}
    assert texts(picture).count("✕") - 1 == 16 - 7
    assert "9 pairs with no square in common" in picture.alt
    light = bishops.turned(8, BISHOPS, "light").boards[0].marked
    assert (light["bishop"], light["bishop left out"]) == ({(1, 1), (6, 2)}, {(2, 5), (6, 5)})
    assert texts(bishops.turned(8, BISHOPS, "dark")).count("✕") - 1 == 0


def test_nearly_half_of_the_light_pairs_miss_on_a_full_board():
    picture = bishops.turned(12, product(range(12), repeat=2), "light")
    assert "132 pairs of diagonals, 72 crossings on light squares. 60 pairs with" in picture.alt


def test_the_turned_board_is_turned_and_not_mirrored():
    picture = bishops.turned(8, [(0, 0), (0, 7), (7, 0)])
    on_right = [label for label in picture.labels if label.text == "♝" and label.x > 360]
    top_left, top_right, bottom_left = on_right
    assert top_left.x < top_right.x == bottom_left.x
    assert top_right.y < top_left.y < bottom_left.y


def test_the_cut_in_the_list_matches_the_crossings_on_the_board():
    for total in range(15):
        picture = bishops.crossings(8, [*BISHOPS, (0, 4)], total)
        count, length = len(picture.boards[0].marked["crossing"]), 8 - abs(total - 7)
        assert f"{count} of these < {length}" in texts(picture)


def test_queen_lines():
    picture = bishops.queen_lines(3, [(0, 0), (0, 2), (2, 1)])
    assert picture.boards[0].values == [[None, 2, None], [2, 3, 2], [3, None, 3]]
    assert "3 empty squares" in picture.title


def test_side_by_side_boards_fit_at_every_size():
    for n, pieces in boards():
        check_layout(rooks.slide(n, pieces))
        check_layout(bishops.turned(n, pieces))
        check_layout(bishops.crossings(n, pieces, n - 1))
        check_layout(bishops.diagonal_names(n, (0, 0)))


@pytest.mark.parametrize(
    ("drawing", "arguments", "error", "words"),
    [
        (rooks.safe_squares, (0, []), ValueError, "n must be 1 or more"),
        (rooks.safe_squares, (10**9, []), TooLarge, "too big to draw"),
        (rooks.attackers, (8, [(8, 0)]), ValueError, "off the board"),
        (rooks.slide, (8, ROOKS, 8), ValueError, "ends at step 7"),
        (rooks.slide, (17, []), TooLarge, "side of 16"),
        (bishops.turned, (17, []), TooLarge, "side of 16"),
        (bishops.turned, (8, [], "white"), ValueError, "'light', 'dark' or 'both'"),
        (bishops.crossings, (8, [], 15), ValueError, "at most 14"),
        (bishops.diagonal_names, (8, (8, 8)), ValueError, "off the board"),
        (bishops.queen_lines, (8.0, []), TypeError, "whole number"),
    ],
)
def test_bad_arguments(drawing, arguments, error, words):
    with pytest.raises(error, match=words):
        drawing(*arguments)
