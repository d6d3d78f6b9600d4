"""The great ruined belfry, and the small ones on the far hills."""

import math
from random import Random

from tools.art.materials import IRON, Material, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, box, curve, lathe, rock, tube

STONES = [mottled(colour, 0.4, 0.9) for colour in ("8c8580", "7a7674", "999088", "6e6c6c")]
SLATES = [mottled(colour) for colour in ("3e5664", "34485a", "4a6470")]
IVY = [matte(colour) for colour in ("35582c", "4a7034", "28462a")]
TIMBER = mottled("5c3e28")
BELL_BRONZE = Material("d0903c", roughness=0.34, metallic=0.8, mottle=0.25, grain=(0.9, 0.9, 0.25))
BELL_TRIM = metal("f0c060")

COURSE = 1.5
HALF_WIDTH, HALF_DEPTH, WALL = 11.0, 5.0, 2.4
ARCH_RADIUS, ARCH_SPRING, EAVES = 7.4, 15.0, 25.5
LAMP_HEIGHT = 5.4  # Of a small belfry's light.


def great_belfry(swing: float) -> Model:
    """Its floor is at the origin and its great arch faces -Y. The bell is `swing` degrees from rest."""
    chance = Random(4)
    walls = group(_arched_wall(chance).moved(y=side * HALF_DEPTH) for side in (-1, 1))
    lintels = group(
        _course(chance, -HALF_DEPTH + 1.2, HALF_DEPTH - 1.2, level * COURSE).turned(z=90).moved(x=x)
        for x in (-9.8, 9.8)
        for level in (0, 1, 2, 10, 11, 12, 13)
    )
    steps = group(
        _course(chance, -12 - step, 12 + step, -COURSE - 0.7 * step).moved(y=y - 1.2 * step)
        for step in range(4)
        for y in (-5.6, -3.2, -0.8, 1.6, 4)
    )
    beam = box(TIMBER, (21, 1.7, 1.7), bevel=0.15).moved(z=20.4)
    clapper_x = -12.9 * math.sin(math.radians(swing))
    slack = curve((clapper_x, 0, 7), (clapper_x, 0, 3), (0, -2, -1), (-3, -4, 0.3), steps=14)
    rope = tube(matte("c8a870"), slack, 0.16)
    bell = _bell().moved(z=-12).turned(y=swing).moved(z=19.6)
    return walls + lintels + steps + beam + rope + bell + _roof(chance) + _ivy(chance) + _banner()


def small_belfry(lit: bool) -> Model:
    stone = STONES[3]
    posts = group(box(stone, (0.55, 0.55, 2.6)).moved(1.05, y, 5.3) for y in (-1.05, 1.05)).paired()
    tower = lathe(stone, [(2.3, -2), (1.8, 3.6), (2.2, 3.7), (2.2, 4.1)], sides=4, smooth=False)
    spire = lathe(SLATES[0], [(2.5, 6.5), (1.2, 7.7), (0.02, 10.4)], sides=4, smooth=False)
    bell = _bell_body(glowing("ffc040", 3) if lit else BELL_BRONZE).scaled(0.17).moved(z=4.6)
    return ((tower + spire).turned(z=45) + posts + bell).turned(z=14)


def _bell_body(bronze: Material) -> Model:
    waist = [(x, z) for x, _, z in curve((5.2, 0, 0.5), (3.2, 0, 2.2), (3.0, 0, 7.4))]
    shoulder = [(x, z) for x, _, z in curve((2.97, 0, 7.7), (2.8, 0, 10), (0.3, 0, 10.1))]
    return lathe(bronze, [(4.9, -0.1), (5.25, 0.1), *waist, *shoulder], sides=48)


def _bell() -> Model:
    bands = group(
        lathe(BELL_TRIM, [(radius, z - 0.18), (radius + 0.2, z), (radius - 0.15, z + 0.18)], sides=48)
        for radius, z in ((5.2, 0.3), (4.3, 1.5), (3.15, 6.0), (3.0, 7.5))
    )
    boss = ball(BELL_TRIM, (0.3, 0.2, 0.42)).moved(y=-3.08, z=6.75)
    bosses = group(boss.turned(z=turn) for turn in range(0, 360, 20))
    crown = tube(BELL_BRONZE, curve((1.3, 0, 9.7), (2, 0, 11.4), (0, 0, 11.6)), 0.45).paired()
    straps = box(IRON, (0.5, 2, 3)).moved(0.9, 0, 12.3).paired()
    clapper = ball(IRON, 0.95).moved(z=-0.9)
    return _bell_body(BELL_BRONZE) + bands + bosses + crown + straps + clapper


def _block(chance: Random, length: float, depth: float = WALL, height: float = COURSE) -> Model:
    size = (length - 0.06, depth + chance.uniform(-0.15, 0.25), height - 0.05)
    return box(chance.choice(STONES), size, bevel=0.16).turned(*(chance.uniform(-1.5, 1.5) for _ in "xyz"))


def _course(chance: Random, start: float, end: float, base: float) -> Model:
    """One row of uneven blocks along X."""
    shares = [chance.uniform(1, 2) for _ in range(max(1, round((end - start) / 2.2)))]
    blocks, left = [], start
    for share in shares:
        length = (end - start) * share / sum(shares)
        blocks.append(_block(chance, length).moved(left + length / 2, 0, base + COURSE / 2))
        left += length
    return group(blocks)


def _arched_wall(chance: Random) -> Model:
    parts = []
    for level in range(round(EAVES / COURSE)):
        base = level * COURSE
        rise = max(0, base + COURSE / 2 - ARCH_SPRING)
        opening = math.sqrt(max(0, (ARCH_RADIUS + (1 if rise else 0)) ** 2 - rise**2))
        buttress = max(0, 2.1 - 0.7 * (level // 2)) + (0.4 if level in (9, 16) else 0)
        fallen = max(0, level - 12) * chance.uniform(0.9, 1.4)  # The top left corner is gone.
        left, right = -HALF_WIDTH - buttress + fallen, HALF_WIDTH + buttress
        spans = ((left, -opening), (opening, right)) if opening else ((left, right),)
        parts += [_course(chance, start, end, base) for start, end in spans if end - start > 0.7]
    for turn in range(-84, 85, 12):
        voussoir = _block(chance, 1.75, WALL + 0.6, 2.9 if turn == 0 else 2.0)
        parts.append(voussoir.moved(z=ARCH_RADIUS + 0.8).turned(y=turn).moved(z=ARCH_SPRING))
    return group(parts)


def _roof(chance: Random) -> Model:
    """A steep roof whose slates have slid off the ruined end and bared the rafters."""
    reach, rise = HALF_DEPTH + 2.2, 8.0
    pitch = math.degrees(math.atan2(rise, reach))
    slope = [tube(TIMBER, [(x, -reach, 0), (x, 0.6, rise + 0.6)], 0.32, sides=4) for x in range(-4, 12, 3)]
    for row in range(8):
        up = (row + 0.3) / 8
        for column in range(chance.randint(0, 2) + row // 2, 10):
            slate = box(chance.choice(SLATES), (1.36, 1.9, 0.2), bevel=0.08)
            slate = slate.turned(x=pitch - 9, z=chance.uniform(-4, 4))
            slope.append(slate.moved(-1 + 1.4 * column + 0.5 * (row % 2), -reach * (1 - up), rise * up + 0.6))
    slope.append(tube(TIMBER, [(-6, 1.2 - reach, 0.5), (12, 1.2 - reach, 0.5)], 0.6, sides=4))
    ridge = tube(TIMBER, [(-5.6, 0, rise), (12.6, 0, rise + 0.3)], 0.45, sides=5)
    finial = lathe(BELL_TRIM, [(0.5, 0), (0.2, 1), (0.55, 1.5), (0.15, 2), (0.02, 3.6)]).moved(11.5, 0, rise)
    return (group(slope) + group(slope).stretched(y=-1) + ridge + finial).moved(z=EAVES - 0.3)


def _ivy(chance: Random) -> Model:
    leaves = []
    for x, bottom, top in (
        (-10.6, 0, 9),
        (-12, 0, 5),
        (10.6, 0, 7),
        (8.4, 20, 25),
        (10.4, 15, 25),
        (-8, 19, 21),
    ):
        for _ in range(round(11 * (top - bottom))):
            z = chance.uniform(bottom, top)
            leaf = rock(chance.choice(IVY), (0.4, 0.16, 0.34), chance.randrange(99))
            leaves.append(leaf.moved(x + 0.5 * math.sin(z) + chance.gauss(0, 0.45), -6.45, z))
    return group(leaves)


def _banner() -> Model:
    """A long pennant blowing from the finial."""
    path = curve((0, 0, 0), (2, -1, 1.6), (2.6, 1, -2), (5, 0, -0.2), steps=14)
    return tube(matte("b8302a"), path, (0.6, 0.5, 0.05)).stretched(y=0.3).moved(11.7, 0, EAVES + 10)
