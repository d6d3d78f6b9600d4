"""A picture of a place, for its opening card."""

from pygame import Surface, Vector2

from game.campaign.state import Game
from game.ui.view.camera import ZOOMS, Camera
from game.ui.view.ground import Ground
from game.ui.view.scenery import Scenery, fixture_standing
from game.ui.view.shade import Shade
from game.ui.view.weather import Weather
from game.ui.widgets.painter import LAYOUT

# Looking this far in front of the bell leaves the bottom of the picture for words.
FOREGROUND = Vector2(9, 9)


def postcard(game: Game, like: Surface) -> Surface:
    """The ground round the bell, with no fog and nobody on it."""
    world, place, surface, camera = game.world, game.stage.place, Surface(like.size, 0, like), Camera()
    bell = world.fixtures.get("bell")
    camera.zoom, camera.focus = len(ZOOMS) - 1, FOREGROUND + (bell.pos if bell else place.start)
    camera.fit(like.size, 1.3 * max(like.width / LAYOUT[0], like.height / LAYOUT[1]))
    shade, scenery = Shade(place, None), Scenery(place)
    Ground(place, scenery, shade).draw(surface, camera)
    fixtures = [fixture_standing(game, it, camera, shade, 0, lit=False) for it in world.fixtures.values()]
    scenery.draw(surface, camera, [*fixtures, *scenery.moving(surface.get_rect(), camera, shade, 0)])
    Weather(place).draw_air(surface, camera, 0)
    return surface
