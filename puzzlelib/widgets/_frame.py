"""Call a drawing, ours or a reader's, and collect what it made."""

import io
import sys
from base64 import b64decode
from collections.abc import Callable
from typing import Any, NamedTuple

from IPython.utils.capture import capture_output
from matplotlib.figure import Figure
from PIL import Image

from puzzlelib._shared.brief import brief
from puzzlelib.draw._canvas.picture import WIDTH, Picture
from puzzlelib.widgets._controls import Values, call

_LONGEST_TEXT = 2000


class Frame(NamedTuple):
    figure: Figure | None
    png: bytes
    width: int
    alt: str
    text: str  # what the drawing printed, or returned in place of a figure


def draw_frame(drawing: Callable[..., Any], values: Values, small: bool) -> Frame:
    already_open = _pyplot_figures()
    try:
        with capture_output(stderr=False) as captured:
            result = call(drawing, values)
        opened = [
            sys.modules["matplotlib.pyplot"].figure(n) for n in _pyplot_figures() - already_open
        ]
    finally:
        for number in _pyplot_figures() - already_open:
            sys.modules["matplotlib.pyplot"].close(number)
    figure = getattr(result, "figure", opened[-1] if opened else None)
    text = captured.stdout
    if figure is None and result is not None:
        text += result if isinstance(result, str) else brief(result, items=40)
    text = text[:_LONGEST_TEXT] + "…" * (len(text) > _LONGEST_TEXT)
    if isinstance(figure, Picture):
        return Frame(figure, figure.png(small), WIDTH, figure.alt, text)
    alt = "A figure for " + ", ".join(f"{name} = {brief(value)}" for name, value in values.items())
    if figure is not None:
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=100, bbox_inches="tight", transparent=False)
        png = file.getvalue()
    else:  # plt.show() has already turned the figure into an output
        shown = [out.data["image/png"] for out in captured.outputs if "image/png" in out.data]
        if not shown:
            return Frame(None, b"", 0, text, text)
        png = b64decode(shown[-1]) if isinstance(shown[-1], str) else shown[-1]
    return Frame(figure, png, Image.open(io.BytesIO(png)).width, alt, text)


def _pyplot_figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")  # importing it would change the backend
    return set(pyplot.get_fignums()) if pyplot else set()
