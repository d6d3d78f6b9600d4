"""The orthographic camera. Its defaults are the game's view at full zoom: a 5 ft tile is 128x64 px."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.model import Floats, Vector, rotation

TILE_FEET = 5.0
PIXELS_PER_FOOT = 128 / (TILE_FEET * math.sqrt(2))


@dataclass(frozen=True)
class Camera:
    pixels_per_foot: float = PIXELS_PER_FOOT
    tilt: float = 60.0  # 0 looks straight down, 90 is level.
    turn: float = 45.0  # 0 looks along +Y, at the front of a model that faces -Y.
    target: Vector = (0.0, 0.0, 0.0)  # The point that becomes a frame's anchor.

    @property
    def axes(self) -> Floats:
        """Rows: the directions of screen right, screen down and away from the viewer."""
        axes: Floats = (rotation(x=self.tilt, z=self.turn)[:3, :3] * np.array([1, -1, -1])).T
        return axes

    def project(self, points: Floats) -> Floats:
        """Pixels right of, below and behind the anchor."""
        return (points - self.target) @ self.axes.T * self.pixels_per_foot


GAME_CAMERA = Camera()
