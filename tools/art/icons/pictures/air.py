"""Sky, mist and glare, painted as arrays of sRGB values around the rendered land."""

import numpy as np
from PIL import Image, ImageFilter

from tools.art.icons.canvas import rgb
from tools.art.icons.pictures.hours import Hour
from tools.art.icons.pictures.land import HEIGHT, WIDTH
from tools.art.model import Floats

GLOW = (1030, 360)
X = np.arange(WIDTH, dtype=float)[None, :]
Y = np.arange(HEIGHT, dtype=float)[:, None]


def colour(digits: str) -> Floats:
    return rgb(f"#{digits}")


def mix(under: Floats, over: Floats, amount: Floats) -> Floats:
    return under + (over - under) * np.clip(amount, 0, 1)[..., None]


def screen(under: Floats, light: Floats, amount: Floats) -> Floats:
    """Adds light without ever passing white."""
    return 1 - (1 - under) * (1 - light * np.clip(amount, 0, 1)[..., None])


def halo(x: float, y: float, width: float, height: float) -> Floats:
    return np.asarray(np.exp(-np.hypot((X - x) / width, (Y - y) / height)))


def wisps(seed: int, across: int, down: int) -> Floats:
    """Fractal noise about zero, whose largest blotches fit the picture `across` by `down` times."""
    chance = np.random.default_rng(seed)
    total = np.zeros((HEIGHT, WIDTH))
    for octave in range(6):
        cells = Image.fromarray(chance.normal(size=(down << octave, across << octave)).astype(np.float32))
        total += np.asarray(cells.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)) * 0.5**octave
    return total


def sky(hour: Hour) -> Floats:
    picture = mix(colour(hour.zenith), colour(hour.horizon), (Y / 540) ** 1.6 + 0 * X)
    if not hour.bells_rung:
        stars = np.random.default_rng(2).random((HEIGHT, WIDTH)) ** 5000
        picture = screen(picture, colour("d0dcff"), stars * (1 - Y / 420))
    picture = mix(picture, colour(hour.glow), 1.5 * halo(*GLOW, 330, 170))
    picture = screen(picture, colour(hour.glow_heart), 1.5 * halo(*GLOW, 130, 85))

    density = wisps(5, 4, 12)[:, ::-1] + 0.25 - 2 * halo(*GLOW, 200, 90) - np.clip(1 - X / 1000, 0, 1)
    # Where a cloud thins toward the horizon, its underside catches the glow.
    underside = np.clip(0.3 + 0.9 * (density - np.roll(density, -14, axis=0)), 0, 1)
    clouds = mix(colour(hour.cloud), colour(hour.glow), 2.6 * underside * halo(*GLOW, 520, 330))
    clouds = screen(clouds, colour(hour.glow_heart), 1.6 * underside * halo(*GLOW, 240, 170))
    return mix(picture, clouds, 0.85 * np.clip(1.2 * density, 0, 1))


def mist(hour: Hour) -> Floats:
    """The colour of the air in front of each pixel."""
    air = mix(colour(hour.mist), colour(hour.glow), 1.3 * halo(*GLOW, 380, 260))
    return screen(air, colour(hour.glow_heart), 0.7 * halo(*GLOW, 200, 170)) * (1.25 - Y / 1700)[..., None]


def sunbeams() -> Floats:
    angle = np.arctan2(Y - GLOW[1], X - GLOW[0])
    return np.asarray((1 + np.sin(9 * angle) * np.sin(14 * angle + 1)) * halo(*GLOW, 420, 420))


def bloom(picture: Floats) -> Floats:
    bright = to_image((picture - 0.6) / 0.4).filter(ImageFilter.GaussianBlur(16))
    return screen(picture, np.asarray(bright) / 255, np.array(0.45))


def to_image(picture: Floats) -> Image.Image:
    # A little grain keeps the dark gradients from banding.
    grain = np.random.default_rng(0).uniform(0, 1.6, (HEIGHT, WIDTH, 1))
    return Image.fromarray(np.clip(picture * 255 + grain, 0, 255).astype(np.uint8))
