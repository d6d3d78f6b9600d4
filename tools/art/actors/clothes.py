"""Bodies and what they wear, in the parts that a `Costume` is made of."""

from dataclasses import replace

import numpy as np

from tools.art.actors.heads import band
from tools.art.actors.humanoid import Costume
from tools.art.materials import GOLD, IRON, LEATHER, Material, glowing, matte
from tools.art.model import Model, group
from tools.art.shapes import ball, box, lathe, loft, tube

DARK_LEATHER = matte("43301f")
LINEN = matte("e2d6b8")
DEPTH = 0.74  # A trunk is this much thinner than it is wide.


def torso(material: Material, *, belly: float = 0.0) -> Model:
    profile = [(0.45, -0.3), (0.68, -0.05), (0.64, 0.5), (0.82, 1.15), (0.9, 1.6), (0.7, 1.95), (0.25, 2.15)]
    trunk = lathe(material, profile, sides=14).stretched(y=DEPTH)
    return trunk + ball(material, (0.8, 0.5 + belly, 0.75)).moved(0, -0.14, 0.8) if belly else trunk


def segment(material: Material, top: float, middle: float, bottom: float) -> Model:
    """A length of limb, with rounded ends that hide its joints."""
    profile = [
        (bottom * 0.5, -1.12),
        (bottom, -0.98),
        (middle, -0.4),
        (top, 0.02),
        (top * 0.75, 0.15),
        (top * 0.3, 0.22),
    ]
    return lathe(material, profile, sides=10)


def cuff(material: Material, radius: float, top: float, bottom: float) -> Model:
    return lathe(material, [(radius * 0.82, bottom), (radius, top)], sides=10)


def dressed(
    head: Model, *, top: Material, sleeves: Material, hands: Material, legs: Material, boots: Material
) -> Costume:
    return Costume(
        head=head,
        chest=torso(top),
        upper_arm=segment(sleeves, 0.33, 0.31, 0.24),
        forearm=segment(sleeves, 0.24, 0.27, 0.19),
        hand=ball(hands, (0.26, 0.28, 0.27), sides=8),
        thigh=segment(legs, 0.38, 0.38, 0.28),
        shin=segment(legs, 0.28, 0.27, 0.2) + cuff(boots, 0.34, -0.25, -1.05),
        foot=ball(boots, (0.3, 0.54, 0.27), sides=10).moved(0, -0.2, -0.13),
    )


def wearing(costume: Costume, **parts: Model) -> Costume:
    """The costume with more put on over the named parts."""
    return replace(costume, **{name: getattr(costume, name) + part for name, part in parts.items()})


def belt(leather: Material = DARK_LEATHER, buckle: Material = GOLD) -> Model:
    strap = band(leather, 0.76, 0.22, width=0.3).stretched(y=DEPTH + 0.05)
    return strap + box(buckle, (0.34, 0.12, 0.34)).moved(0, -0.6, 0.22)


def pouch(leather: Material = LEATHER) -> Model:
    bag = box(leather, (0.42, 0.32, 0.46), bevel=0.1) + ball(GOLD, 0.06, sides=6).moved(y=-0.17)
    return bag.moved(0, -0.72, -0.05).turned(z=48)


def quiver(leather: Material, fletching: Material) -> Model:
    """Slung so that the arrows stand above the left shoulder."""
    arrow = lathe(fletching, [(0.04, 0.8), (0.04, 1.3), (0.16, 1.4), (0.13, 1.9)], sides=4)
    arrows = group(arrow.turned(y=tilt) for tilt in (-10, 0, 10))
    case = lathe(leather, [(0.24, -0.9), (0.33, 0.9)], sides=8) + band(DARK_LEATHER, 0.36, 0.8)
    return (case + arrows).turned(y=32).moved(0.3, 0.85, 1.45)


def baldric(leather: Material) -> Model:
    return band(leather, 1.0, 0, width=0.24).stretched(1.04, 0.74).turned(y=46).moved(z=1.2)


def skirt(cloth: Material, length: float, *, hem: Material | None = None, flare: float = 0.2) -> Model:
    def tier(material: Material, start: float, end: float, proud: float) -> Model:
        drops = np.linspace(start, end, 3)
        profile = [(0.7 + proud + flare * 1.3 * drop**0.7, 0.1 - drop) for drop in drops]
        return lathe(material, profile, sides=20, pleat=0.1, smooth=False).stretched(y=0.8)

    return tier(cloth, length, 0, -0.03) + (tier(hem, length + 0.02, length - 0.2, 0) if hem else Model())


def panel(cloth: Material, width: float, rows: list[tuple[float, float]]) -> Model:
    """A strip down the front of the body through (distance forward, height): a tabard, apron or stole."""
    grid = [
        [(x * width / 2, 0.22 * (x * width / 2) ** 2 - out, z) for x in (-1, -0.5, 0, 0.5, 1)]
        for out, z in rows
    ]
    return loft(cloth, np.array(grid), closed=False)


def bib(cloth: Material, width: float, *, proud: float = 0.0) -> Model:
    rows = [(0.5, 1.98), (0.7, 1.6), (0.66, 1.15), (0.54, 0.35)]
    return panel(cloth, width, [(out + proud, z) for out, z in rows])


def apron(cloth: Material, width: float, length: float, *, proud: float = 0.0) -> Model:
    drops = np.linspace(0, length, 4)
    return panel(cloth, width, [(0.63 + proud + 0.25 * drop**0.7, 0.1 - drop) for drop in drops])


def mantle(cloth: Material, trim: Material) -> Model:
    cape = lathe(cloth, [(1.3, 1.45), (1.22, 1.88), (0.8, 2.14), (0.4, 2.26)], sides=20, pleat=0.05)
    edge = lathe(trim, [(1.34, 1.36), (1.31, 1.5)], sides=20, pleat=0.05)
    return (cape + edge).stretched(y=0.66)


def collar(material: Material, thickness: float = 0.2) -> Model:
    """A thick roll about the neck: a scarf, a ruff or a fur."""
    around = np.linspace(0, 2 * np.pi, 13)
    reach = 0.4 + thickness
    return tube(
        material, [(reach * np.sin(a), 0.5 * np.cos(a), 2.05 + 0.1 * np.cos(a)) for a in around], thickness
    )


def high_collar(cloth: Material) -> Model:
    around = np.radians(np.linspace(-105, 105, 9))
    rings = [
        [(r * np.sin(a), r * np.cos(a) * 0.85, z) for a in around]
        for r, z in ((0.6, 1.95), (0.85, 2.4), (1.25, 2.95))
    ]
    return loft(cloth, np.array(rings), closed=False)


def cloak(cloth: Material, length: float, *, hem: Material | None = None, ragged: float = 0.0) -> Model:
    across = np.linspace(-1, 1, 13)
    fold = np.arange(13) % 2

    def row(drop: float) -> list[tuple[float, float, float]]:
        width, share = 0.55 + 0.42 * drop**0.45, drop / length
        depth = 0.42 * drop**0.3 - 0.5 * across**2 * min(1, drop + 0.5) + 0.2 * fold * share
        return list(zip(across * width, depth, -drop + ragged * fold * share**3, strict=True))

    edge = length - 0.22 if hem else length
    model = loft(cloth, np.array([row(edge * share) for share in (0, 0.1, 0.35, 0.7, 1)]), closed=False)
    return model + loft(hem, np.array([row(edge), row(length)]), closed=False) if hem else model


def pauldron(steel: Material, trim: Material, size: float = 1.0) -> Model:
    """For the left shoulder."""
    dome = lathe(steel, [(0.54, -0.1), (0.5, 0.14), (0.32, 0.34), (0.03, 0.42)]) + band(
        trim, 0.57, -0.12, width=0.1
    )
    lame = lathe(steel, [(0.5, -0.36), (0.44, -0.1)])
    return (dome + lame).scaled(size).turned(y=28).moved(1.0, 0, 1.84)


def in_plate(head: Model, steel: Material, trim: Material) -> Costume:
    breast = ball(steel, (0.8, 0.56, 0.62)).moved(0, -0.12, 1.35)
    return wearing(
        dressed(head, top=steel, sleeves=IRON, hands=LEATHER, legs=IRON, boots=steel),
        chest=breast
        + pauldron(steel, trim).paired()
        + belt(buckle=trim)
        + band(steel, 0.48, 2.05, width=0.25),
        forearm=cuff(steel, 0.33, -0.15, -0.85),
        shin=ball(steel, (0.33, 0.35, 0.26), sides=8),
    )


def in_robes(head: Model, cloth: Material, trim: Material, skin: Material) -> Costume:
    sleeve = lathe(cloth, [(0.42, -0.7), (0.26, 0)], sides=10) + band(trim, 0.44, -0.72)
    costume = dressed(head, top=cloth, sleeves=cloth, hands=skin, legs=cloth, boots=DARK_LEATHER)
    return wearing(
        replace(costume, thigh=Model(), shin=cuff(DARK_LEATHER, 0.24, -0.7, -1), kick=0.35),
        forearm=sleeve,
        skirt=skirt(cloth, 2.25, hem=trim),
    )


def in_leathers(head: Model, jerkin: Material, sleeves: Material, skin: Material) -> Costume:
    studs = group(
        ball(GOLD, 0.06, sides=6).moved(0, -0.52 - 0.11 * step, 0.65 + 0.3 * step) for step in range(2)
    )
    return wearing(
        dressed(head, top=jerkin, sleeves=sleeves, hands=skin, legs=matte("45464a"), boots=LEATHER),
        chest=belt() + pouch() + studs,
        forearm=cuff(DARK_LEATHER, 0.31, -0.3, -0.85),
        skirt=skirt(jerkin, 0.7),
    )


def spell_light(colour: str) -> Model:
    ray = lathe(glowing(colour, 1.2), [(0.01, -0.85), (0.14, 0), (0.01, 0.85)], sides=4)
    return ball(glowing(colour, 2.5), 0.42) + group(ray.turned(y=60 * step, z=50 * step) for step in range(6))


def bell(metal: Material) -> Model:
    """The badge of the bell-keepers, one foot tall and hanging from the origin."""
    profile = [(0.52, -1), (0.36, -0.75), (0.3, -0.3), (0.18, -0.08), (0.04, 0)]
    return lathe(metal, profile) + ball(metal, 0.12, sides=6).moved(z=-1.05)


def badge(material: Material) -> Model:
    """A bell worn on the front of a tabard."""
    return bell(material).stretched(0.55, 0.15, 0.55).moved(0, -0.76, 1.65)
