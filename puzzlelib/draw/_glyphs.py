"""Text as cached outlines. matplotlib lays out each Text anew, which is too slow for a slider."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path

_CAPITAL_HEIGHT = 0.73
_MEASURED_AT = 100  # a font size large enough that rounding to pixels does not matter


@cache
def _glyph(character: str, bold: bool) -> tuple[Path | None, float]:
    """A character's outline and how far it moves the pen, at font size 1."""
    weight = "bold" if bold else "normal"
    font = FontProperties(family=["DejaVu Sans"], weight=weight, size=_MEASURED_AT)
    if not get_font(findfont(font)).get_char_index(ord(character)):
        character = "?"

    def measure(text: str) -> float:
        return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]

    advance = (measure(f"|{character}|") - measure("||")) / _MEASURED_AT
    path = TextPath((0, 0), character, size=1, prop=font) if character.strip() else None
    return path, advance


@lru_cache(maxsize=2048)
def width(text: str, bold: bool = False) -> float:
    """The width of `text` at font size 1."""
    return sum(_glyph(character, bold)[1] for character in text)


@lru_cache(maxsize=2048)
def outline(text: str, bold: bool, upright: bool) -> Path:
    """The outline of `text` at font size 1, centred on (0, 0)."""
    pen = -width(text, bold) / 2
    vertices, codes = [np.empty((0, 2))], [np.empty(0, Path.code_type)]
    for character in text:
        path, advance = _glyph(character, bold)
        if path is not None and path.codes is not None:
            vertices.append(np.add(path.vertices, (pen, -_CAPITAL_HEIGHT / 2)))
            codes.append(np.asarray(path.codes))
        pen += advance
    points = np.concatenate(vertices)
    return Path(points if upright else points[:, ::-1] * (-1, 1), np.concatenate(codes))
