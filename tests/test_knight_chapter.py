"""Chapter 7: the data in its pictures, and its exercises' answers."""

from itertools import product
from math import factorial

import pytest
from seen import as_in_legend, colours, numbers, with_glyph, written
from sweep import check_layout
from test_knight import all_jumps, slow_distances

from puzzlelib import TooLarge, exercises
from puzzlelib.draw import knight as draw
from puzzlelib.knight import knight_can_reach


def test_jumps_marks_the_landings():
    assert with_glyph(draw.jumps((2, 1), (8, 8), (0, 0)).boards[0], "●") == {
        (1, 2),
        (2, 1),
    }


@pytest.mark.parametrize("knight", [(0, 0), (3, 0), (2, 1), (5, 3), (6, 2), (9, 8), (30, 29)])
def test_reach_shows_what_the_rule_says(knight):
    expected = {
        end for end in product(range(15), repeat=2) if knight_can_reach(knight, (7, 7), end)
    }
    picture = draw.reach(knight)
    assert as_in_legend(picture.boards[0], "reached, sooner or later") == expected - {(7, 7)}
    assert f"reaches {len(expected)} of" in picture.title


def test_the_waves_on_a_chessboard():
    boards = [draw.wave((2, 1), (8, 8), (0, 0), number).boards[0] for number in range(8)]
    assert [len(as_in_legend(board, "this wave")) for board in boards] == [
        1,
        2,
        9,
        20,
        21,
        10,
        1,
        0,
    ]
    assert len(as_in_legend(boards[3], "earlier waves")) == 12


def test_the_heatmap_crosses_out_what_is_never_reached():
    picture = draw.distance_heatmap((2, 1), (3, 3), (0, 0))
    assert numbers(picture.boards[0]) == [[None, 3, 2], [3, None, 1], [2, 1, 4]]
    assert with_glyph(picture.boards[0], "×") == {(1, 1)}
    assert "8 of 9 squares" in picture.title


def test_a_route_and_none():
    assert as_in_legend(
        draw.route((2, 1), (3, 3), (0, 0), (0, 2)).boards[0], "after so many jumps"
    ) == {(2, 1)}
    assert "No route" in draw.route((2, 1), (3, 3), (0, 0), (1, 1)).title


def test_layers_enlarges_the_chosen_one():
    expected = slow_distances((2, 1, 0), (4, 5, 6), (0, 0, 0)).tolist()
    boards = draw.layers((2, 1, 0), (4, 5, 6), (0, 0, 0), 2).boards
    assert numbers(boards[-1]) == expected[2]
    shades = {
        (expected[k][r][c], shade)
        for k in range(4)
        for (r, c), shade in colours(boards[k]).items()
        if expected[k][r][c]
    }
    assert len(shades) == len(dict(shades)) == len({shade for _, shade in shades}) > 3


def test_bubble_sort_swaps_neighbours():
    rows = numbers(draw.bubble_sort([3, 1, 2], 3).boards[0])
    assert rows == [[3, 1, 2], [1, 3, 2], [1, 2, 3], [1, 2, 3]]
    settled = as_in_legend(draw.bubble_sort([3, 1, 2], 2).boards[0], "in its final place (bold)")
    assert settled == {(2, 2)}


def test_jump_test_keeps_the_first_misfit_in_view():
    picture = draw.jump_test(range(50), [-(10**20)] * 50, [*range(-(10**20), 49 - 10**20), 0])
    assert numbers(picture.boards[1])[:2] == [[*range(40, 49), None], list(range(40, 50))]
    assert written(picture.boards[1])[0, 9].startswith("1")
    assert as_in_legend(picture.boards[1], "not equal") == {(2, 9)}
    check_layout(picture)


@pytest.mark.parametrize(
    ("drawing", "arguments", "error", "words"),
    [
        (draw.jumps, [(2, 1, 0), (4, 4, 4), (0, 0, 0)], ValueError, "2 offsets"),
        (draw.layers, [(2, 1), (4, 4, 4), (0, 0, 0), 0], ValueError, r"write \(2, 1, 0\)"),
        (draw.layers, [(2, 1, 0), (4, 4, 4), (0, 0, 0), 4], ValueError, "layers are 0 to 3"),
        (draw.distance_heatmap, [(2, 1), (999, 999), (0, 0)], TooLarge, "too big to draw"),
        (draw.reach, [(1000, 1)], TooLarge, "too big to draw"),
        (draw.reach, [(1,)], ValueError, "2 offsets"),
        (draw.bubble_sort, [[2, 1], 2], ValueError, "ends after step 1"),
    ],
)
def test_drawings_refuse_bad_input(drawing, arguments, error, words):
    with pytest.raises(error, match=words):
        drawing(*arguments)


def standing_after(n, jumps):
    squares = {(0, 0)}
    for _ in range(jumps):
        landed = {(r + down, c + right) for r, c in squares for down, right in all_jumps((2, 1))}
        squares = landed & set(product(range(n), repeat=2))
    return squares


BRUTE_FORCE = {
    "knight-jump": lambda knight, start, end: (
        tuple(b - a for a, b in zip(start, end)) in all_jumps(knight)
    ),
    "knight-landings": lambda knight, n, at: (slow_distances(knight, (n, n), at) == 1).sum(),
    "knight-mend-search": lambda n, end: slow_distances((2, 1), (n, n), (0, 0))[end],
    "knight-exactly": lambda n, end, jumps: end in standing_after(n, jumps),
    "knight-count-jumps": lambda knight: len(all_jumps(knight)),
}


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_answers_against_brute_force(name):
    exercise = exercises.get(name)
    for arguments in exercise._cases:
        assert exercise.answer(*arguments) == BRUTE_FORCE[name](*arguments), arguments


def test_the_chapters_formula_is_diagnosed_and_the_right_jumps_are_drawn():
    exercise = exercises.get("knight-count-jumps")
    result = exercise.check(lambda knight: factorial(len(knight)) * 2 ** len(knight))
    assert "only if the offsets all differ" in str(result)
    assert "can jump to 4 squares" in exercise.draw(*result.arguments).title
