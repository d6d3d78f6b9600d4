"""Baked art, read on first use. docs/art.md describes the files."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

import numpy as np
import pygame
from PIL import Image
from pygame.typing import Point as Pixel

from game.content.files import ASSETS
from game.engine.actor import Look

P = ParamSpec("P")
T = TypeVar("T")
_forgetters: list[Callable[[], None]] = []


def kept_in_this_place(most: int | None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """A cache that is emptied between places, so that memory holds one fight's art at a time."""

    def keep(make: Callable[P, T]) -> Callable[P, T]:
        kept = lru_cache(most)(make)
        _forgetters.append(kept.cache_clear)
        return cast(Callable[P, T], kept)

    return keep


def forget_the_place() -> None:
    for forget in _forgetters:
        forget()


def packed(image: pygame.Surface, alpha: int = 255) -> pygame.Surface:
    """Run-length encoded: up to three times quicker to draw on the window, and slow to read or change."""
    image.set_alpha(alpha, pygame.RLEACCEL)
    return image


class Sprite(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]  # of its corner from its anchor

    def rect(self, anchor: Pixel) -> pygame.Rect:
        return self.image.get_rect(
            topleft=(round(anchor[0]) + self.offset[0], round(anchor[1]) + self.offset[1])
        )

    def scaled(self, scale: float) -> "Sprite":
        if scale == 1:
            return self
        (x, y), (width, height) = self.offset, self.image.size
        left, top = round(x * scale), round(y * scale)
        size = max(1, round((x + width) * scale) - left), max(1, round((y + height) * scale) - top)
        return Sprite(pygame.transform.smoothscale(self.image, size), (left, top))


class Sheet:
    def __init__(self, folder: str, name: str) -> None:
        self.path = ASSETS / "sprites" / folder / f"{name}.png"
        fields = json.loads(self.path.with_suffix(".json").read_bytes())
        self.animations: dict[str, list[list[list[int]]]] = fields["animations"]
        self.height: int = fields.get("height", 0)
        self.stride: float = fields.get("stride", 10)
        self.rise: int = fields.get("rise", 0)
        self.dyed: bool = fields.get("dyed", False)
        self.geared: bool = fields.get("geared", False)
        self.giant: bool = fields.get("giant", False)
        self.tile: int | None = fields.get("tile")
        self.behind: dict[str, list[list[int]]] = fields.get("behind", {})

    def load(self) -> Image.Image:
        return _atlas(str(self.path))

    def length(self, animation: str) -> int:
        return len(self.animations[animation][0])

    def frame(self, animation: str, row: int, number: int) -> Sprite:
        x, y, width, height, *offset = self.animations[animation][row][number]
        cut = self.load().crop((x, y, x + width, y + height)).convert("RGBA")
        image = pygame.image.frombuffer(cut.tobytes(), cut.size, "RGBA").convert_alpha()
        return Sprite(image, (offset[0], offset[1]))


sheet = lru_cache(maxsize=None)(Sheet)


@kept_in_this_place(None)
def _atlas(path: str) -> Image.Image:
    # Pillow keeps a palette picture at a byte a pixel, where pygame would take four.
    with Image.open(path) as atlas:
        atlas.load()
    return atlas


def dye(image: pygame.Surface, colour: str) -> None:
    """Dyeable cloth is baked in magenta. Swap that much of each pixel for the colour."""
    pixels = pygame.surfarray.pixels3d(image)
    rgb = pixels.astype(np.int16)
    magenta = np.maximum(0, np.minimum(rgb[..., 0], rgb[..., 2]) - rgb[..., 1])[..., None]
    wanted = np.array(pygame.Color(colour)[:3]) / 255 - (1, 0, 1)
    pixels[...] = np.clip(rgb + magenta * wanted, 0, 255)


def figure(look: Look, gear: Sequence[str], animation: str, row: int, number: int) -> Sprite:
    """One frame of a body, dyed and holding its gear."""
    body = sheet("bodies", look.body)
    layers = [body.frame(animation, row, number)]
    if body.dyed:
        dye(layers[0].image, look.dye)
    if not (body.geared and gear):
        return layers[0]
    for held in (sheet("gear", name) for name in gear):
        behind = held.behind[animation][row][number]
        layers.insert(0 if behind else len(layers), held.frame(animation, row, number))
    bounds = layers[0].rect((0, 0)).unionall([layer.rect((0, 0)) for layer in layers])
    image = pygame.Surface(bounds.size, pygame.SRCALPHA)
    image.blits([(layer.image, layer.rect((-bounds.x, -bounds.y))) for layer in layers])
    return Sprite(image, bounds.topleft)


@lru_cache(maxsize=512)
def icon(name: str, size: int, *, faded: bool = False) -> pygame.Surface:
    image = pygame.image.load(ASSETS / "icons" / f"{name}.png").convert_alpha()
    return _sized(image, size, faded)


@lru_cache(maxsize=128)
def portrait(look: Look, size: int, *, faded: bool = False) -> pygame.Surface:
    image = pygame.image.load(ASSETS / "sprites" / "portraits" / f"{look.body}.png").convert_alpha()
    if sheet("bodies", look.body).dyed:
        dye(image, look.dye)
    return _sized(image, size, faded)


def _sized(image: pygame.Surface, size: int, faded: bool) -> pygame.Surface:
    image = pygame.transform.smoothscale(image, (size, size))
    if faded:
        image = pygame.transform.grayscale(image)
        image.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
    return packed(image)


@kept_in_this_place(1)
def picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    """Scaled to cover a window, and cropped to it."""
    image = pygame.image.load(ASSETS / "pictures" / f"{name}.jpg").convert()
    return pygame.transform.smoothscale(
        image.subsurface(pygame.Rect((0, 0), size).fit(image.get_rect())), size
    )
