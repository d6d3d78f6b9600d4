"""Stacks the rendered flats from back to front, with mist between them."""

import numpy as np
from PIL import Image

from tools.art.icons.pictures import air, land
from tools.art.icons.pictures.belfries import LAMP_HEIGHT
from tools.art.icons.pictures.hours import Hour
from tools.art.icons.pictures.land import HEIGHT, RIDGES, SCALE, WIDTH, Ridge
from tools.art.model import Floats
from tools.art.sheets import Frame
from tools.art.stage import render

FLAME = air.colour("ffb850")
NIGHT = air.colour("060c1e")


def paint_picture(hour: Hour) -> Image.Image:
    *flats, crag = render([*(land.ridge_shot(ridge, hour) for ridge in RIDGES), land.crag_shot(hour)])
    picture, mist = air.sky(hour), air.mist(hour)
    for seed, (ridge, flat) in enumerate(zip(RIDGES, flats, strict=True)):
        picture = air.mix(picture, *_in_mist(flat, ridge, mist, seed))
        for x in ridge.belfries if hour.bells_rung else ():
            picture = _shine(
                picture, x, ridge.crest(x) - LAMP_HEIGHT * SCALE * ridge.size, 6 + 26 * ridge.size
            )
    if hour.bells_rung:
        picture = air.screen(picture, air.colour(hour.glow_heart), 0.1 * air.sunbeams())
    picture = air.mix(picture, *_spread(crag))
    right, down, _ = land.CAMERA.project(np.array(land.lantern()))
    picture = _shine(picture, WIDTH / 2 + right, HEIGHT / 2 + down, 36)
    return air.to_image(_shaded(air.bloom(picture), hour))


def _spread(frame: Frame) -> tuple[Floats, Floats]:
    """A frame's colour and opacity over the whole picture."""
    sheet = Image.new("RGBA", (WIDTH, HEIGHT))
    sheet.paste(frame.image, (WIDTH // 2 + frame.left, HEIGHT // 2 + frame.top))
    pixels = np.asarray(sheet) / 255
    return pixels[..., :3], pixels[..., 3]


def _in_mist(flat: Frame, ridge: Ridge, mist: Floats, seed: int) -> tuple[Floats, Floats]:
    """Distance pales a whole ridge, and mist pools at its foot."""
    colour, opacity = _spread(flat)
    level = np.median(list(ridge.skyline.values()))
    depth = (air.Y - level) / (50 + 190 * ridge.size) + 0.16 * air.wisps(seed, 6, 16)
    pooled = np.clip(depth + 0.15, 0, 1) ** 1.3 * min(1, 0.4 + 1.6 * ridge.haze)
    return air.mix(colour, mist, ridge.haze + (1 - ridge.haze) * pooled), opacity


def _shine(picture: Floats, x: float, y: float, radius: float) -> Floats:
    return air.screen(picture, FLAME, 1.3 * air.halo(x, y, radius, radius))


def _shaded(picture: Floats, hour: Hour) -> Floats:
    """Darkens the left, where the game writes, and the bottom edge."""
    left = np.clip((1000 - air.X) / 720, 0, 1)
    bottom = np.clip((air.Y - 880) / 200, 0, 1)
    picture = air.mix(picture, NIGHT, 0.55 * bottom**2)
    return air.mix(picture, NIGHT, hour.shade * left**2 * (3 - 2 * left))
