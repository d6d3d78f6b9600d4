"""The frost dragon of the frozen peak: midnight blue, so that she stands out from her snow."""

from dataclasses import replace
from itertools import product

from tools.art.actors.baking import Body
from tools.art.actors.clothes import segment
from tools.art.actors.gaits import MARCH
from tools.art.actors.heads import horn
from tools.art.actors.posing import giant_moves
from tools.art.actors.quadruped import Beast, Pose, quadruped, striding
from tools.art.actors.wings import wing
from tools.art.actors.wolves import glare, lower_jaw, teeth
from tools.art.materials import SOOT, Material, glossy, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, plate, tube

HIDE = mottled("2c4688", 0.14)
SCALE = Material("4068b4", roughness=0.45)
BELLY = matte("c4d8e8")
ICE = glossy("c8f0ff")
RIME = glowing("50e0ff", 1.3)

_REST = Pose(shift=(0, 0.15, 0.1), rear=14, nod=10, gape=16, flap=0.35)
_INHALED = replace(_REST, shift=(0, 0.15, 0.14), head=(0, 0.04, 0.06), gape=24, wag=-0.3, flap=0.5)
_REARED = Pose(
    shift=(0, 0.4, 0.45),
    rear=34,
    head=(0, -0.3, -0.2),
    nod=-26,
    gape=46,
    paws=(-0.5, 1.5, -0.3, 1.2, 0, 0, 0, 0),
    flap=0.9,
)
# She strikes at what stands by her forefeet, and so draws back as her head comes down.
_BITING = Pose(
    shift=(0, 0.5, -0.25),
    rear=-6,
    head=(0, -0.2, -2.3),
    nod=48,
    gape=58,
    wag=0.5,
    paws=(-0.8, 0, -0.6, 0, 0, 0, 0, 0),
    flap=-0.1,
)
_EXHALING = Pose(shift=(0, 0.4, -0.2), head=(0, -0.6, -1.8), nod=22, gape=60, wag=0.6, flap=0.1, breath=1)
_CORPSE = Pose(
    shift=(0, 0, -1.35),
    head=(0.9, -0.9, -3.2),
    gape=14,
    wag=0.8,
    paws=(-1.2, 0, -0.9, 0, 0.9, 0, 1.1, 0),
    flap=-1.3,
    droop=1,
)
_SOARING = Pose(rear=10, head=(0, -0.7, -1.1), nod=16, gape=26, paws=(0.7, 1.1, 0.6, 1, 1.2, 0.9, 1.1, 0.8))
_BEAT = [replace(_SOARING, shift=(0, 0, -0.12 * flap), flap=flap, droop=0.5) for flap in (1.1, 0.1, -0.9)]
MOVES = {
    "fly": [*_BEAT, _BEAT[1]],
    "walk": [
        replace(striding(MARCH, (0, 3, 3, 0), 0.3, frame), nod=10, flap=0.3 + 0.1 * abs(frame - 3))
        for frame in range(MARCH.frames)
    ],
    **giant_moves(idle=(_REST, _INHALED), drawn=_REARED, blow=_BITING, spell=_EXHALING, corpse=_CORPSE),
}


def _scale(size: float) -> Model:
    """Lies on top of something, pointing to the tail."""
    outline = [(-0.5, -0.4), (0.5, -0.4), (0.45, 0.25), (0, 0.8), (-0.45, 0.25)]
    return plate(SCALE, outline, 0.3, face=0.1).turned(x=-78).scaled(size)


def _skull() -> Model:
    horns = horn(ICE, 0.2, (0.28, 0.1, 0.3), (0.75, 0.7, 0.4), (0.85, 1.2, 0.9), (0.55, 1.6, 1.5))
    horns += horn(ICE, 0.11, (0.15, -0.1, 0.4), (0.22, 0.2, 0.75), (0.2, 0.6, 1))
    frill = group(
        horn(ICE, 0.13, (0.4, 0, z), (0.8, 0.3, 1.3 * z), (1.1, 0.8, 2 * z)) for z in (-0.3, -0.08, 0.14)
    )
    nostril = ball(SOOT, 0.05, sides=6).moved(0.13, -1.42, 0.12)
    snout = tube(
        HIDE, [(0, -0.3, 0.04), (0, -0.9, 0), (0, -1.35, 0), (0, -1.6, -0.08)], (0.42, 0.28, 0.25, 0.08)
    )
    return (
        ball(HIDE, (0.54, 0.64, 0.45))
        + snout
        + group(_scale(0.3 + 0.05 * n).moved(0, 0.27 * n - 1.05, 0.25 + 0.06 * n) for n in range(4))
        + horn(ICE, 0.1, (0, -1.25, 0.15), (0, -1.35, 0.4), (0, -1.15, 0.62))
        + (horns + frill + nostril).paired()
        + glare(glowing("ffe060", 2), ICE)
        + teeth(1.5, -0.22)
        + ball(RIME, (0.2, 0.5, 0.12)).moved(0, -0.5, -0.24)
    )


def _frost() -> Model:
    """Only the mouthful: the game draws the cone."""
    shard = horn(RIME, 0.13, (0.16, -1.1, 0), (0.5, -2.3, 0))
    core = ball(glowing("e8fcff"), (0.26, 0.8, 0.26)).moved(y=-1.2)
    return (core + group(shard.turned(y=angle) for angle in range(0, 360, 60))).moved(z=-0.25)


def _trunk(spike: Model) -> Model:
    girths = (0.72, 0.88, 0.95, 0.95, 0.88, 0.8, 0.79, 0.76, 0.66)
    scales = group(
        _scale(0.36).moved(0, 0.33 * row - 1.45, girths[row]).turned(y=22 * (column + row % 2 / 2))
        for row, column in product(range(len(girths)), range(-5, 5))
    )
    scute = ball(BELLY, (0.62, 0.24, 0.14), sides=8)
    return (
        ball(HIDE, (0.96, 1.3, 0.95), sides=20).moved(y=-0.6)
        + ball(HIDE, (0.8, 1.3, 0.76), sides=20).moved(y=0.6)
        + scales
        + group(scute.moved(z=-1).turned(x=-angle).moved(y=-0.9) for angle in range(0, 91, 15))
        + group(spike.moved(0, 0.45 * step - 0.9, 0.55 - 0.07 * step) for step in range(5))
    )


def _leg(top: float, middle: float, bottom: float) -> Model:
    scales = group(
        _scale(0.3).turned(x=-90).moved(0, radius, -drop).turned(z=45 * column + 100 * drop)
        for drop, radius in ((0.05, top), (0.28, middle), (0.5, 0.92 * middle))
        for column in range(8)
    )
    spur = horn(ICE, 0.12, (0, 0.2, -0.9), (0, 0.5, -0.85), (0, 0.7, -0.5))
    return segment(HIDE, top, middle, bottom) + scales + spur


def dragon() -> Body:
    spike = horn(ICE, 0.18, (0, 0, 0.2), (0, 0.05, 0.75), (0, 0.35, 1.1)).stretched(x=0.6)
    talons = group(
        horn(ICE, 0.1, (x, -0.3, 0), (1.3 * x, -0.65, 0.1), (1.4 * x, -0.8, -0.2)) for x in (-0.2, 0, 0.2)
    )
    beast = Beast(
        size=4.7,
        hide=HIDE,
        trunk=_trunk(spike),
        skull=_skull(),
        jaw=lower_jaw(BELLY, 1.45),
        head_at=(0, -2.8, 2.5),
        tail=(0, 5.6, -0.3),
        tail_radii=(0.62, 0.4, 0.22, 0.04),
        upper_leg=_leg(0.5, 0.45, 0.27),
        lower_leg=_leg(0.28, 0.26, 0.2),
        paw=ball(HIDE, (0.34, 0.4, 0.23), sides=8).moved(y=-0.1) + talons,
        stance=0.95,
        crest=spike + group(_scale(0.42).moved(z=0.46).turned(y=angle) for angle in (-80, -40, 40, 80)),
        throat=ball(BELLY, (0.4, 0.26, 0.22), sides=8).moved(z=-0.46),
        wing=wing(HIDE, mottled("6a54b4", 0.08), ICE, vein=RIME).scaled(1.25),
        breath=_frost(),
    )
    return quadruped(beast, MOVES, MARCH)


BODIES = [dragon]
