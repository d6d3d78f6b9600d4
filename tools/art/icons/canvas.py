"""Paints figures into an icon."""

import numpy as np
from PIL import Image, ImageColor

from tools.art.icons.figure import Field, Figure

ICON_SIZE = 96
INK = "#140f0c"

_SIZE = 2 * ICON_SIZE
_PIXEL = 100 / _SIZE
_AXIS = (np.arange(_SIZE) + 0.5) * _PIXEL
GRID = _AXIS[None, :] + 1j * _AXIS[:, None]


def rgb(colour: str) -> Field:
    return np.array([channel / 255 for channel in ImageColor.getrgb(colour)])


def blend(start: str, end: str, amount: Field) -> Field:
    return rgb(start) + (rgb(end) - rgb(start)) * np.clip(amount, 0, 1)[..., None]


def cover(figure: Figure) -> Field:
    """How much of each pixel a figure covers."""
    return np.clip(0.5 - figure.distance(GRID) / _PIXEL, 0, 1)


def blur(mask: Field, radius: float) -> Field:
    weights = np.exp(-0.5 * ((_AXIS[:, None] - _AXIS[None, :]) / radius) ** 2)
    weights /= weights[_SIZE // 2].sum()
    return np.asarray(weights @ mask @ weights)


def slopes(height: Field) -> tuple[Field, Field]:
    """How fast a height rises to the right, and downward."""
    return np.gradient(height, _PIXEL, axis=1), np.gradient(height, _PIXEL, axis=0)


class Canvas:
    def __init__(self) -> None:
        self._premultiplied = np.zeros((_SIZE, _SIZE, 4))

    def paint(self, mask: Field, colour: Field) -> None:
        opacity = np.clip(mask, 0, 1)[..., None]
        self._premultiplied *= 1 - opacity
        self._premultiplied[..., :3] += np.clip(colour, 0, 1) * opacity
        self._premultiplied[..., 3:] += opacity

    def fill(self, figure: Figure, colour: str) -> None:
        self.paint(cover(figure), rgb(colour))

    def emboss(self, figure: Figure, top: str, bottom: str, relief: float = 1) -> None:
        """Fill with a vertical gradient, and bevel the edge as if lit from the top left."""
        mask = cover(figure)
        rows = _AXIS[mask.any(axis=1)]
        across, down = slopes(blur(mask, 1.5))
        light = (0.8 * down + 0.5 * across) * relief
        self.paint(mask, blend(top, bottom, (GRID.imag - rows[0]) / np.ptp(rows)) + light[..., None])

    def glow(self, figure: Figure, colour: str, radius: float, strength: float = 1) -> None:
        self.paint(blur(cover(figure), radius) * strength, rgb(colour))

    def image(self) -> Image.Image:
        pixels = (self._premultiplied * 255).round().astype(np.uint8)
        large = Image.frombytes("RGBa", (_SIZE, _SIZE), pixels.tobytes())
        return large.reduce(_SIZE // ICON_SIZE).convert("RGBA")
