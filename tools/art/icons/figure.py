"""Flat figures, as signed distances on a 100 x 100 square with y pointing down.

Distances make outlines, cut-outs and smooth edges a line each. Figures combine with `|` (union),
`&` (intersection) and `-` (cut). A path is a string of points, where `~` marks the control point of a
curve: "10,50 ~50,0 90,50" is an arch.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Field = NDArray[np.float64]

CENTRE = 50 + 50j
CURVE_STEPS = 8


@dataclass(frozen=True)
class Figure:
    distance: Callable[[Points], Field]
    """How far each point is from the figure's edge: negative inside."""

    def __or__(self, other: Figure) -> Figure:
        return Figure(lambda at: np.minimum(self.distance(at), other.distance(at)))

    def __and__(self, other: Figure) -> Figure:
        return Figure(lambda at: np.maximum(self.distance(at), other.distance(at)))

    def __sub__(self, other: Figure) -> Figure:
        return Figure(lambda at: np.maximum(self.distance(at), -other.distance(at)))

    def grown(self, margin: float) -> Figure:
        return Figure(lambda at: self.distance(at) - margin)

    def outline(self, width: float) -> Figure:
        return Figure(lambda at: np.abs(self.distance(at)) - width / 2)

    def over(self, behind: Figure, gap: float = 3.5) -> Figure:
        """Both figures, with a gap that shows this one to be in front."""
        return self | (behind - self.grown(gap))

    def at(self, x: float = 50, y: float = 50, scale: float = 1, turn: float = 0) -> Figure:
        """Scaled and turned (degrees clockwise) about the square's centre, which then moves to (x, y)."""
        change = cmath.rect(scale, math.radians(turn))
        return Figure(lambda at: self.distance((at - complex(x, y)) / change + CENTRE) * scale)

    def mirrored(self) -> Figure:
        """Together with its reflection in the vertical centre line."""
        return self | Figure(lambda at: self.distance(100 - at.conj()))

    def around(self, count: int) -> Figure:
        """Repeated evenly around the centre."""
        return union(*(self.at(turn=360 * copy / count) for copy in range(count)))

    def tiled(self, width: float, height: float) -> Figure:
        """What lies within `width` by `height` of the centre, repeated over the whole square."""

        def distance(at: Points) -> Field:
            offset = at - CENTRE
            cell = np.round(offset.real / width) * width + 1j * np.round(offset.imag / height) * height
            return self.distance(at - cell)

        return Figure(distance)


def union(*figures: Figure) -> Figure:
    return reduce(Figure.__or__, figures)


def disc(x: float, y: float, radius: float) -> Figure:
    return Figure(lambda at: np.abs(at - complex(x, y)) - radius)


def ring(x: float, y: float, radius: float, width: float) -> Figure:
    return disc(x, y, radius).outline(width)


def box(left: float, top: float, right: float, bottom: float, corner: float = 1) -> Figure:
    left, top, right, bottom = left + corner, top + corner, right - corner, bottom - corner
    return shape(f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}").grown(corner)


def oval(x: float, y: float, half_width: float, half_height: float) -> Figure:
    turns = np.linspace(0, math.tau, 40, endpoint=False)
    return _polygon([complex(x + half_width * math.cos(t), y + half_height * math.sin(t)) for t in turns])


def star(points: int, outer: float, inner: float) -> Figure:
    """A centred star with one point straight up."""
    radii = [outer, inner] * points
    return _polygon([CENTRE + cmath.rect(r, math.pi * (i / points - 0.5)) for i, r in enumerate(radii)])


def shape(path: str) -> Figure:
    """The area that a path encloses."""
    return _polygon(_trace(path))


def line(path: str, width: float, end_width: float | None = None) -> Figure:
    """A stroke along a path, which tapers if it has an `end_width`."""
    return _stroke(_trace(path), width, width if end_width is None else end_width)


def spiral(turns: float, radius: float, width: float, end_width: float) -> Figure:
    """A stroke that winds out clockwise from the centre and ends straight above it."""
    steps = np.linspace(0, 1, round(28 * turns) + 8)
    points = [CENTRE + cmath.rect(radius * t, math.tau * (turns * (t - 1) - 0.25)) for t in steps]
    return _stroke(points, width, end_width)


def _trace(path: str) -> list[complex]:
    """A path as straight steps. Between two control points, the curve passes through their midpoint."""
    words = path.split()
    points = [complex(*map(float, word.lstrip("~").split(","))) for word in words]
    traced = [points[0]]
    for index, point in enumerate(points[1:], 1):
        if not words[index].startswith("~"):
            if not words[index - 1].startswith("~"):
                traced.append(point)
            continue
        start, end = traced[-1], points[index + 1]
        if words[index + 1].startswith("~"):
            end = (point + end) / 2
        steps = (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
        traced += [(1 - t) ** 2 * start + 2 * t * (1 - t) * point + t**2 * end for t in steps]
    return traced


def _segment(at: Points, start: complex, end: complex, start_radius: float, end_radius: float) -> Field:
    along = np.clip(((at - start) / (end - start)).real, 0, 1)
    radius = start_radius + along * (end_radius - start_radius)
    return np.asarray(np.abs(at - start - along * (end - start)) - radius)


def _stroke(points: list[complex], width: float, end_width: float) -> Figure:
    radii = np.linspace(width / 2, end_width / 2, len(points))
    segments = zip(pairwise(points), pairwise(radii), strict=True)
    steps = [(ends, size) for ends, size in segments if ends[0] != ends[1]]
    return Figure(lambda at: reduce(np.minimum, (_segment(at, *ends, *size) for ends, size in steps)))


def _polygon(corners: list[complex]) -> Figure:
    loop = [*corners, corners[0]]
    edge = _stroke(loop, 0, 0)

    def distance(at: Points) -> Field:
        inside = np.zeros(at.shape, dtype=bool)
        for start, end in pairwise(loop):
            if start.imag != end.imag:
                crossing = start.real + (at.imag - start.imag) * (end - start).real / (end - start).imag
                inside ^= ((start.imag > at.imag) != (end.imag > at.imag)) & (at.real < crossing)
        return np.where(inside, -1, 1) * edge.distance(at)

    return Figure(distance)
