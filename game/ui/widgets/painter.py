"""Draws in layout units at the window's real resolution."""

from bisect import bisect_left
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import Point as Pixel

from game.engine.actor import Look
from game.ui import art
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb, Type

LAYOUT = (1280, 720)


class Painter:
    def __init__(self, surface: Surface, interface_scale: float = 1.0) -> None:
        self.interface_scale = interface_scale
        self.paint_on(surface)

    def paint_on(self, surface: Surface) -> None:
        self.surface = surface
        self.window_scale = min(surface.width / LAYOUT[0], surface.height / LAYOUT[1])
        self.scale = self.window_scale * self.interface_scale
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def px(self, rect: FRect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        left, top = round(x * scale), round(y * scale)
        return Rect(left, top, round((x + width) * scale) - left, round((y + height) * scale) - top)

    def centred(self, width: float, height: float) -> FRect:
        return FRect(0, 0, width, height).move_to(center=self.area.center)

    def box(self, rect: FRect, fill: Rgb | None, edge: Rgb | None = None, *, weight: float = 1) -> None:
        area = self.px(rect)
        if area.width > 0 and area.height > 0:
            line = max(1, round(weight * self.scale))
            self.surface.blit(_plate(area.size, fill, edge, line, round(4 * self.scale)), area)

    def panel(self, rect: FRect) -> None:
        self.box(rect, theme.PANEL, theme.BRONZE)

    def rule(self, x: float, y: float, width: float) -> None:
        self.surface.fill(theme.EDGE, self.px(FRect(x, y, width, 1)))

    def bar(self, rect: FRect, share: float, colour: Rgb) -> None:
        area = self.px(rect)
        self.surface.fill(theme.INK, area.inflate(2, 2))
        area.width = max(1, round(area.width * min(share, 1))) if share > 0 else 0
        self.surface.fill(colour, area)

    def image(self, image: Surface, at: Pixel, anchor: str = "topleft") -> FRect:
        scale, area = self.scale, image.get_rect()
        setattr(area, anchor, (round(at[0] * scale), round(at[1] * scale)))
        self.surface.blit(image, area)
        return FRect(area.x / scale, area.y / scale, area.width / scale, area.height / scale)

    def text(
        self,
        text: str,
        at: Pixel,
        style: Type = theme.BODY,
        colour: Rgb = theme.TEXT,
        anchor: str = "topleft",
        *,
        wrap: float = 0,
        outlined: bool = False,
    ) -> FRect:
        image = theme.lettering(text, style, self.scale, colour, round(wrap * self.scale), outlined)
        return self.image(image, at, anchor)

    def tag(
        self,
        text: str,
        at: Pixel,
        colour: Rgb = theme.TEXT,
        anchor: str = "topleft",
        within: FRect | None = None,
    ) -> FRect:
        """A few words on a plate, to be read over any ground."""
        rect = FRect(0, 0, self.measure(text, theme.SMALL)[0] + 12, 20).move_to(**{anchor: at})
        rect.clamp_ip(within or rect)
        if text:
            self.box(rect, theme.INK, theme.EDGE)
            self.text(text, rect.center, theme.SMALL, colour, "center")
        return rect

    def measure(self, text: str, style: Type = theme.BODY, wrap: float = 0) -> tuple[float, float]:
        image = theme.lettering(text, style, self.scale, theme.TEXT, round(wrap * self.scale))
        return image.width / self.scale, image.height / self.scale

    def shorten(self, text: str, width: float, style: Type = theme.BODY) -> str:
        """Cut to fit, with an ellipsis."""
        return _shortened(text, width * self.scale, theme.font(style, self.scale))

    def icon(self, name: str, rect: FRect, *, faded: bool = False) -> None:
        self.image(art.icon(name, round(min(rect.size) * self.scale), faded=faded), rect.center, "center")

    def portrait(self, look: Look, rect: FRect, *, faded: bool = False) -> None:
        self.image(art.portrait(look, round(min(rect.size) * self.scale), faded=faded), rect.center, "center")


@lru_cache(maxsize=512)
def _shortened(text: str, pixels: float, face: pygame.Font) -> str:
    def too_wide(words: str) -> bool:
        return face.size(words.replace("\0", ""))[0] > pixels

    if len(text) < 2 or not too_wide(text):
        return text
    kept = bisect_left(range(1, len(text)), True, key=lambda length: too_wide(text[:length] + "\u2026"))
    return text[:kept] + "\u2026"


@art.kept_in_this_place(192)
def _plate(size: tuple[int, int], fill: Rgb | None, edge: Rgb | None, line: int, radius: int) -> Surface:
    plate = Surface(size, pygame.SRCALPHA)
    if fill:
        pygame.draw.rect(plate, fill, plate.get_rect(), border_radius=radius)
        # A little light from above keeps a flat colour from looking like paper.
        sheen = Surface((2, 2), pygame.SRCALPHA)
        sheen.fill((9, 8, 8, 0), (0, 0, 2, 1))
        plate.blit(pygame.transform.smoothscale(sheen, size), special_flags=pygame.BLEND_RGBA_ADD)
    if edge:
        pygame.draw.rect(plate, edge, plate.get_rect(), line, border_radius=radius)
    return art.packed(plate)
