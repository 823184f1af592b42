"""A table of colours, drawn as one image. A shape for each cell is slow on a large board."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.transforms import Transform


class Cells(Artist):
    """Shows `colours` as they are when the figure is drawn, between two opposite `corners`."""

    def __init__(self, colours: Any, corners: list[tuple[float, float]], pixels: Transform) -> None:
        super().__init__()
        self._colours, self._corners = colours, corners
        self.set_transform(pixels)

    def draw(self, renderer: RendererBase) -> None:
        (left, top), (right, bottom) = self.get_transform().transform(self._corners)
        finer = renderer.get_image_magnification()  # not 1 in an SVG or a PDF
        rows, columns, _ = self._colours.shape
        heights = np.diff(np.round(np.linspace(bottom, top, rows + 1) * finer)).astype(int)
        widths = np.diff(np.round(np.linspace(left, right, columns + 1) * finer)).astype(int)
        packed = np.round(255 * self._colours[::-1]).astype(np.uint8).view(np.uint32)[..., 0]
        image = packed.repeat(widths, axis=1).repeat(heights, axis=0)[..., None].view(np.uint8)
        if image.size:
            style = renderer.new_gc()
            renderer.draw_image(style, round(left), round(bottom), image)
            style.restore()
