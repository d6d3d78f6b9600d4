"""The crag and the ridges beyond it.

The camera has no perspective, so the land is built like a stage set: flats that shrink toward the back.
"""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from tools.art.camera import Camera
from tools.art.icons.pictures import heroes
from tools.art.icons.pictures.belfries import IVY, STONES, great_belfry, small_belfry
from tools.art.icons.pictures.hours import Hour
from tools.art.materials import matte, mottled
from tools.art.model import Model, Vector, group
from tools.art.shapes import box, curve, lathe, loft, rock, tube
from tools.art.stage import Lamp, Shot

WIDTH, HEIGHT = 1920, 1080
SCALE = 20  # Pixels to a foot.
CAMERA = Camera(SCALE, tilt=83, turn=0)

CRAG_ROCK = mottled("5c5a62", 0.5, 0.5)
TURF = mottled("46602e", 0.5, 0.5)
HILLSIDE = mottled("3c5438", 0.4, 0.3)
NEEDLES = matte("24422e")


@dataclass(frozen=True)
class Ridge:
    """Positions are pixels of the finished picture."""

    skyline: dict[int, int]  # The crest's y at each x.
    size: float  # Of its trees, rocks and belfries.
    haze: float
    belfries: tuple[int, ...] = ()

    def crest(self, x: float) -> float:
        return float(np.interp(x, list(self.skyline), list(self.skyline.values())))


_PEAK = {
    820: 515,
    890: 478,
    915: 474,
    965: 420,
    992: 402,
    1030: 378,
    1066: 400,
    1100: 424,
    1150: 470,
    1260: 515,
}
_MOUNTAINS = Ridge({0: 470, 200: 440, 420: 500, 600: 480} | _PEAK | {1480: 490, 1920: 500}, 0.3, 0.42)

RIDGES = (
    _MOUNTAINS,
    Ridge({0: 530, 350: 505, 800: 550, 1040: 508, 1110: 518, 1350: 560, 1920: 520}, 0.17, 0.34, (1040, 1105)),
    Ridge({0: 560, 500: 590, 800: 566, 1030: 590, 1175: 552, 1260: 570, 1920: 590}, 0.25, 0.3, (1175, 1255)),
    Ridge({0: 640, 300: 600, 760: 650, 1090: 640, 1185: 630, 1400: 670, 1920: 650}, 0.34, 0.26, (1090, 1185)),
    Ridge({0: 670, 480: 730, 900: 704, 995: 680, 1130: 730, 1400: 750, 1920: 700}, 0.46, 0.2, (900, 995)),
    Ridge({0: 800, 260: 760, 600: 860, 825: 828, 1100: 900, 1920: 820}, 0.72, 0.13, (825,)),
    Ridge({0: 900, 300: 960, 700: 1040, 1100: 1030, 1920: 980}, 1.25, 0.06),
)

BELFRY_FLOOR = (1575, 800)
_APPRENTICE: Vector = (-27, -4, -3.5)
_HERO_SIZE = 1.15


def place(x: float, y: float) -> Vector:
    """The point on the set's centre plane that is seen at a pixel."""
    return (x - WIDTH / 2) / SCALE, 0, (HEIGHT / 2 - y) / SCALE / -float(CAMERA.axes[1, 2])


def lantern() -> Vector:
    x, y, z = np.add(place(*BELFRY_FLOOR), _APPRENTICE) + np.multiply(heroes.LANTERN, _HERO_SIZE)
    return x, y, z


def ridge_shot(ridge: Ridge, hour: Hour) -> Shot:
    chance = Random(round(100 * ridge.size))
    crest = np.array([place(x, ridge.crest(x)) for x in np.arange(-40, WIDTH + 60, 26 * ridge.size)])
    down = np.linspace(0, 1, 9)[:, None, None]
    lumps = np.random.default_rng(1).normal(0, 0.28 * ridge.size, (len(down), *crest.shape))
    ground = crest + down * (5 + 9 * ridge.size) * np.array([0, -1.6, -1]) + lumps * (0.5 + 2 * down)
    parts = [loft(HILLSIDE, ground, smooth=False, closed=False)]
    towers = [place(x, ridge.crest(x)) for x in ridge.belfries]
    parts += [small_belfry(hour.bells_rung).scaled(ridge.size).moved(*tower) for tower in towers]
    if ridge is _MOUNTAINS:
        parts.append(_horns(broken=hour.bells_rung).moved(*place(1030, ridge.crest(1030))))
    else:
        for x, y, z in ground[:6].reshape(-1, 3):
            in_grove = np.sin(x / ridge.size / 5 + y) + chance.uniform(-1.6, 0.6) > 0
            if in_grove and all(abs(x - tower[0]) > 4.5 * ridge.size for tower in towers):
                parts.append(_PINE.scaled(ridge.size * chance.uniform(0.5, 1)).moved(x, y, z - 0.2))
    return Shot(group(parts), CAMERA, hour.lighting, samples=8)


def crag_shot(hour: Hour) -> Shot:
    party = group(
        hero.scaled(_HERO_SIZE).turned(z=turn).moved(*spot)
        for hero, turn, spot in (
            (heroes.apprentice(), 15, _APPRENTICE),
            (heroes.fighter(), 25, (-22.2, -8, -3.5)),
            (heroes.mage(), 20, (-17.4, -11, -3.5)),
            (heroes.rogue(), 30, (-12.6, -14, -3.5)),
        )
    )
    belfry = great_belfry(swing=10 if hour.bells_rung else 0).turned(z=14)
    floor = np.array(place(*BELFRY_FLOOR))
    x, y, z = lantern()
    # The second lamp is a cheat that lets the lantern light the party's backs.
    lamps = [Lamp("ffb050", 900, (x - 0.3, y - 1.4, z)), Lamp("ffc888", 1900, (x + 4, y - 16, z + 2), 1.5)]
    for colour, watts, offset in (("ffa848", 2600, (-3, -3, 2)), ("ffc070", 3600, (-3, -13, 13))):
        x, y, z = floor + offset
        lamps.append(Lamp(colour, watts * (1.6 if hour.bells_rung else 1), (x, y, z), radius=1.2))
    lighting = replace(hour.lighting, lamps=tuple(lamps))
    return Shot((_crag() + belfry + party).moved(*floor), CAMERA, lighting, (WIDTH, HEIGHT), samples=48)


_PINE = group(
    lathe(NEEDLES, [(radius, base), (0.02, base + 2.2)], sides=10, pleat=0.25, smooth=False)
    for radius, base in ((1.1, 0.2), (0.85, 1.3), (0.55, 2.3))
)


def _horns(broken: bool) -> Model:
    path = curve((1.4, 0, -3.4), (6.2, 0, -0.4), (3.1, 0, 4.4), steps=10)
    horn = tube(CRAG_ROCK, path, (1.6, 0.85, 0.02))
    stump = tube(CRAG_ROCK, path[:5], (1.6, 0.95))
    return (horn.stretched(x=-1) + (stump if broken else horn)).faceted().moved(y=3)


def _crag() -> Model:
    """A turfed shelf that juts to the left, on a heap of boulders."""
    chance = Random(8)
    brink = (-31, -27, -20, -8, 6, 24), (-3, -9, -14, -19, -19, -16)
    parts = [box(TURF, (40, 20, 1)).moved(4, -4, -4.1)]
    for x in np.arange(-28.5, 24, 1.7):
        mound = rock(TURF, (2.8, 5, chance.uniform(0.8, 1.2)), chance.randrange(999), rough=0.12)
        parts.append(mound.moved(x, np.interp(x, *brink) + chance.uniform(1.5, 5), -4.4))
    for level, start in enumerate((-27, -23.5, -23, -25)):
        for x in np.arange(start, 24, 3.8):
            radii = (chance.uniform(2.4, 4.6), chance.uniform(3, 5), chance.uniform(2.4, 3.6))
            boulder = rock(CRAG_ROCK, radii, chance.randrange(999), rough=0.22).turned(
                y=chance.uniform(-40, 0)
            )
            parts.append(boulder.moved(x, np.interp(x, *brink) + 3 - 0.7 * level, -7.2 - 2.7 * level))
    for _ in range(520):
        x = chance.uniform(-30, 21)
        y = np.interp(x, *brink) + chance.uniform(0, 8)
        tip = (x + chance.uniform(-0.1, 0.5), y, chance.uniform(-3.2, -2.6))
        parts.append(tube(chance.choice(IVY), [(x, y, -3.7), tip], (0.11, 0.01), sides=3))
    for across, back in ((-2, -15), (7, -14), (9.5, -15), (8.4, -12), (14, -12)):
        fallen = box(chance.choice(STONES), (2.2, 1.6, 1.4), bevel=0.18)
        parts.append(fallen.turned(*(chance.uniform(-25, 25) for _ in "xyz")).moved(across, back, -3.1))
    return group(parts) + _PINE.scaled(3.4).moved(17.5, 5, -4) + _PINE.scaled(2).moved(17, -10, -4)
