"""The map of the area, small in the Map Display and large on its own screen."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface, Vector2

from game.campaign.objectives import markers
from game.content.place import Tile
from game.engine.geometry import TILE, Point
from game.ui import art
from game.ui.view.marks import EXIT
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Spot, Ui

_WALL_INK = (205, 188, 150)


@cache
def _ink(tile: Tile) -> Rgb:
    sheet = art.sheet("ground" if tile.kind == "ground" else "props", str(tile.art))
    return pygame.transform.average_color(sheet.frame("idle", 0, 0).image, consider_alpha=True)[:3]


@art.kept_in_this_place(1)
def _inks(view: WorldView) -> NDArray[np.uint8]:
    """Each cell's colour: its ground's, or that of what stands in the way. Walls are one pale line."""
    place = view.play.game.stage.place
    cells = np.full((place.height * place.width, 3), theme.PANEL, np.uint8)
    for layer in map(np.array, place.layers):
        for number, tile in enumerate(place.tiles, 1):
            if tile.art and tile.kind == "ground":
                cells[layer == number] = _ink(tile)
            elif tile.art and tile.solid:
                cells[layer == number] = (
                    _WALL_INK if tile.art.startswith("wall") else np.multiply(_ink(tile), 0.7)
                )
    return cells.reshape(place.height, place.width, 3).swapaxes(0, 1)


@art.kept_in_this_place(2)
def _picture(view: WorldView, explored: int, size: tuple[int, int]) -> Surface:
    cells = np.where(
        view.world.grid.unpack(explored)[..., None], _inks(view), np.array(theme.PANEL, np.uint8)
    )
    square = pygame.transform.scale_by(
        pygame.surfarray.make_surface(cells), max(1, size[0] // len(cells) // 2 + 1)
    )
    return pygame.transform.smoothscale(pygame.transform.rotate(square.convert_alpha(), -45), size)


def draw_chart(ui: Ui, rect: FRect, view: WorldView, name: str) -> None:
    """A click on it looks there."""
    world, camera = view.world, view.camera
    width, height = world.grid.width * TILE, world.grid.height * TILE
    area = FRect(0, 0, 2, 1.25).fit(rect)
    across, down = area.width / (width + height), area.height / (width + height)

    def at(point: Point) -> Vector2:
        return Vector2(
            area.x + (point[0] - point[1] + height) * across, area.y + (point[0] + point[1]) * down
        )

    def look() -> None:
        difference, total = (ui.mouse.x - area.x) / across - height, (ui.mouse.y - area.y) / down
        camera.focus = Vector2(total + difference, total - difference) / 2
        camera.pan(0, 0, (width, height))

    ui.add(Spot(name, rect.copy(), slide=look))
    ui.image(_picture(view, world.explored, ui.px(area).size), area.topleft)
    dot = max(2.0, area.width / 220)
    things = [(box.centre, EXIT) for box in view.play.game.stage.place.exits]
    things += [
        (fixture.pos, theme.BRONZE if fixture.used else theme.GOLD) for fixture in world.fixtures.values()
    ]
    for pos, colour in things:
        if world.grid.among(world.explored, pos):
            ui.surface.fill(colour, ui.px(FRect(0, 0, 2 * dot, 2 * dot).move_to(center=at(pos))))
    for marker in markers(view.play.game):
        pygame.draw.aacircle(
            ui.surface, theme.GOLD, at(marker.pos) * ui.scale, 2.2 * dot * ui.scale, max(1, round(ui.scale))
        )
    for actor in view.play.seen:
        if actor.alive:
            pygame.draw.aacircle(
                ui.surface, theme.signal.side(actor.side), at(actor.pos) * ui.scale, dot * ui.scale
            )
    corner, far = at(camera.to_ground((0, 0))), at(camera.to_ground(ui.surface.size))
    pygame.draw.rect(ui.surface, theme.FAINT, ui.px(FRect(corner, far - corner).clip(rect)), 1)
