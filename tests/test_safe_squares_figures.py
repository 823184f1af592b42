import random
from itertools import product

import pytest
from seen import as_in_legend, colour_around, colours, filled, numbers, texts, with_glyph
from sweep import check_layout

from puzzlelib import TooLarge, safe_squares_bishops, safe_squares_queens, safe_squares_rooks
from puzzlelib.draw import bishops, rooks
from puzzlelib.draw._canvas.style import BLUE, PALE_BLUE, WHITE

ROOKS = [(1, 1), (1, 5), (4, 3), (6, 6)]
BISHOPS = [(1, 1), (2, 5), (6, 2), (6, 5)]


def boards():
    rng = random.Random(0)
    for n in (1, 2, 3, 5, 8, 11, 16):
        for count in (0, 1, n, n * n):
            yield n, rng.sample(list(product(range(n), repeat=2)), count)


def crossings(board):
    """The squares with a blue dot on them, or with a white ring round their bishop."""
    beside_centres = {(r, c): board.centre((r, c + 0.13)) for r, c in colours(board)}
    dots = {s for s, at in beside_centres.items() if colour_around(board.picture, at) == BLUE}
    return dots | filled(board, WHITE)


@pytest.mark.parametrize(
    ("drawing", "solver", "glyph"),
    [
        (rooks.safe_squares, safe_squares_rooks, "♜"),
        (bishops.safe_squares, safe_squares_bishops, "♝"),
        (bishops.safe_from_queens, safe_squares_queens, "♛"),
    ],
)
def test_the_ticks_agree_with_the_solver(drawing, solver, glyph):
    for n, pieces in boards():
        picture = drawing(n, pieces)
        board = picture.boards[0]
        assert with_glyph(board, "✓") == as_in_legend(board, "safe")
        assert len(with_glyph(board, "✓")) == solver(n, pieces)
        assert with_glyph(board, glyph) == set(pieces)
        assert len(as_in_legend(board, "attacked")) == n * n - len(pieces) - solver(n, pieces)
        assert f" {solver(n, pieces)} of " in picture.title


def test_attackers_with_and_without_blocking():
    pieces = [(0, 0), (0, 1), (2, 2)]
    assert numbers(rooks.attackers(3, pieces).boards[0]) == [
        [None, None, 2],
        [1, 1, 1],
        [2, 2, None],
    ]
    assert numbers(rooks.attackers(3, pieces, blocking=False).boards[0])[0] == [None, None, 3]
    pieces = [(0, 0), (1, 1)]
    assert numbers(bishops.attackers(3, pieces).boards[0]) == [
        [None, 0, 1],
        [0, None, 0],
        [1, 0, 1],
    ]
    assert numbers(bishops.attackers(3, pieces, blocking=False).boards[0])[2] == [1, 0, 2]


def test_sliding_keeps_the_count_and_ends_in_a_rectangle():
    for step in range(8):
        before, after = rooks.slide(8, ROOKS, step).boards
        assert len(with_glyph(before, "✓")) == len(with_glyph(after, "✓")) == 20
        assert before.grid.cell_width == after.grid.cell_width
    assert with_glyph(rooks.slide(8, ROOKS, 1).boards[1], "♜") == {(7, 1), (7, 5), (3, 3), (5, 6)}
    finished = rooks.slide(8, ROOKS)
    assert with_glyph(finished.boards[1], "✓") == set(product(range(5), range(4)))
    assert finished.title == "5 free rows × 4 free columns = 20 safe squares"


def test_diagonal_names():
    rising, falling = bishops.diagonal_names(3, (0, 1)).boards
    assert as_in_legend(rising, "the chosen square") == {(0, 1)}
    assert filled(rising, PALE_BLUE) == {(1, 0)}
    assert filled(falling, PALE_BLUE) == {(1, 2)}
    assert numbers(falling)[0] == [0, -1, -2]


def test_the_turned_board_accounts_for_every_pair():
    picture = bishops.turned(8, BISHOPS)
    assert crossings(picture.boards[0]) == {*BISHOPS, (4, 4), (4, 3), (4, 7)}
    assert texts(picture).count("✕") - 1 == 16 - 7
    assert "9 pairs with no square in common" in picture.alt
    light = bishops.turned(8, BISHOPS, "light").boards[0]
    assert (with_glyph(light, "♝"), with_glyph(light, "♗")) == ({(1, 1), (6, 2)}, {(2, 5), (6, 5)})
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
        count, length = len(crossings(picture.boards[0])), 8 - abs(total - 7)
        assert f"{count} of these < {length}" in texts(picture)


def test_queen_lines():
    picture = bishops.queen_lines(3, [(0, 0), (0, 2), (2, 1)])
    assert numbers(picture.boards[0]) == [[None, 2, None], [2, 3, 2], [3, None, 3]]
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
