"""From feet on the map to pixels in the window, and back."""

from collections.abc import Iterable
from math import exp, sin, sqrt

from pygame import Rect, Vector2
from pygame.typing import Point as Pixel

from game.engine.geometry import TILE, Point

BAKED_TILE = 128
# A tile's width at each zoom step, in layout units.
ZOOMS = (44, 64, 86)
FOLLOW_RATE = 7.0
SETTLE_RATE = 20.0


class Camera:
    def __init__(self) -> None:
        self.zoom = 1
        self.focus = Vector2()  # in feet
        self.following = True
        self.glance: Vector2 | None = None  # where it is looking for now, instead
        self.shake = 0.0
        self.fit((1280, 720), 1.0)

    def fit(self, size: tuple[int, int], ui_scale: float) -> None:
        # A multiple of four keeps every tile's corners on whole pixels.
        self.tile = max(8, round(ZOOMS[self.zoom] * ui_scale / 4) * 4)
        self.scale = self.tile / BAKED_TILE
        self._across = self.tile / 2 / TILE
        x, y = self.project((self.focus.x, self.focus.y))
        self._middle = Vector2(size[0] / 2, size[1] * 0.49)
        # The window's corner, in the pixels of the whole projected map.
        self.corner = (
            round(x - self._middle.x),
            round(y - self._middle.y + self.shake * sin(self.shake * 4) * ui_scale),
        )

    def project(self, point: Point) -> Point:
        return (point[0] - point[1]) * self._across, (point[0] + point[1]) * self._across / 2

    def to_screen(self, point: Point) -> Point:
        x, y = self.project(point)
        return x - self.corner[0], y - self.corner[1]

    def to_ground(self, pixel: Pixel) -> Point:
        return self._unproject(pixel[0] + self.corner[0], pixel[1] + self.corner[1])

    def _unproject(self, x: float, y: float) -> Point:
        return (y + x / 2) / self._across, (y - x / 2) / self._across

    def pixels(self, feet: float) -> float:
        """The half-width on screen of a circle of this radius. Its height is half of that."""
        return feet * self._across * sqrt(2)

    def follow(self, point: Point, seconds: float) -> None:
        self.shake = max(0.0, self.shake - SETTLE_RATE * seconds)
        if self.following or self.glance is not None:
            goal = Vector2(point if self.glance is None else self.glance)
            self.focus = self.focus.lerp(goal, 1 - exp(-FOLLOW_RATE * seconds))
            if self.focus.distance_to(goal) < 0.05:
                self.focus = goal

    def reveal(self, points: Iterable[Point], clear: Rect) -> None:
        """Glance just far enough to show whoever stands at each. If they cannot all fit, the last does."""
        shift = Vector2()
        for point in points:
            feet = self._middle + self.project((point[0] - self.focus.x, point[1] - self.focus.y)) - shift
            body = Rect(0, 0, 3 * self.tile, 2.5 * self.tile).move_to(center=feet - (0, 0.9 * self.tile))
            shift += Vector2(body.center) - body.clamp(clear).center
        if shift:
            self.glance = self.focus + self._unproject(shift.x, shift.y)

    def centre(self) -> None:
        self.following, self.glance = True, None

    def pan(self, dx: float, dy: float, extent: Point) -> None:
        self.following, self.glance = False, None
        x, y = self.focus + self._unproject(dx, dy)
        self.focus = Vector2(min(max(x, 0), extent[0]), min(max(y, 0), extent[1]))

    def zoom_by(self, steps: int) -> None:
        self.zoom = min(max(self.zoom + steps, 0), len(ZOOMS) - 1)
