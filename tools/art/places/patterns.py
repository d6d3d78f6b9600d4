"""Seamless patterns to paint ground with: noise, stones, boards, brush strokes and relief.

Everything is drawn straight in the isometric view, on a canvas that repeats every 4x4 tiles.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Field = NDArray[np.floating]  # one value a pixel, or three for a colour

REPEAT = 4
OVERSAMPLE = 2
TILE_WIDTH, TILE_HEIGHT = 128 * OVERSAMPLE, 64 * OVERSAMPLE
WIDTH, HEIGHT = REPEAT * TILE_WIDTH, REPEAT * TILE_HEIGHT


def map_position(width: int, height: int, left: float = 0, top: float = 0) -> tuple[Field, Field]:
    """The map x and y, in tiles, of each pixel in a rectangle of the canvas."""
    down, across = np.mgrid[:height, :width] + 0.5
    across, down = (across + left) / TILE_WIDTH, (down + top) / TILE_HEIGHT
    return down + across, down - across


X, Y = map_position(WIDTH, HEIGHT)


def fade(value: Field, start: float, end: float) -> Field:
    """Ease from 0 at `start` to 1 at `end`."""
    part = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def ramp(value: Field, *colours: str) -> Field:
    """Colour 0..1 by evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    channels = np.array([ImageColor.getrgb(colour) for colour in colours]).T
    return np.stack([np.interp(value, stops, channel) for channel in channels], axis=-1)


def mix(under: Field, over: Field | str, amount: Field) -> Field:
    paint = np.array(ImageColor.getrgb(over)) if isinstance(over, str) else over
    return np.asarray(under + (paint - under) * amount[..., None])


def noise(seed: int, size: float, size_y: float | None = None, detail: float = 0.0) -> Field:
    """Blotches about `size` tiles across, mostly within 0..1; `detail` roughens their outlines."""
    samples = 512
    waves = np.fft.fftfreq(samples, REPEAT / samples)
    pitch = np.hypot(waves[:, None] * size, waves[None, :] * (size_y or size)) * 2
    spectrum = np.exp(-(pitch**2)) + detail / (1 + pitch**1.7)
    spectrum[0, 0] = 0
    white = np.random.default_rng(seed).normal(size=(samples, samples))
    grid = np.fft.ifft2(np.fft.fft2(white) * spectrum).real
    rows, columns = (np.floor(axis * samples / REPEAT).astype(int) % samples for axis in (X, Y))
    return np.asarray(0.5 + 0.2 * grid[rows, columns] / grid.std())


@dataclass(frozen=True)
class Stones:
    """A surface broken into pieces."""

    inset: Field  # tiles to the nearest joint
    tone: Field  # 0..1, the same all over a piece


def crazed(seed: int, count: int, wobble: float = 0.02, disorder: float = 0.9) -> Stones:
    """Irregular pieces, `count` of them along one repeat."""
    lots = np.random.default_rng(seed).random((count, count, 3))
    x = (X + wobble * (noise(seed, 0.15) - 0.5) * 2) * count / REPEAT
    y = (Y + wobble * (noise(seed + 1, 0.15) - 0.5) * 2) * count / REPEAT
    distances, tones = [], []
    for step_x, step_y in np.ndindex(3, 3):
        column, row = np.floor(x).astype(int) + step_x - 1, np.floor(y).astype(int) + step_y - 1
        lot = lots[column % count, row % count]
        shift = 0.5 + (lot - 0.5) * disorder
        distances.append(np.hypot(column + shift[..., 0] - x, row + shift[..., 1] - y))
        tones.append(lot[..., 2])
    nearest, second = np.sort(distances, axis=0)[:2]
    tone = np.take_along_axis(np.array(tones), np.argmin(distances, axis=0)[None], axis=0)[0]
    return Stones((second - nearest) * REPEAT / count / 2, tone)


def coursed(seed: int, rows: int, columns: int, stagger: float = 1.0, wobble: float = 0.0) -> Stones:
    """Rectangles laid in rows along x; `stagger` shifts the rows and varies the lengths."""
    random = np.random.default_rng(seed)
    y = (Y + wobble * (noise(seed, 0.2, detail=0.3) - 0.5)) * rows / REPEAT
    x = (X + wobble * (noise(seed + 1, 0.2, detail=0.3) - 0.5)) * columns / REPEAT
    row = np.floor(y).astype(int) % rows
    x = x + stagger * random.random(rows)[row] * columns
    x = x + stagger * 0.22 * np.sin(x * 2 * np.pi * (columns // 3) / columns + row)
    along = (0.5 - abs(x % 1 - 0.5)) * REPEAT / columns
    across = (0.5 - abs(y % 1 - 0.5)) * REPEAT / rows
    tone = random.random((rows, columns))[row, np.floor(x).astype(int) % columns]
    return Stones(np.minimum(along, across), tone)


def lit(colour: Field, height: Field, strength: float) -> Field:
    """Shade a relief, lit from the upper left as the props are."""
    slope = sum(
        weight * (np.roll(height, -1, axis) - np.roll(height, 1, axis)) for axis, weight in ((0, 0.6), (1, 1))
    )
    return np.asarray(colour * (1 + 0.5 * np.tanh(slope * strength))[..., None])


def brushed(colour: Field, seed: int, count: int, stroke: tuple[int, int], contrast: float) -> Field:
    """Repaint with tapering strokes that each pick up the colour beneath their foot."""
    random = np.random.default_rng(seed)
    canvas = Image.fromarray(colour.clip(0, 255).astype(np.uint8))
    pen = ImageDraw.Draw(canvas, "RGBA")
    reach = np.hypot(*stroke)
    for _ in range(count):
        foot = random.integers((WIDTH, HEIGHT // 2))
        tip = np.array(stroke) * random.uniform(0.5, 1.2) + random.normal(0, reach * 0.22, 2) * (1, 0.4)
        side = np.array((-tip[1], tip[0])) * 0.17
        gain = 1 + contrast * random.normal() * np.array((1.15, 1, 0.8))
        paint = (*(colour[foot[1], foot[0]] * gain).clip(0, 255).astype(int), 215)
        for across, down in _REPEATS:
            x, y = foot[0] + across, foot[1] + down
            if -2 * reach < x < WIDTH + 2 * reach and -2 * reach < y < HEIGHT + 2 * reach:
                corners = (side, tip, -side, -tip * 0.25)
                pen.polygon([(x + dx, y + dy) for dx, dy in corners], paint)
    return np.asarray(canvas, dtype=float)


# Every place on or beside the canvas where one spot of the pattern comes round again.
_REPEATS = [
    (across * WIDTH // 2, down * HEIGHT // 2)
    for across in range(-2, 3)
    for down in range(-1, 3)
    if (across + down) % 2 == 0
]
