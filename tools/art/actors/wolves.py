"""The wolf."""

from tools.art.actors.baking import Body
from tools.art.actors.clothes import segment
from tools.art.actors.heads import horn
from tools.art.actors.quadruped import Beast, quadruped
from tools.art.materials import BONE, SOOT, Material, glossy, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, lathe, tube


def teeth(length: float, rise: float) -> Model:
    """Two rows along a muzzle `length` long; they point up if `rise` is positive."""
    places = [
        (0.24 - 0.03 * step, -length * (0.52 + 0.14 * step), 1 + 0.6 * (step == 2)) for step in range(4)
    ]
    return group(
        horn(BONE, 0.06, (x, y, -0.17), (x, y, rise * size - 0.17)) for x, y, size in places
    ).paired()


def lower_jaw(hide: Material, length: float) -> Model:
    bone = tube(hide, [(0, 0, -0.32), (0, -0.6 * length, -0.33), (0, -length, -0.3)], (0.3, 0.2, 0.14))
    tongue = ball(matte("b03a44"), (0.16, 0.4 * length, 0.07), sides=8).moved(0, -0.5 * length, -0.15)
    return bone + tongue + teeth(length, 0.13).stretched(x=0.75)


def glare(light: Material, brow: Material) -> Model:
    eye = ball(SOOT, (0.17, 0.1, 0.12), sides=8) + ball(light, (0.12, 0.12, 0.07), sides=8).moved(y=-0.02)
    ridge = horn(brow, 0.11, (-0.16, -0.04, 0.08), (0.1, -0.04, 0.16), (0.34, 0.2, 0.2))
    return (eye + ridge).turned(0, -20, 40).moved(0.33, -0.46, 0.17).paired()


def canine(fur: Material, saddle: Material, cream: Material, eyes: Material) -> Beast:
    ear = lathe(saddle, [(0.24, 0), (0.2, 0.3), (0.01, 0.7)], sides=6).stretched(y=0.6).turned(y=16)
    whisker = horn(cream, 0.28, (0.3, -0.15, -0.15), (0.7, 0.05, -0.2), (0.9, 0.45, -0.3))
    skull = (
        ball(fur, (0.6, 0.62, 0.52))
        + tube(fur, [(0, -0.3, 0.04), (0, -0.8, -0.02), (0, -1.28, -0.04)], (0.36, 0.26, 0.19))
        + ball(glossy("18181c"), (0.16, 0.13, 0.12), sides=8).moved(0, -1.3, 0.05)
        + (ear.moved(0.34, 0.12, 0.35) + whisker).paired()
        + glare(eyes, saddle)
        + teeth(1.25, -0.2)
    )
    tuft = horn(saddle, 0.36, (0, -1.6, 0.45), (0, -1.2, 0.95), (0, -0.4, 1.08))
    trunk = (
        ball(fur, (0.8, 1.15, 0.9)).moved(y=-0.7)
        + ball(fur, (0.62, 1.2, 0.62)).moved(0, 0.6, 0.1)
        + ball(saddle, (0.55, 1.6, 0.45)).moved(0, 0.05, 0.45)
        + horn(cream, 0.55, (0, -1.7, 0.3), (0, -1.75, -0.4), (0, -1.2, -1.05))
        + group(tuft.turned(y=angle) for angle in range(-90, 91, 30))
    )
    return Beast(
        size=1.1,
        hide=fur,
        trunk=trunk,
        skull=skull.scaled(1.15),
        jaw=lower_jaw(cream, 1.2).scaled(1.15),
        head_at=(0, -2.1, 0.75),
        tail=(0, 3.4, -0.3),
        tail_radii=(0.18, 0.32, 0.4, 0.3, 0.03),
        upper_leg=segment(fur, 0.42, 0.38, 0.21),
        lower_leg=segment(fur, 0.21, 0.18, 0.16),
        paw=ball(cream, (0.25, 0.36, 0.2), sides=8).moved(y=-0.12),
        stance=0.55,
    )


def wolf() -> Body:
    return quadruped(
        canine(mottled("858a94", 0.15), mottled("4a4d58", 0.2), matte("d8d4c8"), glowing("ffc82a"))
    )


BODIES = [wolf]
