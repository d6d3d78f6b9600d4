"""Walls, trees, doors and everything else that stands on the map and is not an actor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.campaign.state import Game
from game.content.place import Place
from game.engine.geometry import Point, cell_of, centre_of
from game.engine.grid import FLOOR
from game.engine.world import Fixture
from game.ui import art
from game.ui.bells import bell_index
from game.ui.view.camera import BAKED_TILE, Camera
from game.ui.view.ground import variant
from game.ui.view.shade import Shade

FRAMES_A_SECOND = 8
SEE_THROUGH = 105
LIT = (70, 60, 30)


class Standing(NamedTuple):
    """A picture to be drawn in its turn, from the back of the scene to the front."""

    depth: float
    image: Surface
    rect: Rect


def draw_standing(surface: Surface, standing: list[Standing]) -> None:
    surface.fblits([it[1:] for it in sorted(standing, key=itemgetter(0))])


class _Pose(NamedTuple):
    art: str
    animation: str
    row: int
    frame: int


@lru_cache(maxsize=256)
def _plain(pose: _Pose, tile: int) -> art.Sprite:
    return art.sheet("props", pose.art).frame(*pose[1:]).scaled(tile / BAKED_TILE)


@lru_cache(maxsize=1024)
def _tinted(pose: _Pose, tile: int, tint: bytes, faded: bool = False, lit: bool = False) -> art.Sprite:
    plain = _plain(pose, tile)
    image = Surface(plain.image.size, pygame.SRCALPHA)
    image.fill((*tint, SEE_THROUGH if faded else 255))
    image.blit(plain.image, special_flags=pygame.BLEND_RGBA_MULT)
    if lit:
        image.fill(LIT, special_flags=pygame.BLEND_RGB_ADD)
    image.set_alpha(255, pygame.RLEACCEL)
    return art.Sprite(image, plain.offset)


@dataclass(slots=True)
class _Prop:
    pos: Point
    poses: list[_Pose]
    phase: int


class Scenery:
    def __init__(self, place: Place) -> None:
        self._props = []
        for y in range(place.height):
            for x in range(place.width):
                for name in (tile.art for tile in place.tiles_at(x, y) if tile.art and tile.kind == "prop"):
                    rows = art.sheet("props", name).animations["idle"]
                    row = variant((x, y), len(rows))
                    poses = [_Pose(name, "idle", row, frame) for frame in range(len(rows[row]))]
                    self._props.append(_Prop(centre_of((x, y)), poses, variant((y, x), len(poses))))
        self._bounds: list[Rect] = []
        self._tile = 0

    def props(
        self, window: Rect, camera: Camera, shade: Shade, seconds: float, actors: Sequence[Standing]
    ) -> Iterator[Standing]:
        """Those in the window. One that would hide an actor is drawn see-through."""
        tile = camera.tile
        if tile != self._tile:
            self._tile = tile
            self._bounds = [
                _plain(prop.poses[0], tile).rect(camera.project(prop.pos)) for prop in self._props
            ]
        left, top = camera.corner
        beat, cores = int(seconds * FRAMES_A_SECOND), [actor.rect for actor in actors]
        for index in window.move(left, top).collidelistall(self._bounds):
            prop = self._props[index]
            depth, bounds = prop.pos[0] + prop.pos[1], self._bounds[index].move(-left, -top)
            # Its picture is wider than it is, for its shadow.
            hidden = bounds.scale_by(0.6, 0.85).collidelistall(cores)
            faded = bool(hidden) and min(actors[actor].depth for actor in hidden) < depth
            pose = prop.poses[(beat + prop.phase) % len(prop.poses)]
            sprite = _tinted(pose, tile, shade.tint(prop.pos), faded)
            yield Standing(
                depth, sprite.image, sprite.rect(camera.to_screen(prop.pos)) if pose.frame else bounds
            )


def fixture_standing(
    game: Game, fixture: Fixture, camera: Camera, shade: Shade, seconds: float, *, lit: bool
) -> Standing:
    animation, row = "used" if fixture.used and not fixture.is_pile else "idle", 0
    if fixture.is_door:
        x, y = cell_of(fixture.pos)
        animation, row = (
            "open" if fixture.used else "closed",
            int(x > 0 and game.world.ground[y][x - 1] == FLOOR),
        )
    elif fixture.art == "bell":
        row = bell_index(game, fixture)
    frame = int(seconds * FRAMES_A_SECOND) % art.sheet("props", fixture.art).length(animation)
    sprite = _tinted(_Pose(fixture.art, animation, row, frame), camera.tile, shade.tint(fixture.pos), lit=lit)
    return Standing(fixture.pos[0] + fixture.pos[1], sprite.image, sprite.rect(camera.to_screen(fixture.pos)))
