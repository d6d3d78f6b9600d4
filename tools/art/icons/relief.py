"""Renders an item from flat parts: each is raised into a solid, lit, and casts a shadow on those beneath.

At icon size this reads better than a model seen through a camera, because every outline is drawn for it.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.icons.canvas import GRID, INK, Canvas, blur, cover, rgb, slopes
from tools.art.icons.figure import Field, Figure, union

_LIGHT = np.array([-0.45, -0.65, 0.61])
_HALFWAY = np.array([-0.25, -0.36, 0.9])


@dataclass(frozen=True)
class Material:
    shadow: str
    colour: str
    highlight: str
    gloss: float = 0
    wear: float = 0.03

    def rounded(self, figure: Figure) -> "Part":
        """Swollen like a cushion or a pole."""
        return Part(figure, self, bevel=None)

    def plate(self, figure: Figure, bevel: float = 1.6) -> "Part":
        """Flat with a ground edge. A wide bevel meets in a ridge, as on a blade."""
        return Part(figure, self, bevel)


class Part(NamedTuple):
    figure: Figure
    material: Material
    bevel: float | None


class Item:
    """Parts from back to front, drawn upright and then placed on the icon."""

    def __init__(self, *parts: Part, scale: float = 1, turn: float = 0) -> None:
        self.parts = [part._replace(figure=part.figure.at(scale=scale, turn=turn)) for part in parts]


STEEL = Material("#28303f", "#97a5b8", "#f4faff", gloss=0.7, wear=0.015)
IRON = Material("#181a20", "#5e6674", "#b8c2d0", gloss=0.45)
GOLD = Material("#5a2c08", "#d89c2c", "#fff0a8", gloss=0.7, wear=0.015)
WOOD = Material("#2c160a", "#8a5630", "#cc9860", gloss=0.08, wear=0.05)
PALE_WOOD = Material("#48290f", "#bc8a4c", "#f0d098", gloss=0.08, wear=0.05)
LEATHER = Material("#301408", "#94502a", "#d48c54", gloss=0.15)
DARK_LEATHER = Material("#140a08", "#503226", "#8c6248", gloss=0.12)
LINEN = Material("#5c4a30", "#ccb88c", "#fcf4d8")
RED_CLOTH = Material("#380808", "#a82424", "#e8604c")
BLUE_CLOTH = Material("#101440", "#3450b0", "#7c9cf0")
GLASS = Material("#34485c", "#7c9cb0", "#d8f0f8", gloss=1, wear=0)
RUBY = Material("#500410", "#e01c30", "#ff8c74", gloss=1, wear=0)
SAPPHIRE = Material("#082070", "#1c84f0", "#9cf0ff", gloss=1, wear=0)
EMERALD = Material("#04380c", "#28b838", "#c0fc84", gloss=1, wear=0)
AMETHYST = Material("#300868", "#a048f0", "#f4c8ff", gloss=1, wear=0)
HOLLOW = Material("#060508", "#141118", "#26202c")


def paint_item(item: Item) -> Image.Image:
    canvas = Canvas()
    whole = union(*(part.figure for part in item.parts))
    canvas.fill(whole.grown(1.3), INK)
    beneath = np.zeros(GRID.shape)
    for part in item.parts:
        mask = cover(part.figure)
        canvas.paint(0.75 * beneath * blur(cover(part.figure.at(50.5, 50.9).grown(0.4)), 0.9), rgb(INK))
        canvas.paint(mask, _shade(_height(part), part.material))
        beneath = np.maximum(beneath, mask)
    return canvas.image()


def _height(part: Part) -> Field:
    depth = -part.figure.distance(GRID)
    if part.bevel is not None:
        return 0.6 * blur(np.minimum(depth, part.bevel), 0.3)
    radius = float(depth.max())
    depth = np.maximum(depth, 0)
    # Blurring melts the creases that run down the middle of a distance field.
    return 0.85 * blur(np.sqrt(depth * (2 * radius - depth)), max(0.3, 0.14 * radius))


def _shade(height: Field, material: Material) -> Field:
    across, down = slopes(height)
    normal = np.stack([-across, -down, np.ones(GRID.shape)], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    blemishes = blur(np.random.default_rng(0).normal(size=GRID.shape), 0.9)
    # Light bounced from below keeps the dark side apart from a dark panel.
    bounce = 1.3 * np.clip(normal[..., :2] @ (0.7, 0.7) - 0.55, 0, 1)
    falloff = (100 - GRID.real - GRID.imag) / 420
    tone = 0.14 + 0.68 * (normal @ _LIGHT) + bounce + falloff + material.wear * blemishes / blemishes.std()
    ramp = np.array([rgb(material.shadow), rgb(material.colour), rgb(material.highlight)])
    colour = np.stack([np.interp(tone, (0, 0.5, 1), channel) for channel in ramp.T], axis=-1)
    glint = material.gloss * np.clip(normal @ _HALFWAY, 0, 1) ** 70
    return np.asarray(colour + 0.7 * glint[..., None])
