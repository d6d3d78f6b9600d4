"""Faces, hair and headgear, modelled around the middle of a skull about 0.75 ft in radius."""

import numpy as np

from tools.art.materials import BONE, SOOT, Material, glossy, matte
from tools.art.model import Model, Vector, group
from tools.art.shapes import ball, box, curve, lathe, loft, tube

FAIR = matte("efbd98")
TANNED = matte("d59c6c")
BROWN = matte("a36b45")
PALE = matte("dcc8b4")
WHITE = matte("f4f0e6")
LIPS = matte("a8503e")


def skull_shape(skin: Material, jaw: float = 1.0) -> Model:
    profile = [(0.2 * jaw, -0.76), (0.47 * jaw, -0.65), (0.63 * (1 + jaw) / 2, -0.42), (0.69, -0.12)]
    crown = [(0.71, 0.2), (0.63, 0.48), (0.42, 0.69), (0.08, 0.78)]
    return lathe(skin, profile + crown, sides=16)


def on_face(part: Model, x: float, z: float, *, out: float = 0.0) -> Model:
    """Lays a feature on the left of the face, turned to follow its curve."""
    return part.moved(y=-0.67 - out).turned(z=np.degrees(x / 0.67)).moved(z=z)


def brows(hair: Material, frown: float, *, weight: float = 0.05) -> Model:
    arch = [(-0.15, 0, -0.075 * frown), (0.02, -0.02, 0.035), (0.18, 0.03, 0.03 * frown)]
    return on_face(tube(hair, arch, (weight, weight, weight / 2), sides=6), 0.29, 0.21, out=0.04).paired()


def scowl(material: Material) -> Model:
    """Brows drawn down over the eyes."""
    return brows(material, 2, weight=0.1).moved(0, -0.04, -0.02)


def lit_eyes(light: Material, *, slant: float = 18) -> Model:
    eye = ball(SOOT, (0.2, 0.06, 0.14), sides=8) + ball(light, (0.15, 0.1, 0.085), sides=8)
    return on_face(eye.turned(y=-slant), 0.3, 0.02, out=0.01).paired()


def mouth(material: Material, smile: float, *, width: float = 0.17) -> Model:
    line = curve(
        (-width, -0.58, smile * 0.05), (0, -0.7, -smile * 0.07), (width, -0.58, smile * 0.05), steps=5
    )
    return tube(material, line, (0.018, 0.04, 0.018), sides=6).moved(z=-0.41)


def face(
    skin: Material,
    hair: Material,
    *,
    iris: str = "4a3420",
    jaw: float = 1.0,
    nose: float = 1.0,
    frown: float = 0.3,
    smile: float = 0.3,
) -> Model:
    eye = (
        ball(WHITE, (0.145, 0.05, 0.105), sides=8)
        + ball(glossy(iris), (0.085, 0.04, 0.1), sides=8).moved(-0.015, -0.03)
        + ball(SOOT, (0.045, 0.03, 0.06), sides=6).moved(-0.015, -0.055)
        + tube(SOOT, curve((-0.15, -0.02, 0.02), (0, -0.08, 0.16), (0.17, 0, 0.03), steps=5), 0.026, sides=4)
    )
    ear = ball(skin, (0.09, 0.12, 0.18), sides=8).moved(0.7, 0.02, -0.08)
    bridge = tube(skin, [(0, 0.04, 0.26), (0, -0.07, 0.04), (0, -0.04, -0.05)], (0.04, 0.11, 0.07))
    return (
        skull_shape(skin, jaw)
        + (on_face(eye, 0.29, -0.01, out=0.01) + ear).paired()
        + on_face(bridge.scaled(nose), 0, -0.2, out=0.02)
        + brows(hair, frown, weight=0.055 * jaw**2)
        + mouth(LIPS, smile, width=0.17 + 0.04 * smile).moved(y=0.28 * (0.92 - jaw))
    )


def brute_face(skin: Material, eyes: Material, *, tusk: float) -> Model:
    """A heavy brow and an underslung jaw."""
    tooth = horn(BONE, 0.085, (0.3, -0.72, -0.42), (0.38, -0.85, -0.3), (0.36, -0.82, tusk - 0.42))
    return (
        skull_shape(skin, 1.25)
        + ball(skin, (0.6, 0.52, 0.3)).moved(0, -0.3, -0.55)
        + ball(SOOT, (0.44, 0.3, 0.07)).moved(0, -0.48, -0.36)
        + ball(skin, (0.19, 0.16, 0.13), sides=8).moved(0, -0.7, -0.15)
        + lit_eyes(eyes)
        + scowl(skin)
        + tooth.paired()
    )


def bare_skull(bone: Material, light: Material) -> Model:
    socket = ball(SOOT, (0.22, 0.09, 0.21), sides=8) + ball(light, 0.085, sides=6).moved(y=-0.06)
    teeth = group(
        on_face(box(bone, (0.11, 0.12, 0.2), bevel=0.03), x, -0.47, out=-0.13) for x in (0.08, 0.24, 0.4)
    )
    return (
        skull_shape(bone, 0.7)
        + ball(SOOT, (0.42, 0.4, 0.15)).moved(0, -0.16, -0.55)
        + ball(bone, (0.42, 0.44, 0.14)).moved(0, -0.2, -0.76)
        + (on_face(socket, 0.31, 0.02) + teeth).paired()
        + on_face(ball(SOOT, (0.08, 0.06, 0.11), sides=6), 0, -0.24, out=-0.02)
    )


def horn(material: Material, radius: float, *controls: Vector) -> Model:
    """A spike that follows a curve: also a claw, a tusk or a lock of hair."""
    path = curve(*controls, steps=2 * len(controls) - 1)
    return tube(material, path, (radius, radius * 0.75, radius * 0.05), sides=6)


def pointed_ears(skin: Material, length: float) -> Model:
    ear = lathe(skin, [(0.16, 0), (0.29, 0.3 * length), (0.01, length)], sides=8).stretched(y=0.4)
    return ear.turned(0, 72, 14).moved(0.58, 0.05, 0).paired()


def cap(material: Material, *, front: float, back: float, radius: float = 0.8, ridge: float = 0.0) -> Model:
    """A shell over the crown that comes down `front` degrees at the brow and `back` at the nape."""
    around = np.linspace(0, 2 * np.pi, 25)
    behind = np.clip((1 - np.cos(around)) * 1.25 - 0.35, 0, 1)
    polar = np.linspace(0.01, 1, 7)[:, None] * np.radians(front + (back - front) * behind)
    reach = radius * (1 + ridge * (np.arange(25) % 2))
    shell = np.stack(
        [np.sin(polar) * np.sin(around), -np.sin(polar) * np.cos(around), np.cos(polar)], axis=-1
    )
    return loft(material, shell * reach[:, None], closed=False).moved(0, 0.02, 0.07)


def hair_of(hair: Material, *, length: float = 0.0, sweep: float = 0.25) -> Model:
    """A head of hair with a fringe swept to one side; `length` is how far it falls below the ears."""
    model = cap(hair, front=58, back=118, ridge=0.06)
    for x in (-0.42, -0.15, 0.12, 0.36):
        tip = (x + sweep, -0.72 + 0.3 * abs(x + sweep), 0.3)
        model += horn(hair, 0.2, (x * 0.5, -0.1, 0.64), (x, -0.82, 0.85), tip)
    if length:
        lock = horn(hair, 0.3, (0, -0.5, 0.4), (0, -0.95, -0.2), (0, -0.7, -0.4 - length))
        model += group(lock.turned(z=angle) for angle in range(80, 281, 25))
    return model


def braid(hair: Material, tie: Material, *controls: Vector) -> Model:
    path = curve(*controls, steps=7)
    knots = group(ball(hair, 0.21 - 0.01 * step, sides=8).moved(*point) for step, point in enumerate(path))
    return knots + ball(tie, (0.19, 0.19, 0.08), sides=8).moved(*path[-2])


def moustache(hair: Material) -> Model:
    return horn(hair, 0.1, (0.02, -0.72, -0.3), (0.28, -0.74, -0.28), (0.42, -0.6, -0.5)).paired()


def beard(hair: Material, length: float) -> Model:
    chin = horn(hair, 0.36, (0, -0.33, -0.52), (0, -0.6, -0.7), (0, -0.66, -0.7 - length))
    whisker = tube(
        hair, curve((0.65, -0.12, -0.02), (0.6, -0.3, -0.6), (0.1, -0.48, -0.68), steps=5), (0.08, 0.2)
    )
    return chin + whisker.paired() + moustache(hair)


def hood(cloth: Material, trim: Material, *, peak: float = 0.0) -> Model:
    around = np.linspace(0, 2 * np.pi, 17)
    point = np.clip(np.cos(around), 0, 1) ** 6
    sections = [(0.72, -0.52, 0.1), (0.92, -0.2, 0.1), (0.92, 0.3, 0.1), (0.62, 0.8, 0.0), (0.02, 1.2, 0.0)]
    rings = np.array(
        [
            (radius * np.sin(around), y - 0.2 * point, radius * np.cos(around) * 1.08 + point * (rise + peak))
            for radius, y, rise in sections
        ]
    ).transpose(0, 2, 1)
    return loft(cloth, rings, closed=False) + tube(trim, rings[0].tolist(), 0.07, sides=6)


def band(material: Material, radius: float, height: float, *, width: float = 0.14) -> Model:
    """A ring around Z: a circlet, a hatband, a cuff or a belt."""
    return lathe(material, [(radius, height - width / 2), (radius, height + width / 2)], sides=16)


def brimmed_hat(felt: Material, ribbon: Material, *, brim: float, crown: Model) -> Model:
    """Pushed back on the head, because the camera looks down and would lose the face."""
    disc = lathe(felt, [(brim, -0.06), (brim, 0), (0.7, 0.12)], sides=16)
    return (disc + band(ribbon, 0.73, 0.2, width=0.2) + crown).moved(z=0.42).turned(x=-17)


def feather(material: Material, *controls: Vector) -> Model:
    return tube(material, curve(*controls), (0.05, 0.2, 0.24, 0.17, 0.02), sides=6)


def helmet(steel: Material, trim: Material) -> Model:
    comb = curve((0, -0.82, 0.3), (0, -0.75, 1.2), (0, 0.75, 1.2), (0, 0.86, 0.1))
    rim = band(trim, 0.85, 0.3, width=0.13).turned(x=-8)
    return cap(steel, front=70, back=122, radius=0.85) + tube(trim, comb, 0.08, sides=6) + rim


def spectacles(wire: Material) -> Model:
    rim = [(0.22 * np.sin(angle), 0, 0.19 * np.cos(angle)) for angle in np.linspace(0, 2 * np.pi, 11)]
    return tube(wire, rim, 0.026, sides=4).turned(z=12).moved(0.26, -0.76, -0.03).paired()


def fangs() -> Model:
    return horn(BONE, 0.06, (0.2, -0.64, -0.33), (0.2, -0.68, -0.54)).paired()
