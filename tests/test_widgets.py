import gc
import warnings

import ipywidgets
import pytest
from matplotlib.figure import Figure
from seen import numbers
from sweep import click, sweep, widgets

from puzzlelib import count_paths
from puzzlelib.draw import candy, horse, paths
from puzzlelib.draw._canvas.picture import Picture
from puzzlelib.widgets import explore, numbers_box, point, slider, squares_box


def sliders(explorer):
    return list(widgets(explorer, ipywidgets.IntSlider))


def boxes(explorer):
    return list(widgets(explorer, ipywidgets.Textarea))


def notes(explorer):
    return "".join(note.value for note in widgets(explorer, ipywidgets.HTML))


def obstacles():
    return explore(
        lambda m, blocked: paths.count_heatmap(m, 3, blocked),
        m=slider(0, 5, 2),
        blocked=squares_box(lambda m: (m + 1, 4), [(1, 1)], most=3),
    )


def raises():
    raise RuntimeError("<b>only here</b>")


def overlaps():
    picture = Picture("A title", "alt")
    picture.write((360, 20), "on top of the title")
    return picture


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (raises, "failed after"),
        (lambda: warnings.warn("only here", stacklevel=1) or "drawn", "only here"),
        (overlaps, "overlaps"),
        (lambda: Picture("No alt text", ""), "alt text"),
    ],
)
def test_the_sweep_catches_a_fault_at_a_sliders_maximum(fault, words):
    assert sweep(explore(lambda m: paths.empty_board(m, 1), m=(0, 40))) > 2
    with pytest.raises(AssertionError, match=words):
        sweep(explore(lambda m: fault() if m == 40 else paths.empty_board(m, 1), m=(0, 40)))


def test_an_error_shows_in_place_as_text_and_then_clears():
    explorer = explore(lambda m: raises() if m == 3 else paths.empty_board(m, 1), m=(0, 3))
    picture = explorer.figure
    sliders(explorer)[0].value = 3
    assert "RuntimeError: &lt;b&gt;only here" in notes(explorer)
    assert explorer.figure is picture
    sliders(explorer)[0].value = 2
    assert (explorer.error, notes(explorer)) == (None, "")


def test_the_horse_stays_on_a_shrinking_board_with_one_redraw():
    drawn = []
    explorer = explore(
        lambda m, at: drawn.append((m, at)) or horse.horse_heatmap(m, 6, at),
        m=slider(0, 9, 6),
        at=point(lambda m: (m + 1, 7), (5, 3)),
    )
    sliders(explorer)[0].value = 2
    click(explorer, 1, 6)
    assert drawn == [(6, (5, 3)), (2, (2, 3)), (2, (1, 6))]


def test_clicks_toggle_and_squares_return_when_the_board_grows():
    explorer = obstacles()
    click(explorer, 0, 3)
    assert numbers(explorer.figure.boards[0])[2][3] == 3
    sliders(explorer)[0].value = 0
    assert explorer.values["blocked"] == [(0, 3)]
    assert "Set aside" in notes(explorer)
    sliders(explorer)[0].value = 2
    click(explorer, 0, 3)
    assert boxes(explorer)[0].value == "(1, 1)"


def test_a_click_past_the_most_says_so():
    explorer = obstacles()
    for column in range(3):
        click(explorer, 2, column)
    assert len(explorer.values["blocked"]) == 3
    assert "room for 3" in notes(explorer)


@pytest.mark.parametrize(
    ("text", "words"),
    [("<i>", "&lt;i&gt;"), ("9 9", "off the board"), ("0 1 0 2 0 3 1 0", "too many")],
)
def test_bad_text_gets_a_message_and_keeps_the_last_good_value(text, words):
    explorer = obstacles()
    boxes(explorer)[0].value = text
    sliders(explorer)[0].value = 3
    assert words in notes(explorer)
    assert (explorer.values, explorer.error) == ({"m": 3, "blocked": [(1, 1)]}, None)
    assert boxes(explorer)[0].value == text
    boxes(explorer)[0].value = "0 1"
    assert notes(explorer) == ""


@pytest.mark.parametrize(("text", "words"), [("5000 0", "too big to draw"), ("1 -1", "0 or more")])
def test_a_ring_that_the_drawing_refuses_does_not_jam_the_slider(text, words):
    explorer = explore(
        candy.ring, candies=numbers_box([2, 1, 0, 0]), rounds=slider(0, candy.last_round)
    )
    boxes(explorer)[0].value = text
    sliders(explorer)[0].value = 2
    assert words in notes(explorer)
    assert explorer.values == {"candies": [2, 1, 0, 0], "rounds": 2}


def test_boxes_that_must_agree_can_be_changed_one_by_one():
    def add(a, b):
        return [x + y for x, y in zip(a, b, strict=True)]

    explorer = explore(add, a=numbers_box([1]), b=numbers_box([2]))
    boxes(explorer)[0].value = "1 1"
    assert "error" in notes(explorer)
    boxes(explorer)[1].value = "2 3"
    assert notes(explorer) == "<pre>[3, 4]</pre>"


def test_sliders_refill_a_box_only_when_its_start_changes():
    explorer = explore(
        lambda ring, other: ring, n=(1, 3), ring=numbers_box(lambda n: [0] * n), other=(0, 2)
    )
    boxes(explorer)[0].value = "7"
    sliders(explorer)[1].value = 0
    assert explorer.values["ring"] == [7]
    sliders(explorer)[0].value = 3
    assert boxes(explorer)[0].value == "0, 0, 0"


def test_play_takes_one_step_for_each_frame_shown_and_stops_at_the_end():
    explorer = explore(lambda step: step, step=slider(0, 2, 2, play=True))
    (button,) = widgets(explorer, ipywidgets.ToggleButton)
    button.value = True
    assert (explorer.values["step"], button.description) == (0, "Pause")
    for step in (1, 2):
        shown = {"shown": explorer._view.frame}
        explorer._view._handle_custom_msg(shown, [])
        explorer._view._handle_custom_msg(shown, [])  # as from a second view of the same output
        assert explorer.values["step"] == step
    assert (explorer._view.playing, button.description) == (False, "Play")


def test_short_forms_open_as_interact_would():
    explorer = explore(lambda **values: "", a=(0, 10, 2), b=(0.0, 1.0), c=True, d={"one": 1})
    assert explorer.values == {"a": 4, "b": 0.5, "c": True, "d": 1}


def test_explorers_share_nothing():
    side = slider(0, 5, 2)
    first, second = (explore(count_paths, m=side, n=side) for _ in range(2))
    sliders(first)[0].value = 5
    assert (notes(first), notes(second)) == ("<pre>21</pre>", "<pre>6</pre>")


def test_a_readers_own_figures_are_shown_and_closed():
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    for drawing in (lambda k: plt.plot([0, k]), lambda k: Figure().subplots().bar([0], [k])[0]):
        assert sweep(explore(drawing, k=[1, 2])) == 2
        assert explore(drawing, k=[1, 2])._view.png.startswith(b"\x89PNG")
    assert plt.get_fignums() == []


def test_old_pictures_are_let_go():
    def pictures():
        gc.collect()
        return sum(type(thing) is Picture for thing in gc.get_objects())

    explorer = explore(paths.count_heatmap, m=(0, 20), n=(0, 2))
    before = pictures()
    for m in range(20):
        sliders(explorer)[0].value = m
    assert pictures() <= before


@pytest.mark.parametrize(
    ("controls", "error", "words"),
    [
        ({"m": (0, 3), "n": (0, 3), "nn": (0, 3)}, TypeError, "Nothing uses the control 'nn'"),
        ({"m": 5, "n": (0, 3)}, TypeError, "m must be a control"),
        ({"m": (3, 0), "n": (0, 3)}, ValueError, "cannot run from 3 to 0"),
        ({"m": (0, 3)}, TypeError, "'n'"),
    ],
)
def test_mistakes_in_explore_are_named(controls, error, words):
    with pytest.raises(error, match=words):
        explore(count_paths, **controls)
