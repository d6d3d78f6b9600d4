"""Colours and type. Sizes are in layout units: pixels of a 1280x720 window."""

from functools import lru_cache
from typing import NamedTuple

import fontpkg
import pygame

Rgb = tuple[int, int, int]

INK: Rgb = (11, 10, 16)
PANEL: Rgb = (25, 22, 29)
WELL: Rgb = (15, 13, 19)
RAISED: Rgb = (48, 41, 46)
HOVER: Rgb = (72, 60, 58)
CHOSEN: Rgb = (40, 78, 48)
EDGE: Rgb = (72, 60, 52)
BRONZE: Rgb = (150, 113, 64)
GOLD: Rgb = (240, 200, 112)
TEXT: Rgb = (232, 224, 206)
DIM: Rgb = (164, 155, 144)
FAINT: Rgb = (108, 101, 98)
GREEN: Rgb = (104, 222, 116)
RED: Rgb = (240, 96, 80)
BLUE: Rgb = (104, 170, 250)
HEALTH: Rgb = (204, 52, 44)
ENERGY: Rgb = (58, 122, 226)

GAP = 8


class Type(NamedTuple):
    family: str
    size: float
    bold: bool = False


BANNER = Type("EB Garamond", 84)
TITLE = Type("EB Garamond", 30)
HEADING = Type("EB Garamond", 20)
STORY = Type("EB Garamond", 19)
BODY = Type("Noto Sans", 13.5)
SMALL = Type("Noto Sans", 12)
TINY = Type("Noto Sans", 10.5)
NUMBER = Type("Noto Sans", 15, bold=True)


@lru_cache(maxsize=32)
def font(style: Type, scale: float) -> pygame.Font:
    face = pygame.Font(fontpkg.path(style.family), max(6, round(style.size * scale)))
    face.bold = style.bold
    return face


@lru_cache(maxsize=1024)
def lettering(text: str, style: Type, scale: float, colour: Rgb, wrap: int = 0, outlined: bool = False) -> pygame.Surface:
    text = text.replace("\0", "")
    image = font(style, scale).render(text, True, colour, None, wrap)
    if not outlined:
        return image
    edge, shadow = max(1, round(scale)), font(style, scale).render(text, True, INK, None, wrap)
    backed = pygame.Surface((image.width + 2 * edge, image.height + 2 * edge), pygame.SRCALPHA)
    backed.blits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    backed.blit(image, (edge, edge))
    return backed
