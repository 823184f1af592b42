"""The one picture widget. Unlike ipywidgets.Image it has alt text, and reports clicks."""

from importlib.resources import files

import anywidget
import traitlets

from puzzlelib.widgets._frame import Frame


class PictureView(anywidget.AnyWidget):
    """Sends {"click": [row, column]}, and while `playing`, {"shown": frame} for each frame."""

    _esm = files(__package__).joinpath("view.js").read_text(encoding="utf-8")
    _css = files(__package__).joinpath("view.css").read_text(encoding="utf-8")

    png = traitlets.Bytes().tag(sync=True)
    alt = traitlets.Unicode().tag(sync=True)
    width = traitlets.Int().tag(sync=True)
    grid = traitlets.List(traitlets.Float()).tag(sync=True)  # empty if nothing can be clicked
    frame = traitlets.Int().tag(sync=True)
    playing = traitlets.Bool().tag(sync=True)
    pause_ms = traitlets.Int(400).tag(sync=True)

    def show(self, frame: Frame, clickable: bool) -> None:
        grid = getattr(frame.figure, "clickable", None) if clickable else None
        with self.hold_sync():
            self.png, self.alt, self.width = frame.png, frame.alt, frame.width
            self.grid = [float(number) for number in grid or ()]
            self.frame += 1
