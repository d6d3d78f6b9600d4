"""Rings, glows and washes of colour on the ground."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.typing import Point as Pixel

from game.engine.geometry import (
    CONE_EDGE,
    LINE_HALF_WIDTH,
    Box,
    Point,
    Shape,
    along,
    cell_of,
    distance,
    heading,
    turned,
)
from game.engine.grid import Grid
from game.ui.art import kept_in_this_place, packed
from game.ui.view.camera import Camera
from game.ui.widgets.theme import Rgb

SUPERSAMPLE = 3


def stamp(surface: Surface, image: Surface, centre: Pixel) -> None:
    surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))


@lru_cache(maxsize=128)
def ring(half_width: int, colour: Rgb | None, weight: int) -> Surface:
    """An actor's shadow, with a ring round it if it has a colour."""
    big = Surface((2 * half_width * SUPERSAMPLE, half_width * SUPERSAMPLE), pygame.SRCALPHA)
    big.fill((*(colour or (0, 0, 0)), 0))
    pygame.draw.ellipse(big, (0, 0, 0, 80), big.get_rect().scale_by(0.86))
    if colour:
        pygame.draw.ellipse(big, colour, big.get_rect(), weight * SUPERSAMPLE)
    return packed(pygame.transform.smoothscale(big, (2 * half_width, half_width)))


@lru_cache(maxsize=64)
def _ball(colour: Rgb) -> Surface:
    """Laid over the picture and not added to it, so that many together stay coloured, even on snow."""
    xs, ys = np.ogrid[-1:1:49j, -1:1:49j]
    falloff = np.clip(1 - np.hypot(xs, ys), 0, 1)
    image = Surface(falloff.shape, pygame.SRCALPHA)
    heat = np.array(colour) * (1 + falloff[..., None] ** 2) + falloff[..., None] ** 4 * 150
    pygame.surfarray.pixels3d(image)[...] = np.minimum(heat, 255)
    pygame.surfarray.pixels_alpha(image)[...] = np.minimum(1.25 * falloff**1.4, 1) * 255
    return image


@kept_in_this_place(1024)
def _glow(radius: int, colour: Rgb, eighths: int) -> Surface:
    faded = _ball(colour).copy()
    faded.fill((255, 255, 255, 255 * eighths // 8), special_flags=pygame.BLEND_RGBA_MULT)
    return packed(pygame.transform.scale(faded, (2 * radius, 2 * radius)))


def glow(surface: Surface, centre: Pixel, radius: float, colour: Rgb, strength: float = 1) -> None:
    # Sizes are rounded more coarsely as they grow, so that few pictures serve every glow.
    size, eighths = int(radius), 8 if strength > 1 else round(8 * strength)
    if size >= 8:
        size &= -1 << size.bit_length() - 3
    if size > 0 and eighths > 0:
        surface.blit(_glow(size, colour, eighths), (centre[0] - size, centre[1] - size))


@lru_cache(maxsize=64)
def outline_of(shape: Shape, origin: Point, aim: Point, grid: Grid) -> Sequence[Point]:
    """The edge of what a shape covers, in feet, less what walls shelter."""
    direction = heading(origin, aim)
    view = grid.view(cell_of(shape.source(origin, aim)))

    def farthest(start: Point, way: Point) -> Point:
        # From the far end, so that no ground that is reached looks safe.
        points = (along(start, way, shape.size - feet) for feet in range(int(shape.size)))
        return next((point for point in points if grid.among(view, point)), start)

    if shape.kind == "line":
        side = -direction[1], direction[0]
        left, right = (along(origin, side, sign * LINE_HALF_WIDTH) for sign in (1, -1))
        return [left, *(farthest(start, direction) for start in (left, origin, right)), right]
    if shape.kind == "cone":
        half = Vector2(CONE_EDGE).as_polar()[1] / 360 * tau
        turns = [(cos(half * step / 12), sin(half * step / 12)) for step in range(-12, 13)]
        return [origin, *(farthest(origin, turned(direction, turn)) for turn in turns)]
    return [farthest(aim, way) for way in circle((0, 0), 1)]


def circle(centre: Point, radius: float) -> list[Point]:
    return [along(centre, (cos(tau * step / 48), sin(tau * step / 48)), radius) for step in range(48)]


def corners(box: Box) -> list[Point]:
    return [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]


def wash(
    surface: Surface, camera: Camera, outline: Sequence[Point], colour: Rgb, alpha: int, *, edged: bool = True
) -> None:
    points = [Vector2(camera.to_screen(point)) for point in outline]
    xs, ys = [point.x for point in points], [point.y for point in points]
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1).clip(
        surface.get_rect()
    )
    if area and alpha:
        film = Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(film, (*colour, alpha), [point - area.topleft for point in points])
        surface.blit(film, area)
    if area and edged:
        for start, end in zip(points, [*points[1:], points[0]], strict=True):
            pygame.draw.aaline(surface, colour, start, end, max(1, camera.tile // 44))


@lru_cache(maxsize=32)
def _dot(colour: Rgb, radius: float) -> Surface:
    image = Surface((2 * radius + 3,) * 2, pygame.SRCALPHA)
    pygame.draw.aacircle(image, (0, 0, 0, 120), image.get_rect().center, radius + 1)
    pygame.draw.aacircle(image, colour, image.get_rect().center, radius)
    return packed(image)


def dotted(surface: Surface, start: Point, end: Point, colour: Rgb, scale: float) -> None:
    """Counted from the end, so that the dots stay put as the walker closes in."""
    dot, gap = _dot(colour, 1.5 * scale), 9 * scale
    (dx, dy), x, y = heading(end, start), end[0] - dot.width / 2, end[1] - dot.height / 2
    steps = range(int(distance(start, end) / gap) + 1)
    surface.fblits([(dot, (x + dx * gap * step, y + dy * gap * step)) for step in steps])
