"""Children round a table, seat 0 at the top, with their candies and the passes to come."""

import math

import numpy as np

from puzzlelib.draw._picture import WIDTH, Picture, Point
from puzzlelib.draw._style import EMPTY, MUTED, ORANGE, PALE_BLUE, PINK, RED, WHITE, Mark, counted

SEAT_MARKS = [
    Mark("has none", "0", WHITE),
    Mark("keeps one", "1", PALE_BLUE),
    Mark("will pass", "2", ORANGE),
    Mark("one candy's way", "→", ink=RED),
]
_RADIUS = 140
_MOST_DRAWN = 4  # candies beside a child; the number tells the rest


def draw_ring(picture: Picture, ring: list[int]) -> None:
    n = len(ring)
    spacing = 2 * math.pi * _RADIUS / n
    size = min(20, 0.45 * spacing)
    outside = _RADIUS + size + 8
    middle = (WIDTH / 2, picture.bottom + _RADIUS + 68)
    picture.grow(middle[1] + _RADIUS + 64)

    def at(seat: float, radius: float) -> Point:
        angle = 2 * math.pi * seat / n
        return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)

    picture.discs([middle], _RADIUS, EMPTY)
    fills = [SEAT_MARKS[min(count, 2)].fill for count in ring]
    picture.discs([at(seat, _RADIUS) for seat in range(n)], size, fills, MUTED, min(1, size / 8))
    picture.write((middle[0], middle[1] - 10), counted(n, "child", "children"), 13)
    picture.write((middle[0], middle[1] + 10), counted(sum(ring), "candy", "candies"), 13)
    for seat in range(0, n, 1 if n <= 30 else 5 if n <= 60 else 10):
        if n <= 30 or n - seat >= n / 30:
            picture.write(at(seat, _RADIUS - size - 24), str(seat), 10, MUTED)

    if size >= 10:
        for seat, count in enumerate(ring):
            picture.write(at(seat, _RADIUS), str(count), min(16, 1.1 * size), fit=1.7 * size)
        sweets = [(s, k) for s, count in enumerate(ring) for k in range(min(count, _MOST_DRAWN))]
        picture.discs([at(s, outside + 9 + 8 * k) for s, k in sweets], 3.6, PINK, MUTED, 0.5)
    else:  # too crowded for a number on everyone, so only piles get one, where there is room
        written: list[Point] = []
        for seat in sorted(range(n), key=lambda seat: -ring[seat]):
            place = at(seat, outside + 24)
            if ring[seat] >= 2 and all(math.dist(place, other) > 30 for other in written):
                picture.write(place, str(ring[seat]), 13, bold=True)
                written.append(place)

    # Clockwise passes run outside the seats and the others inside, so that they never cross.
    arcs = [
        [at(seat + way * part, radius) for part in np.linspace(0.08, 0.86, 2 + int(spacing / 12))]
        for seat, count in enumerate(ring)
        if count >= 2
        for way, radius in [(1, outside), (-1, _RADIUS - size - 8)]
    ]
    width = min(2, max(0.8, spacing / 18))
    picture.polylines([arc[:-1] for arc in arcs], RED, width)
    picture.arrows([(arc[-2], arc[-1]) for arc in arcs], RED, width)
