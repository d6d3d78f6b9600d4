"""Walls, trees, doors and everything else that stands on the map and is not an actor."""

from bisect import bisect, bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.campaign.state import Game
from game.content.place import Place
from game.engine.geometry import Cell, Point, cell_of, centre_of
from game.engine.grid import FLOOR
from game.engine.world import Fixture
from game.ui import art
from game.ui.bells import bell_index
from game.ui.view.camera import BAKED_TILE, Camera
from game.ui.view.shade import Shade

FRAMES_A_SECOND = 8
# Degrees of opacity: of a faint prop, of an actor behind a prop, and the most that a shadow has.
FAINT, SHOWING, SHADOW = 105, 140, 170
LIT = (70, 60, 30)


def variant(cell: Cell, count: int) -> int:
    """The same scattered choice every time."""
    return ((cell[0] * 73856093 ^ cell[1] * 19349663) >> 4) % count


class Standing(NamedTuple):
    """A picture to be drawn in its turn, from the back of the scene to the front."""

    depth: float
    image: Surface
    rect: Rect
    see_through: bool = True  # whether it shows through scenery that stands in front of it


class _Pose(NamedTuple):
    art: str
    animation: str
    row: int
    frame: int


@art.kept_in_this_place(256)
def _plain(pose: _Pose, tile: int) -> art.Sprite:
    return art.sheet("props", pose.art).frame(*pose[1:]).scaled(tile / BAKED_TILE)


@art.kept_in_this_place(1024)
def _tinted(pose: _Pose, tile: int, tint: bytes, faded: bool = False, lit: bool = False) -> art.Sprite:
    plain = _plain(pose, tile)
    image = Surface(plain.image.size, pygame.SRCALPHA)
    image.fill((*tint, FAINT if faded else 255))
    image.blit(plain.image, special_flags=pygame.BLEND_RGBA_MULT)
    if lit:
        image.fill(LIT, special_flags=pygame.BLEND_RGB_ADD)
    return art.Sprite(art.packed(image), plain.offset)


@art.kept_in_this_place(256)
def _stencil(pose: _Pose, tile: int, showing: int) -> Surface:
    """How much may show of what is behind it. Its shadow hides nothing."""
    image = _plain(pose, tile).image
    stencil = Surface(image.size, pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 255))
    solid = np.interp(np.arange(256), (SHADOW, 255), (255, showing)).astype(np.uint8)
    pygame.surfarray.pixels_alpha(stencil)[...] = solid[pygame.surfarray.array_alpha(image)]
    return stencil


@dataclass(slots=True)
class Prop:
    pos: Point
    poses: list[_Pose]
    phase: int

    @property
    def depth(self) -> float:
        return self.pos[0] + self.pos[1]

    def sprite(self, tile: int, shade: Shade, beat: int = 0, *, faded: bool = False) -> art.Sprite:
        pose = self.poses[(beat + self.phase) % len(self.poses)]
        return _tinted(pose, tile, shade.tint(self.pos), faded)


class Scenery:
    """What keeps still is painted in with the ground, and cut out of whatever passes behind it."""

    def __init__(self, place: Place) -> None:
        props = []
        for y in range(place.height):
            for x in range(place.width):
                for name in (tile.art for tile in place.tiles_at(x, y) if tile.art and tile.kind == "prop"):
                    rows = art.sheet("props", name).animations["idle"]
                    row = variant((x, y), len(rows))
                    poses = [_Pose(name, "idle", row, frame) for frame in range(len(rows[row]))]
                    props.append(Prop(centre_of((x, y)), poses, variant((y, x), len(poses))))
        props.sort(key=lambda prop: prop.depth)
        self._still = [prop for prop in props if len(prop.poses) == 1]
        self._moving = [prop for prop in props if len(prop.poses) > 1]
        self._depths = [prop.depth for prop in self._still]
        self._tile = 0

    def _fit(self, camera: Camera) -> None:
        if camera.tile != self._tile:
            self._tile = camera.tile
            self._still_bounds, self._moving_bounds = (
                [_plain(prop.poses[0], camera.tile).rect(camera.project(prop.pos)) for prop in props]
                for props in (self._still, self._moving)
            )

    def still(self, area: Rect, camera: Camera) -> list[tuple[Prop, Rect]]:
        """From back to front, in the pixels of the whole projected map."""
        self._fit(camera)
        return [(self._still[n], self._still_bounds[n]) for n in area.collidelistall(self._still_bounds)]

    def moving(
        self, window: Rect, camera: Camera, shade: Shade, seconds: float, actors: Sequence[Standing] = ()
    ) -> Iterator[Standing]:
        """Flames, sails and the like. One that would hide an actor is drawn faint."""
        self._fit(camera)
        left, top = camera.corner
        beat, cores = int(seconds * FRAMES_A_SECOND), [actor.rect for actor in actors]
        for index in window.move(left, top).collidelistall(self._moving_bounds):
            prop = self._moving[index]
            # Its picture is wider than it is, for its shadow.
            hidden = self._moving_bounds[index].move(-left, -top).scale_by(0.6, 0.85).collidelistall(cores)
            faded = any(actors[actor].depth < prop.depth for actor in hidden)
            sprite = prop.sprite(camera.tile, shade, beat, faded=faded)
            yield Standing(
                prop.depth, sprite.image, sprite.rect(camera.to_screen(prop.pos)), see_through=False
            )

    def draw(self, surface: Surface, camera: Camera, standing: list[Standing]) -> None:
        self._fit(camera)
        window, (left, top), pictures = surface.get_rect(), camera.corner, []
        nearby = window.move(left, top).collidelistall(self._still_bounds)
        bounds, giant = [self._still_bounds[n] for n in nearby], 2 * camera.tile
        for depth, image, rect, see_through in sorted(standing, key=itemgetter(0)):
            if not window.colliderect(rect):
                continue
            # What is behind this picture is behind all the rest too.
            first = bisect(self._depths, depth)
            passed = bisect_left(nearby, first)
            del nearby[:passed], bounds[:passed]
            area = rect.move(left, top)
            if area.collidelist(bounds) >= 0:
                behind = _giant_behind if rect.width > giant else _small_behind
                image = behind(self, image, area.topleft, first, SHOWING * see_through)
            pictures.append((image, rect))
        surface.fblits(pictures)

    def behind(self, image: Surface, corner: tuple[int, int], first: int, showing: int) -> Surface:
        """A picture at this place on the projected map, less what the props from `first` on hide of it."""
        cut, area = image.copy(), image.get_rect(topleft=corner)
        cut.set_alpha(image.get_alpha())  # without its run-length encoding, which would be made for one use
        stencils = [
            (
                _stencil(self._still[n].poses[0], self._tile, showing),
                self._still_bounds[n].move(-area.x, -area.y),
            )
            for n in area.collidelistall(self._still_bounds)
            if n >= first
        ]
        cut.fblits(stencils, pygame.BLEND_RGBA_MIN)
        return cut


# A giant's picture is as large as thirty others, so far fewer are kept.
_small_behind, _giant_behind = (art.kept_in_this_place(most)(Scenery.behind) for most in (256, 12))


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
    return Standing(
        fixture.pos[0] + fixture.pos[1],
        sprite.image,
        sprite.rect(camera.to_screen(fixture.pos)),
        see_through=False,
    )
