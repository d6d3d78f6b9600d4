"""Spell tiles: a glowing emblem on the colours of the spell's domain."""

import random
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.icons.canvas import GRID, INK, Canvas, blend, blur, cover, rgb
from tools.art.icons.figure import CENTRE, Figure, box, disc


class Domain(NamedTuple):
    corner: str
    middle: str
    glow: str
    emblem: str
    stars: int = 0


class Spell(NamedTuple):
    domain: Domain
    emblem: Figure
    heart: Figure | None = None
    """The part that burns white, over the emblem."""
    tint: str | None = None
    """The emblem's colour, where the domain's would mislead."""


def paint_spell(spell: Spell) -> Image.Image:
    domain = spell.domain
    canvas = _backdrop(domain)
    canvas.glow(spell.emblem, domain.glow, 7, 1.3)
    # A dark rim keeps the emblem's shape against its own glow.
    canvas.glow(spell.emblem.grown(1.4).at(50, 50.8), domain.corner, 1.2, 0.85)
    colour = spell.tint or domain.emblem
    canvas.emboss(spell.emblem, colour, colour, relief=1.1)
    heat = blur(cover(spell.emblem), 3.5) ** 3 * (1.15 - GRID.imag / 130)
    canvas.paint(heat * cover(spell.emblem), rgb("#ffffff"))
    if spell.heart:
        canvas.glow(spell.heart, colour, 3)
        canvas.fill(spell.heart, "#ffffff")
    canvas.paint(0.55 * cover(box(0, 0, 100, 100).outline(4)), rgb(INK))
    return canvas.image()


def _backdrop(domain: Domain) -> Canvas:
    offset = GRID - CENTRE
    rays = 0.06 * np.sin(7 * np.angle(offset)) * np.sin(12 * np.angle(offset) + 1)
    canvas = Canvas()
    canvas.paint(np.ones(GRID.shape), blend(domain.middle, domain.corner, np.abs(offset) / 55 - 0.25 + rays))
    chance = random.Random(1)
    for _ in range(domain.stars):
        canvas.fill(
            disc(chance.uniform(4, 96), chance.uniform(4, 96), chance.uniform(0.5, 1.1)), domain.emblem
        )
    return canvas
