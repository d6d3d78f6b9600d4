"""A z-buffer in numpy. Actors need ten thousand frames, and this is ten times faster than path tracing."""

import numpy as np

from tools.art.model import Floats, Indices

FAR = 1e6
_TRIANGLE_BITS = 20
_DEPTH_STEPS = 256


def rasterise(corners: Floats, width: int, height: int) -> tuple[Floats, Indices]:
    """The depth and the number of the nearest triangle at each pixel, or FAR and -1 where there is none.

    `corners` is shaped (triangles, 3, 3) and holds pixels right, down and away.
    """
    by_height = corners[np.arange(len(corners))[:, None], corners[:, :, 1].argsort(axis=1)]
    triangle, y = _pixels_between(by_height[:, 0, 1], by_height[:, 2, 1], height)
    top, middle, bottom = by_height[triangle].transpose(1, 0, 2)
    upper = (y + 0.5 < middle[:, 1])[:, None]
    long_side = _crossing(top, bottom, y)
    short_side = _crossing(np.where(upper, top, middle), np.where(upper, middle, bottom), y)

    start, end = long_side[:, 0], short_side[:, 0]
    slope = (short_side[:, 2] - long_side[:, 2]) / np.where(start == end, 1, end - start)
    span, x = _pixels_between(np.minimum(start, end), np.maximum(start, end), width)
    depth = (long_side[:, 2] + (0.5 - start) * slope)[span] + x * slope[span]

    # With the triangle's number in the low bits of its depth, one minimum finds both.
    empty = int(FAR * _DEPTH_STEPS) << _TRIANGLE_BITS
    nearest = np.full(width * height, empty)
    keys = (depth * _DEPTH_STEPS).astype(np.int64) << _TRIANGLE_BITS | (triangle + 1)[span]
    np.minimum.at(nearest, (y * width)[span] + x, keys)
    grid = nearest.reshape(height, width)
    return (grid >> _TRIANGLE_BITS) / _DEPTH_STEPS, (grid & (1 << _TRIANGLE_BITS) - 1) - 1


def corner_weights(corners: Floats, points: Floats) -> Floats:
    """How much each corner of a triangle counts at a point inside it: barycentric coordinates."""
    x, y = corners[:, :, 0] - points[:, :1], corners[:, :, 1] - points[:, 1:2]
    following, preceding = [1, 2, 0], [2, 0, 1]
    areas = np.abs(x[:, following] * y[:, preceding] - x[:, preceding] * y[:, following]) + 1e-9
    weights: Floats = areas / areas.sum(axis=1, keepdims=True)
    return weights


def _pixels_between(starts: Floats, ends: Floats, limit: int) -> tuple[Indices, Indices]:
    """Every pixel whose centre lies in one of the ranges, as (which range, which pixel)."""
    first, last = (np.ceil(edge - 0.5).clip(0, limit).astype(np.intp) for edge in (starts, ends))
    counts = last - first
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) + (first + counts - counts.cumsum())[owner]


def _crossing(upper: Floats, lower: Floats, row: Indices) -> Floats:
    share = (row + 0.5 - upper[:, 1]) / np.maximum(lower[:, 1] - upper[:, 1], 1e-9)
    point: Floats = upper + (lower - upper) * share[:, None]
    return point
