"""Colours and type. Sizes are in layout units: pixels of a 1280x720 window."""

from functools import lru_cache
from typing import NamedTuple

import fontpkg
import pygame

from game.ui.art import kept_in_this_place, packed

Rgb = tuple[int, int, int]

INK: Rgb = (11, 10, 16)
PANEL: Rgb = (25, 22, 29)
WELL: Rgb = (15, 13, 19)
RAISED: Rgb = (48, 41, 46)
HOVER: Rgb = (72, 60, 58)
EDGE: Rgb = (72, 60, 52)
BRONZE: Rgb = (150, 113, 64)
GOLD: Rgb = (240, 200, 112)
TEXT: Rgb = (232, 224, 206)
DIM: Rgb = (164, 155, 144)
FAINT: Rgb = (108, 101, 98)
HEALTH: Rgb = (204, 52, 44)
ENERGY: Rgb = (58, 122, 226)

GAP = 8


class Signals:
    """The colours that carry a meaning, and so have a second palette."""

    def __init__(self) -> None:
        self.use(colour_blind=False)

    def use(self, *, colour_blind: bool) -> None:
        self.good: Rgb = (86, 190, 255) if colour_blind else (104, 222, 116)
        self.bad: Rgb = (255, 140, 20) if colour_blind else (240, 96, 80)
        self.cool: Rgb = (235, 235, 255) if colour_blind else (104, 170, 250)
        self.chosen: Rgb = (24, 52, 84) if colour_blind else (28, 60, 38)

    def side(self, team: str) -> Rgb:
        return {"party": self.good, "ally": self.cool, "enemy": self.bad}.get(team, GOLD)


signal = Signals()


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
WORD = Type("Noto Sans", 12, bold=True)
NUMBER = Type("Noto Sans", 15, bold=True)


@lru_cache(maxsize=32)
def font(style: Type, scale: float) -> pygame.Font:
    face = pygame.Font(fontpkg.path(style.family), max(6, round(style.size * scale)))
    face.bold = style.bold
    return face


@kept_in_this_place(1024)
def lettering(
    text: str, style: Type, scale: float, colour: Rgb, wrap: int = 0, outlined: bool = False
) -> pygame.Surface:
    text = text.replace("\0", "")
    image = font(style, scale).render(text, True, colour, None, wrap)
    if not outlined:
        return packed(image)
    edge, shadow = max(1, round(scale)), font(style, scale).render(text, True, INK, None, wrap)
    backed = pygame.Surface((image.width + 2 * edge, image.height + 2 * edge), pygame.SRCALPHA)
    backed.blits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    backed.blit(image, (edge, edge))
    return packed(backed)
