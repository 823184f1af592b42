"""A matplotlib figure that is laid out in screen pixels, from the top down, and draws fast."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, IdentityTransform

from puzzlelib.draw._canvas import glyphs, png
from puzzlelib.draw._canvas.style import INK, MUTED, RULE, WHITE, Mark

WIDTH = 720
_SHARPNESS = 1.5  # image pixels for each screen pixel
_POINTS_PER_INCH = 72  # with this many pixels to the inch, matplotlib's points are our pixels

Point = tuple[float, float]
Colours = str | Sequence[Any]


class Label(NamedTuple):
    """A piece of text, with the centre and the extent of its box."""

    text: str
    x: float
    y: float
    width: float
    height: float
    size: float
    colour: Any
    outline: Path


class Grid(NamedTuple):
    """Where the cells of a board lie in a picture."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    rows: int
    columns: int


class Picture(Figure):
    """A figure with a title and alt text. x runs right and y down; `bottom` is the first free y."""

    def __init__(self, title: str, alt: str, subtitle: str = "") -> None:
        super().__init__(dpi=_POINTS_PER_INCH * _SHARPNESS, facecolor=WHITE)
        self.set_layout_engine("none")
        self.title, self.alt = title, alt
        self.labels: list[Label] = []
        self.boards: list[Any] = []
        self.clickable: Grid | None = None
        self.bottom = 0.0
        self._to_fractions = Affine2D()
        self.pixels = self._to_fractions + self.transFigure
        self._axes_boxes: dict[Axes, tuple[float, float, float, float]] = {}
        self._lettering = self._stamps([], [], [], linewidths=0, zorder=10)
        self.write((WIDTH / 2, 20), title, 15, bold=True, fit=WIDTH - 20)
        self.grow(36)
        if subtitle:
            self.write((WIDTH / 2, 42), subtitle, 12.5, MUTED, fit=WIDTH - 20)
            self.grow(56)

    def retitle(self, title: str) -> Self:
        """Give the picture another finding than the one that it was drawn for."""
        del self.labels[0]
        self.write((WIDTH / 2, 20), title, 15, bold=True, fit=WIDTH - 20)
        self.labels.insert(0, self.labels.pop())
        self.alt = f"{title}. {self.alt.replace(f'{self.title}.', '').strip()}"
        self.title = title
        return self

    def grow(self, bottom: float) -> None:
        """Make room down to `bottom`."""
        self.bottom = max(self.bottom, bottom)
        self.height = 2 * round(self.bottom / 2 + 4)  # even, to give whole image pixels
        inch = _POINTS_PER_INCH
        self.set_size_inches(WIDTH / inch, self.height / inch, forward=False)
        self._to_fractions.clear().translate(0, -self.height).scale(1 / WIDTH, -1 / self.height)
        for axes, (left, top, width, height) in self._axes_boxes.items():
            low = 1 - (top + height) / self.height
            axes.set_position((left / WIDTH, low, width / WIDTH, height / self.height))

    def write(
        self,
        at: Point,
        text: str,
        size: float = 12,
        colour: Any = INK,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        bold: bool = False,
        fit: float = WIDTH,
        upright: bool = True,
    ) -> None:
        """Write plain text above everything else, smaller if need be to `fit` that width."""
        unit_width = glyphs.width(text, bold)
        if not text.strip():
            return
        size = min(size, fit / unit_width)
        width, height = size * unit_width, size * 0.8
        x = at[0] + {"left": width / 2, "centre": 0, "right": -width / 2}[align]
        box = (width, height) if upright else (height, width)
        outline = glyphs.outline(text, bold, upright)
        self.labels.append(Label(text, x, at[1], *box, size, colour, outline))

    def polylines(
        self, lines: Iterable[Any], colour: Colours = INK, width: float = 1, dashed: bool = False
    ) -> None:
        """Draw each list of points as a line."""
        style: dict[str, Any] = {"linestyles": "--"} if dashed else {"capstyle": "round"}
        drawn = LineCollection(list(lines), colors=colour, linewidths=width, zorder=1, **style)
        drawn.set_joinstyle("round")
        drawn.set_transform(self.pixels)
        self.add_artist(drawn)

    def arrows(
        self, arrows: Iterable[tuple[Point, Point]], colour: str = INK, width: float = 2
    ) -> None:
        """Draw an arrow for each (tail, tip)."""
        ends = np.array([arrow for arrow in arrows if arrow[0] != arrow[1]], float).reshape(
            -1, 2, 2
        )
        tails, tips = ends[:, 0], ends[:, 1]
        length = np.linalg.norm(tips - tails, axis=1, keepdims=True)
        head = (tips - tails) / length * np.minimum(length, 3 + 2.5 * width)
        necks, barb = tips - head, head[:, ::-1] * (0.5, -0.5)
        self.polylines(np.stack([tails, necks], axis=1), colour, width)
        self.polygons(np.stack([tips, necks + barb, necks - barb], axis=1), colour)

    def polygons(
        self, polygons: Any, fill: Colours, edge: Colours = "none", width: float = 1
    ) -> None:
        drawn = PolyCollection(polygons, facecolors=fill, edgecolors=edge, linewidths=width)
        drawn.set_transform(self.pixels)
        self.add_artist(drawn)

    def boxes(
        self, boxes: Iterable[Sequence[float]], fill: Colours, edge: str = "none", width: float = 1
    ) -> None:
        """Draw a rectangle for each (left, top, width, height)."""
        sides = np.array(list(boxes), float).reshape(-1, 1, 4)
        corners = sides[..., :2] + sides[..., 2:] * [(0, 0), (1, 0), (1, 1), (0, 1)]
        self.polygons(corners, fill, edge, width)

    def discs(
        self,
        centres: Iterable[Point],
        radius: float,
        fill: Colours,
        edge: Colours = "none",
        width: float = 1,
    ) -> None:
        if points := list(centres):
            circle = [Path.unit_circle()]
            self._stamps(
                circle, [radius], points, facecolors=fill, edgecolors=edge, linewidths=width
            )

    def key(self, marks: Sequence[Mark]) -> None:
        """Add a legend below everything so far."""
        widths = [44 + 12 * glyphs.width(mark.label) for mark in marks]
        while marks:
            count = max(1, int(np.searchsorted(np.cumsum(widths), WIDTH)))
            x, y = (WIDTH - sum(widths[:count]) + 20) / 2, self.bottom + 16
            for mark, width in zip(marks[:count], widths):
                if mark.fill:
                    self.boxes([(x, y - 9, 18, 18)], mark.fill, RULE)
                self.write((x + 9, y), mark.glyph, 15, mark.ink, fit=16)
                self.write((x + 24, y), mark.label, 12, align="left", fit=WIDTH - 44)
                x += width
            self.grow(y + 9)
            marks, widths = marks[count:], widths[count:]

    def plot_area(self, x_label: str, y_label: str, box: tuple[float, float, float, float]) -> Axes:
        """Ordinary matplotlib axes in the box (left, top, width, height), with labels outside."""
        left, top, width, height = box
        axes = self.add_axes((0, 0, 1, 1), facecolor=WHITE, axisbelow=True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_color(MUTED)
        axes.tick_params(labelsize=11, colors=MUTED)
        axes.grid(axis="y", color=RULE, linewidth=0.6)
        self.write((left + width / 2, top + height + 32), x_label, 12, MUTED, fit=width)
        self.write((left - 62, top + height / 2), y_label, 12, MUTED, fit=height, upright=False)
        self._axes_boxes[axes] = box
        self.grow(top + height + 40)
        return axes

    def _stamps(
        self, paths: list[Path], sizes: list[float], points: list[Point], **style: Any
    ) -> PathCollection:
        stamps = PathCollection(
            paths, np.square(sizes), offsets=points or None, offset_transform=self.pixels, **style
        )
        stamps.set_transform(IdentityTransform())
        stamps.set_snap(False)
        self.add_artist(stamps)
        return stamps

    def draw(self, renderer: RendererBase) -> None:
        self._lettering.set_paths([label.outline for label in self.labels])
        self._lettering.set_sizes([label.size**2 for label in self.labels])
        self._lettering.set_offsets([(label.x, label.y) for label in self.labels])
        self._lettering.set_facecolor([label.colour for label in self.labels])
        super().draw(renderer)

    def get_tightbbox(self, *args: Any, **kwargs: Any) -> Bbox:
        """All of it: matplotlib would crop the lettering, which it cannot measure."""
        return self.bbox_inches.frozen()

    def png(self, small: bool = False) -> bytes:
        """The picture as a PNG: made quickly, or else `small` enough to keep in a notebook."""
        size = (round(self.bbox.width), round(self.bbox.height))
        renderer = _renderer(*size, self.dpi)
        renderer.clear()
        self.draw(renderer)
        return (png.small if small else png.quick)(np.asarray(renderer.buffer_rgba()))

    def _ipython_display_(self) -> None:
        from IPython.display import display

        data, metadata = mime_bundle(self.png(small=True), self.alt, WIDTH)
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def mime_bundle(png: bytes, alt: str, width: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """The data and metadata with which a notebook shows and saves a picture."""
    data = {"image/png": b64encode(png).decode("ascii"), "text/plain": alt}
    return data, {"image/png": {"alt": alt, "width": width}}


# Figures are freed only by the cycle collector, so a buffer for each would pile up under a slider.
_renderer: Any = lru_cache(maxsize=4)(RendererAgg)
