"""Spiders, their queen and their eggs."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from tools.art.actors.baking import Body, Portrait
from tools.art.actors.gaits import SCUTTLE
from tools.art.actors.heads import horn
from tools.art.actors.posing import blend, limb, perform, place, sway, wind_up
from tools.art.materials import BONE, Material, glossy, glowing, matte, mottled
from tools.art.model import Model, Vector, group, rotation, translation
from tools.art.shapes import ball, curve, lathe, tube

BELLY_HEIGHT = 1.35
LEG_BEARINGS = (32, 70, 108, 146)  # Degrees from straight ahead.


@dataclass(frozen=True)
class Pose:
    shift: Vector = (0, 0, 0)
    rear: float = 0
    sting: float = 14  # Degrees that the abdomen is raised.
    threat: float = 0  # 1 holds the front legs high.
    frame: float = 0  # Of the walk.
    walking: bool = False
    curl: float = 0  # 1 is dead: on its back with its legs drawn in.


@dataclass(frozen=True)
class Spider:
    size: float
    head: Model
    abdomen: Model
    thigh: Model
    shin: Model


def _assemble(spider: Spider, pose: Pose) -> Model:
    trunk = translation(*pose.shift) @ translation(z=BELLY_HEIGHT) @ rotation(x=-pose.rear)
    model = (spider.head + spider.abdomen.turned(x=pose.sting).moved(y=0.5)).transformed(trunk)
    for pair, bearing in enumerate(LEG_BEARINGS):
        for side in (-1, 1):
            x, y = side * math.sin(math.radians(bearing)), -math.cos(math.radians(bearing))
            back, lift = SCUTTLE.footfall(int(pose.frame) + 3 * pair + 2 * side) if pose.walking else (0, 0)
            raised = pose.threat * (3.2, 0.9, 0, 0)[pair]
            reach = 3.2 - 2.2 * pose.curl - 0.2 * raised
            foot = np.array([x * reach, y * reach + back, lift + raised - 0.4 * pose.curl])
            root = place(trunk, (0.55 * x, 0.55 * y - 0.2, 0))
            model += limb(
                spider.thigh, spider.shin, root, foot, bone=2 - 0.6 * pose.curl, bend=(x / 2, y / 2, 1)
            )
    rolled = model.moved(z=-BELLY_HEIGHT).turned(y=180 * pose.curl).moved(z=BELLY_HEIGHT - 0.6 * pose.curl)
    return rolled.scaled(spider.size)


_REST = Pose()
_REARED = Pose(shift=(0, 0.5, 0.35), rear=30, sting=30, threat=1)
_BITING = Pose(shift=(0, -1.2, -0.25), rear=-12, threat=0.1)
_SPINNING = Pose(shift=(0, 0.2, 0.1), rear=-12, sting=62)
_HIT = Pose(shift=(0, 0.5, -0.3), rear=12, sting=26, threat=0.35)
_SPIT = wind_up(_REST, _SPINNING, replace(_SPINNING, shift=(0, -0.5, 0), sting=85, threat=0.3), frames=3)
_MOVES = {
    "idle": sway(_REST, Pose(shift=(0, 0, -0.14), sting=19, threat=0.08)),
    "walk": [Pose(frame=frame, walking=True) for frame in range(SCUTTLE.frames)],
    "attack": wind_up(_REST, _REARED, _BITING),
    "shoot": _SPIT,
    "cast": _SPIT,
    "flinch": [_HIT, blend(_HIT, _REST, 0.5)],
    "death": [_HIT, *(blend(_HIT, Pose(sting=-8, curl=1), share) for share in (0.3, 0.7, 1))],
}


def _plain_spider(size: float, shell: Material, marking: Material, eyes: Material) -> Spider:
    eye = group(
        ball(eyes, radius, sides=8).moved(x, y, z)
        for radius, x, y, z in ((0.17, 0.2, -1.48, 0.2), (0.11, 0.46, -1.3, 0.28), (0.09, 0.17, -1.3, 0.48))
    )
    fang = ball(marking, (0.2, 0.22, 0.26), sides=8).moved(0.25, -1.45, -0.2)
    fang += horn(BONE, 0.13, (0.27, -1.55, -0.3), (0.36, -1.85, -0.55), (0.1, -1.7, -0.95))
    chevron = tube(
        marking, curve((-0.75, 0, 0.86), (0, -0.35, 1.4), (0.75, 0, 0.86)), (0.03, 0.17, 0.03), sides=6
    )
    markings = group(chevron.turned(x=angle) for angle in (25, -5, -35, -65))
    return Spider(
        size=size,
        head=ball(shell, (0.8, 0.9, 0.58))
        + ball(shell, (0.6, 0.6, 0.52)).moved(0, -0.95, 0.05)
        + (eye + fang).paired(),
        abdomen=(ball(shell, 1.15, sides=16) + markings).stretched(y=1.25).moved(0, 1.3, 0.2),
        thigh=lathe(shell, [(0.17, -1), (0.21, -0.5), (0.16, 0)], sides=6),
        shin=lathe(shell, [(0.02, -1), (0.13, -0.55), (0.17, 0)], sides=6)
        + ball(marking, (0.23, 0.23, 0.15), sides=6),
    )


def _body(spider: Spider) -> Body:
    size = spider.size
    face = (0, -1.1 * size, (BELLY_HEIGHT + 0.3) * size)
    return Body(
        animations=perform(_MOVES, partial(_assemble, spider)),
        portrait=Portrait(_assemble(spider, _REST), face, span=3.0 * size),
        height=3.4 * size,
        stride=SCUTTLE.stride * size,
    )


def spider() -> Body:
    return _body(_plain_spider(0.85, Material("5a4434", roughness=0.55), matte("e8922c"), glowing("ff3020")))


def spiderling() -> Body:
    """Just hatched: pale, downy and mostly head."""
    down = matte("d8d4a0")
    young = _plain_spider(0.52, down, matte("7cb030"), glossy("301418"))
    bristle = horn(down, 0.13, (0, 0.9, 0.5), (0, 1.1, 1.35))
    abdomen = young.abdomen.scaled(0.62) + group(bristle.turned(y=tilt) for tilt in range(-75, 76, 30))
    return _body(replace(young, head=young.head.scaled(1.2), abdomen=abdomen))


def spider_queen() -> Body:
    queen = _plain_spider(1.9, glossy("44325c"), matte("e02c48"), glowing("a8ff40"))
    crown = group(
        horn(BONE, 0.12, (0, -0.8, 0.4), (0, -0.7, 1), (0, -0.9, 1.35)).turned(y=tilt)
        for tilt in range(-50, 51, 25)
    )
    spines = group(
        horn(BONE, 0.16, (0.85, y, 0.75), (1.35, y + 0.1, 1.1), (1.45, y + 0.4, 1.7)) for y in (0.7, 1.3, 1.9)
    )
    return _body(
        replace(queen, head=queen.head + crown, abdomen=(queen.abdomen + spines.paired()).scaled(1.15))
    )


def _egg_sac(pose: tuple[float, float]) -> Model:
    """The pose is how swollen the sac is and how far it has burst."""
    swell, burst = pose
    silk, yolk = mottled("e0dcc4", 0.15), glowing("b4e04a", 0.7 + 3 * max(swell, 0))
    profile = [(0.7, 0), (1.2, 0.6), (1.3, 1.3), (1.05, 2.1), (0.6, 2.7), (0.1, 2.95)]
    strand = tube(
        silk, [(1.9, -0.5, 0), *((radius + 0.03, 0.1 * z, z) for radius, z in profile[1:])], (0.07, 0.2, 0.1)
    )
    sac = lathe(yolk, profile) + group(strand.turned(z=angle) for angle in range(0, 360, 40))
    sac = sac.stretched(1 + swell + 0.2 * burst, 1 + swell + 0.2 * burst, 1 + swell / 2 - 0.87 * burst)
    clutch = group(
        ball(silk, 0.45, sides=8).moved(1.35, 0, 0.3).turned(z=angle) for angle in (20, 65, 170, 280)
    )
    if not burst:
        return sac + clutch
    drop = ball(yolk, (0.3, 0.3, 0.35 - 0.27 * burst), sides=6).moved(
        1.2 + 1.2 * burst, 0, 3.6 * (1 - burst**2)
    )
    return sac + clutch + group(drop.turned(z=angle) for angle in range(10, 360, 55))


def egg() -> Body:
    pulse = [(swell, 0.0) for swell in (0, 0.03, 0.08, 0.11, 0.08, 0.03)]
    moves = {
        "idle": pulse,
        "walk": pulse,
        "attack": pulse,
        "flinch": [(-0.12, 0.0), (0.08, 0.0)],
        "death": [(0.2, 0.0), (0.1, 0.35), (0.0, 0.7), (0.0, 1.0)],
    }
    animations = perform(moves, _egg_sac)
    return Body(animations, Portrait(animations["idle"][2], (0, 0, 1.5), span=3.8), height=3.2, stride=5.0)


BODIES = [spider, spiderling, spider_queen, egg]
