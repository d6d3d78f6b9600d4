"""The ground and its still scenery, painted into chunks and shaded again only where the fog has moved."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.place import Place
from game.engine.geometry import Cell, centre_of
from game.ui import art
from game.ui.view.camera import BAKED_TILE, Camera
from game.ui.view.scenery import Prop, Scenery, variant
from game.ui.view.shade import Samples, Shade

CHUNK_TILES = 4
# How far a piece of ground or a decal may spill past its own cell, in half tiles.
SPILL = 4
# Fog may lag a frame or two behind; the frame rate may not.
RESHADES_A_FRAME = 2
HAZE = ((13, 13, 24), (36, 38, 60))
HAZE_CHUNKS = 4


@art.kept_in_this_place(512)
def _piece(folder: str, name: str, row: int, tile: int) -> art.Sprite:
    return art.sheet(folder, name).frame("idle", row, 0).scaled(tile / BAKED_TILE)


@lru_cache(maxsize=1)
def _haze(size: tuple[int, int]) -> Surface:
    """Cloud that repeats without a seam. Nothing is darker, so no place ends in a black void."""
    side = 96
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(side), np.fft.fftfreq(side)))
    noise = np.random.default_rng(4).normal(size=(side, side))
    cloud = np.fft.ifft2(np.fft.fft2(noise) / (frequency + 0.015) ** 1.9).real
    cloud = np.pad((cloud - cloud.min()) / np.ptp(cloud), (0, 1), "wrap")[..., None]
    colours = np.array(HAZE[0]) + cloud**1.5 * np.subtract(HAZE[1], HAZE[0])
    return pygame.transform.smoothscale(
        pygame.surfarray.make_surface(colours.astype(np.uint8)).convert(), size
    )


@dataclass(slots=True)
class _Chunk:
    bare: Surface
    shaded: Surface
    patch: Samples
    props: list[tuple[Prop, Rect]]
    samples: Samples  # all that its look depends on
    fog: bytes = b""
    version: int = -1


class Ground:
    def __init__(self, place: Place, scenery: Scenery, shade: Shade) -> None:
        self._place, self._scenery, self._shade = place, scenery, shade
        self._chunks: dict[Cell, _Chunk] = {}
        self._tile, self._version, self._ticked = 0, shade.version, False

    def draw(self, surface: Surface, camera: Camera) -> None:
        shade = self._shade
        if camera.tile != self._tile:
            self._chunks, self._tile = {}, camera.tile
        width, height = CHUNK_TILES * camera.tile, CHUNK_TILES * camera.tile // 2
        left, top = camera.corner
        keys = [
            (column, row)
            for row in range(top // height, (top + surface.height - 1) // height + 1)
            for column in range(left // width, (left + surface.width - 1) // width + 1)
        ]
        for key in keys:
            # Put back at the end, so that the first in the table is the longest unseen.
            size = (width, height)
            kept = key in self._chunks
            self._chunks[key] = self._chunks.pop(key) if kept else self._paint(key, camera, size, surface)
        while len(self._chunks) > 2 * len(keys):
            del self._chunks[next(iter(self._chunks))]
        # The fog moves on a tick, and that frame has the most else to do: unless every frame is one.
        ticked = shade.version != self._version
        budget = 0 if ticked and not self._ticked else RESHADES_A_FRAME
        self._version, self._ticked = shade.version, ticked
        for key in sorted(keys, key=lambda key: self._chunks[key].version):
            chunk = self._chunks[key]
            if chunk.version != shade.version and (budget > 0 or chunk.version < 0):
                budget -= _reshade(chunk, key, shade, camera.tile)
            surface.blit(chunk.shaded, (key[0] * width - left, key[1] * height - top))

    def _paint(self, key: Cell, camera: Camera, size: tuple[int, int], like: Surface) -> _Chunk:
        place, span = self._place, 2 * CHUNK_TILES
        pieces = []
        for down in range(key[1] * span - SPILL, (key[1] + 1) * span + SPILL):
            for across in range(key[0] * span - SPILL, (key[0] + 1) * span + SPILL):
                if (down + across) % 2:
                    continue
                x, y = cell = (down + across) // 2, (down - across) // 2
                # Past its edge the map's ground carries on, into the fog.
                nearest = min(max(x, 0), place.width - 1), min(max(y, 0), place.height - 1)
                for tile in place.tiles_at(*nearest):
                    if tile.art and tile.kind == "ground":
                        order = (0, art.sheet("ground", tile.art).rise, down)
                        pieces.append(
                            (order, cell, _piece("ground", tile.art, y % 4 * 4 + x % 4, camera.tile))
                        )
                    elif tile.art and tile.kind == "decal" and cell == nearest:
                        row = variant(cell, len(art.sheet("props", tile.art).animations["idle"]))
                        pieces.append(((1, 0, down), cell, _piece("props", tile.art, row, camera.tile)))
        bare = Surface(size, 0, like)
        for _, cell, sprite in sorted(pieces, key=lambda piece: piece[:2]):
            px, py = camera.project(centre_of(cell))
            bare.blit(sprite.image, sprite.rect((px - key[0] * size[0], py - key[1] * size[1])))
        area = Rect((key[0] * size[0], key[1] * size[1]), size)
        props = [(prop, at.move(-area.x, -area.y)) for prop, at in self._scenery.still(area, camera)]
        # One sample more than the span, shared with the next chunk, so that no seam shows.
        patch = self._shade.patch(key[0] * span, key[1] * span, span + 1)
        samples = np.array([*patch.flat, *(self._shade.sample(prop.pos) for prop, _ in props)])
        return _Chunk(bare, Surface(size, 0, like), patch, props, samples)


def _reshade(chunk: _Chunk, key: Cell, shade: Shade, tile: int) -> bool:
    chunk.version, before, chunk.fog = shade.version, chunk.fog, shade.fog(chunk.samples)
    if chunk.fog == before:
        return False
    samples = Surface(chunk.patch.shape[:2], 0, chunk.bare)
    pygame.surfarray.blit_array(samples, shade.colours(chunk.patch))
    pygame.transform.smoothscale(samples, chunk.bare.size, chunk.shaded)
    chunk.shaded.blit(chunk.bare, special_flags=pygame.BLEND_RGB_MULT)
    width, height = chunk.bare.size
    corner = (-(key[0] % HAZE_CHUNKS) * width, -(key[1] % HAZE_CHUNKS) * height)
    chunk.shaded.blit(
        _haze((width * HAZE_CHUNKS, height * HAZE_CHUNKS)), corner, special_flags=pygame.BLEND_RGB_MAX
    )
    chunk.shaded.fblits([(prop.sprite(tile, shade).image, at) for prop, at in chunk.props])
    return True
