"""Text as cached outlines. matplotlib lays out each Text anew, which is too slow for a slider."""

import re
import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import accumulate

import numpy as np
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path

_CAPITAL_HEIGHT = 0.73
_MEASURED_AT = 100  # a font size large enough that rounding to pixels does not matter

_fallback_files: list[str] = []  # those that have helped so far, so that a word keeps to one font


def _has(file: str, character: str) -> bool:
    try:
        return bool(get_font(file).get_char_index(ord(character)))
    except (OSError, RuntimeError):  # a font that is broken, or gone since matplotlib listed it
        return False


def _font_for(character: str, bold: bool, mono: bool) -> FontProperties | None:
    """DejaVu Sans comes with matplotlib. What it lacks, such as Chinese, another font may have."""
    weight = "bold" if bold else "normal"
    usual = FontProperties(
        family=["DejaVu Sans Mono" if mono else "DejaVu Sans"], weight=weight, size=_MEASURED_AT
    )
    if _has(findfont(usual), character):
        return usual
    # The Last Resort font has only a placeholder for every character.
    fonts = [font for font in fontManager.ttflist if "Last Resort" not in font.name]
    fonts.sort(key=lambda font: (font.style != "normal", font.weight != 400, font.fname))
    for file in dict.fromkeys([*_fallback_files, *(font.fname for font in fonts)]):
        if _has(file, character):
            if file not in _fallback_files:
                _fallback_files.append(file)
            return FontProperties(fname=file, size=_MEASURED_AT)
    return None


@cache
def _glyph(character: str, bold: bool, mono: bool) -> tuple[Path | None, float]:
    """A character's outline and how far it moves the pen, at font size 1."""
    if character in "\t\r\n":
        return _glyph(" ", bold, mono)
    font = _font_for(character, bold, mono)
    if font is None:
        name = unicodedata.name(character, "a character without a name")
        warnings.warn(
            f"No font on this computer has {character!r} (U+{ord(character):04X}, {name}), so it "
            "is drawn as '?'. Install a font that has it, such as one of the Noto family.",
            stacklevel=1,
        )
        return _glyph("?", bold, mono)

    def measure(text: str) -> float:
        return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]

    advance = (measure(f"|{character}|") - measure("||")) / _MEASURED_AT
    path = TextPath((0, 0), character, size=1, prop=font) if character.strip() else None
    return path, advance


@lru_cache(maxsize=2048)
def width(text: str, bold: bool = False, mono: bool = False) -> float:
    """The width of `text` at font size 1."""
    return sum(_glyph(character, bold, mono)[1] for character in text)


@lru_cache(maxsize=2048)
def outline(text: str, bold: bool, upright: bool, mono: bool = False) -> Path:
    """The outline of `text` at font size 1, centred on (0, 0)."""
    pen = -width(text, bold, mono) / 2
    vertices, codes = [np.empty((0, 2))], [np.empty(0, Path.code_type)]
    for character in text:
        path, advance = _glyph(character, bold, mono)
        if path is not None and path.codes is not None:
            vertices.append(np.add(path.vertices, (pen, -_CAPITAL_HEIGHT / 2)))
            codes.append(np.asarray(path.codes))
        pen += advance
    points = np.concatenate(vertices)
    return Path(points if upright else points[:, ::-1] * (-1, 1), np.concatenate(codes))


def wrap(text: str, room: float, bold: bool = False) -> list[str]:
    """Lines that are at most `room` wide at font size 1, broken at spaces where there are any."""
    if width(text, bold) <= room * 1.001:
        return [text]
    lines = [""]
    for word in re.findall(r"\([^()]{0,12}\)\S*\s*|\S+\s*", text):  # (2, 3) stays together
        for piece in [word] if width(word.rstrip(), bold) <= room else word:
            if width((lines[-1] + piece).rstrip(), bold) > room:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]


def cut_to(text: str, room: float, mono: bool = False) -> str:
    """As much of `text` as is `room` wide at font size 1, with … if that is not all."""
    text = text[:400]
    if width(text, False, mono) <= room:
        return text
    pens = accumulate(_glyph(character, False, mono)[1] for character in text)
    return text[: sum(pen <= room - 1 for pen in pens)] + "…"
