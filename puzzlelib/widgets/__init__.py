"""Controls around a drawing.

``explore(drawing, m=(0, 20))`` redraws ``drawing(m)`` whenever the slider moves. Where a control's
setting is a function, it is given the earlier controls whose names it uses, so
``step=slider(0, lambda m, n: m + n)`` keeps in step with the board.
"""

from puzzlelib.widgets._controls import checkbox, choice, point, slider
from puzzlelib.widgets._explorer import Explorer, explore
from puzzlelib.widgets._text_boxes import numbers_box, squares_box
from puzzlelib.widgets._watch.explorer import watch

__all__ = [
    "Explorer",
    "checkbox",
    "choice",
    "explore",
    "numbers_box",
    "point",
    "slider",
    "squares_box",
    "watch",
]
