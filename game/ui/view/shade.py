"""Lamplight and fog of war, as one colour to multiply by at every half cell."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.place import Place
from game.engine.geometry import TILE, Point
from game.engine.sight import party_view
from game.engine.world import World

Field = NDArray[np.floating[Any]]

UNSEEN = np.array((0.15, 0.16, 0.24), np.float32)
REMEMBERED = np.array((0.50, 0.52, 0.66), np.float32)
LAMP_STRENGTH = 0.55
# Samples of fog round the map, so that it fades out instead of ending.
BORDER = 4
# Props are tinted in steps this coarse, so that many can share one tinted picture.
TINT_STEP = 12


def _blurred(field: Field) -> Field:
    for axis in (0, 1):
        field = (np.roll(field, 1, axis) + field + np.roll(field, -1, axis)) / 3
    return field


def _samples(cells: NDArray[np.bool_]) -> Field:
    """Cells as samples, where sample 2n is the corner of cell n and 2n + 1 its centre."""
    fine = np.pad(cells.repeat(2, 0).repeat(2, 1), BORDER)
    return (fine | np.roll(fine, 1, 0) | np.roll(fine, 1, 1) | np.roll(fine, (1, 1), (0, 1))).astype(
        np.float32
    )


class Shade:
    def __init__(self, place: Place, world: World | None) -> None:
        """With no world there is no fog."""
        self._light = _lamplight(place)
        self._known: tuple[int, int] | None = None
        self.version = 0
        everything = np.ones((place.width, place.height), bool)
        self.refresh(world) if world else self._mix(everything, everything)

    def refresh(self, world: World) -> None:
        known = (party_view(world), world.explored)
        if known != self._known:
            self._known, self.version = known, self.version + 1
            self._mix(*map(world.grid.unpack, known))

    def _mix(self, *masks: NDArray[np.bool_]) -> None:
        seen, explored = (_blurred(_blurred(_samples(cells))) for cells in masks)
        # Brightening the half-lit edge keeps a wall's face as bright as the floor in front of it.
        seen, explored = np.minimum(1, seen * 1.5)[..., None], np.minimum(1, explored * 1.5)[..., None]
        fog = UNSEEN + (REMEMBERED - UNSEEN) * explored + (1 - REMEMBERED) * seen
        self._colours = (np.minimum(fog, 1) * self._light * 255).astype(np.uint8)
        centres = self._colours[BORDER + 1 : -BORDER : 2, BORDER + 1 : -BORDER : 2].astype(np.int16)
        tints = np.minimum(255, (centres + TINT_STEP // 2) // TINT_STEP * TINT_STEP)
        self._tints, self._height = tints.astype(np.uint8).tobytes(), tints.shape[1]

    def patch(self, left: int, top: int, size: int) -> NDArray[np.uint8]:
        """A square of samples as the screen lies, half a tile apart, from a corner counted the same way."""
        across, down = np.ogrid[left : left + size, top : top + size]
        xs = np.clip(down + across + BORDER, 0, self._colours.shape[0] - 1)
        ys = np.clip(down - across + BORDER, 0, self._colours.shape[1] - 1)
        return np.asarray(self._colours[xs, ys])

    def tint(self, point: Point) -> bytes:
        """Red, green and blue."""
        start = 3 * (int(point[0] // TILE) * self._height + int(point[1] // TILE))
        return bytes(self._tints[start : start + 3])


def _lamplight(place: Place) -> Field:
    shape = (2 * (place.width + BORDER), 2 * (place.height + BORDER))
    light = np.full((*shape, 3), np.array(pygame.Color(place.ambient)[:3]) / 255, np.float32)
    xs, ys = (np.indices(shape) - BORDER) * TILE / 2
    for y in range(place.height):
        for x in range(place.width):
            for lamp in (tile for tile in place.tiles_at(x, y) if tile.light and tile.light_radius):
                reach = int(2 * lamp.light_radius / TILE) + 2
                i, j = 2 * x + 1 + BORDER, 2 * y + 1 + BORDER
                near = np.s_[max(0, i - reach) : i + reach, max(0, j - reach) : j + reach]
                feet = np.hypot(xs[near] - (x + 0.5) * TILE, ys[near] - (y + 0.5) * TILE)
                glow = np.clip(1 - (feet / lamp.light_radius) ** 2, 0, 1) ** 2 * LAMP_STRENGTH
                light[near] += glow[..., None] * (np.array(pygame.Color(str(lamp.light))[:3]) / 255) ** 2
    return np.minimum(light, 1)
