"""The white dragon of the frozen peak."""

from tools.art.actors.baking import Body
from tools.art.actors.clothes import segment
from tools.art.actors.gaits import MARCH
from tools.art.actors.heads import horn
from tools.art.actors.quadruped import BREATHER, Beast, quadruped
from tools.art.actors.wings import wing
from tools.art.actors.wolves import glare, lower_jaw, teeth
from tools.art.materials import SOOT, glossy, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, tube

SCALES = mottled("c8dcec", 0.12)
BELLY = matte("7aa4cc")
SPINE = glossy("2c5c9c")


def _skull() -> Model:
    horns = horn(SPINE, 0.2, (0.28, 0.1, 0.3), (0.6, 0.7, 0.55), (0.5, 1.4, 1.15))
    frill = group(
        horn(BELLY, 0.16, (0.4, 0.1, z), (0.8, 0.4, 1.3 * z), (1.0, 0.85, 2 * z)) for z in (-0.2, 0.08)
    )
    nostril = ball(SOOT, 0.05, sides=6).moved(0.13, -1.42, 0.12)
    snout = tube(
        SCALES, [(0, -0.3, 0.04), (0, -0.9, 0), (0, -1.35, 0), (0, -1.55, -0.06)], (0.4, 0.27, 0.24, 0.1)
    )
    return (
        ball(SCALES, (0.56, 0.64, 0.47))
        + snout
        + horn(SPINE, 0.11, (0, -1.2, 0.15), (0, -1.25, 0.4), (0, -1.05, 0.6))
        + (horns + frill + nostril).paired()
        + glare(glowing("40e8ff", 2), SPINE)
        + teeth(1.5, -0.2)
    )


def _frost() -> Model:
    """Only the mouthful: the game draws the cone."""
    shard = horn(glowing("a8ecff"), 0.13, (0.16, -1.1, 0), (0.5, -2.3, 0))
    core = ball(glowing("e8fcff"), (0.26, 0.8, 0.26)).moved(y=-1.2)
    return (core + group(shard.turned(y=angle) for angle in range(0, 360, 60))).moved(z=-0.25)


def dragon() -> Body:
    spike = horn(SPINE, 0.2, (0, 0, 0.3), (0, 0.05, 0.75), (0, 0.35, 1.05)).stretched(x=0.6)
    scute = ball(BELLY, (0.6, 0.25, 0.14), sides=8)
    trunk = (
        ball(SCALES, (0.98, 1.3, 0.95), sides=16).moved(y=-0.6)
        + ball(SCALES, (0.82, 1.3, 0.75), sides=16).moved(y=0.6)
        + group(scute.moved(z=-1).turned(x=-angle).moved(y=-0.85) for angle in range(0, 91, 18))
        + group(spike.moved(0, 0.45 * step - 0.9, 0.5 - 0.08 * step) for step in range(5))
    )
    talons = group(
        horn(SPINE, 0.1, (x, -0.35, 0), (1.3 * x, -0.65, 0.05), (1.4 * x, -0.8, -0.2)) for x in (-0.2, 0, 0.2)
    )
    beast = Beast(
        size=2.7,
        hide=SCALES,
        trunk=trunk,
        skull=_skull(),
        jaw=lower_jaw(BELLY, 1.45),
        head_at=(0, -2.5, 2.1),
        tail=(0, 5.2, -1.2),
        tail_radii=(0.62, 0.42, 0.24, 0.04),
        upper_leg=segment(SCALES, 0.55, 0.5, 0.3),
        lower_leg=segment(SCALES, 0.32, 0.3, 0.23),
        paw=ball(SCALES, (0.36, 0.42, 0.23), sides=8).moved(y=-0.1) + talons,
        stance=0.95,
        crest=spike,
        wing=wing(SCALES, matte("4c88c8"), SPINE).scaled(0.92),
        breath=_frost(),
    )
    return quadruped(beast, BREATHER, MARCH)


BODIES = [dragon]
