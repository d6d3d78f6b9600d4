"""The world against pyscroll's: the mill's ground and props, scrolling, under the same 100 sprites.

pyscroll's isometric renderer crashes, so it draws the same cells squared up, each as large on screen as ours.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from math import cos, sin, sqrt, tau
from random import Random
from statistics import mean

import pygame
from pygame import Surface, Vector2
from pyscroll import BufferedRenderer
from pyscroll.data import PyscrollDataAdapter

from game.campaign.stages import fight_stage
from game.content.place import Place
from game.engine.actor import Look
from game.engine.geometry import TILE
from game.ui import art
from game.ui.view.camera import Camera
from game.ui.view.ground import Ground
from game.ui.view.scenery import Scenery, Standing
from game.ui.view.shade import Shade
from tools.bench.timing import Figures, milliseconds
from tools.driver import Driver

SPRITES, FRAMES = 100, 600
# Pixels from the middle of the map: where the sprites stand, and how far the view circles.
SPREAD, ORBIT = (640, 360), 150
Painter = Callable[[Vector2], object]


def _square(side: int, name: str, kind: str) -> Surface:
    image = art.sheet("ground" if kind == "ground" else "props", name).frame("idle", 0, 0).image
    image = pygame.transform.smoothscale(image, (side, side))
    return image.convert() if kind == "ground" else image


class _Squares(PyscrollDataAdapter):  # type: ignore[misc]
    visible_tile_layers = (0, 1)

    def __init__(self, place: Place, side: int) -> None:
        super().__init__()
        self.tile_size, self.map_size = (side, side), (place.width, place.height)
        picture = cache(partial(_square, side))
        self._images = {
            (x, y, int(tile.kind == "prop")): picture(tile.art, tile.kind)
            for x, y in product(range(place.width), range(place.height))
            for tile in place.tiles_at(x, y)
            if tile.art and tile.kind != "decal"
        }

    def get_animations(self) -> tuple[()]:
        return ()

    def _get_tile_image(self, x: int, y: int, layer: int) -> Surface | None:
        return self._images.get((x, y, layer))


def _ours(surface: Surface, place: Place, camera: Camera, sprites: list[tuple[Surface, Vector2]]) -> Painter:
    scenery, shade = Scenery(place), Shade(place, None)
    ground = Ground(place, scenery, shade)
    origin = Vector2(camera.project((place.width * TILE / 2, place.height * TILE / 2)))

    def paint(offset: Vector2) -> None:
        centre = Vector2(surface.size) / 2 - offset
        camera.corner = round(origin.x - centre.x), round(origin.y - centre.y)
        actors = [
            Standing(sum(camera.to_ground(centre + at)), image, image.get_rect(midbottom=centre + at))
            for image, at in sprites
        ]
        ground.draw(surface, camera)
        scenery.draw(
            surface, camera, [*actors, *scenery.moving(surface.get_rect(), camera, shade, 0, actors)]
        )

    return paint


def _theirs(surface: Surface, place: Place, side: int, sprites: list[tuple[Surface, Vector2]]) -> Painter:
    renderer = BufferedRenderer(_Squares(place, side), surface.size)
    origin = Vector2(renderer.map_rect.center)

    def paint(offset: Vector2) -> None:
        renderer.center(origin + offset)
        centre = Vector2(surface.size) / 2 - offset
        # On the ground's layer, so that props can stand in front of them, as ours do.
        actors = [(image, image.get_rect(midbottom=centre + at), 0) for image, at in sprites]
        renderer.draw(surface, surface.get_rect(), actors)

    return paint


def measure(driver: Driver) -> Figures:
    surface, place, camera, dice = driver.app.ui.surface, fight_stage(4).place, Camera(), Random(1)
    camera.fit(surface.size, driver.app.ui.window_scale)
    sprites = []
    for number in range(SPRITES):
        image = art.figure(Look("bandit"), (), "walk", number % 8, 0).scaled(camera.scale).image
        image.set_alpha(255, pygame.RLEACCEL)
        sprites.append((image, Vector2([dice.randint(-reach, reach) for reach in SPREAD])))
    side = round(sqrt(camera.tile**2 / 4))
    painters = _ours(surface, place, camera, sprites), _theirs(surface, place, side, sprites)
    path = [round(ORBIT * Vector2(cos(tau * step / 240), sin(tau * step / 240))) for step in range(FRAMES)]
    for paint in painters:
        paint(path[0])
    times = [[milliseconds(partial(paint, at)) for at in path] for paint in painters]
    ours, theirs = map(mean, times)
    yield "world_ms", ours
    yield "pyscroll_ms", theirs
    yield "world_vs_pyscroll", theirs / ours
