"""Pixels as a PNG file: quick for a slider, or small for a saved notebook."""

import io
import struct
import zlib
from typing import Any

import numpy as np
from PIL import Image

_WORTH_A_PALETTE = 50_000  # bytes


def quick(rgba: Any) -> bytes:
    """Pillow tries five filters on every row, which takes longer than drawing the picture did."""
    height, width, _ = rgba.shape
    rows = np.zeros((height, 1 + 4 * width), np.uint8)  # each starts with 0, for "no filter"
    rows[:, 1:] = rgba.reshape(height, -1)
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)  # 8 bits each of RGBA
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows.data, 1), b"IEND"]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def small(rgba: Any) -> bytes:
    """In true colour if that is small enough, else in 256 colours that stray the least."""
    image = Image.fromarray(rgba).convert("RGB")
    image.save(file := io.BytesIO(), "png")
    if file.tell() > _WORTH_A_PALETTE:
        image.quantize(method=Image.Quantize.MAXCOVERAGE).save(file := io.BytesIO(), "png")
    return file.getvalue()
