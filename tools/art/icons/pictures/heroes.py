"""The party, cloaked and seen from behind as it looks out over the land. All face +Y."""

import numpy as np

from tools.art.materials import GOLD, IRON, LEATHER, STEEL, WOOD, glowing, matte
from tools.art.model import Floats, Model, Vector
from tools.art.shapes import ball, box, curve, lathe, loft, plate, tube

SKIN = matte("e0a880")
LANTERN: Vector = (-2.0, 0.5, 5.0)  # Where the apprentice holds it.


def apprentice() -> Model:
    hair = ball(matte("6a3418"), (0.7, 0.7, 0.62)).moved(0.08, -0.12, 5.4)
    frame = lathe(IRON, [(0.5, 0.45), (0.1, 0.8), (0.04, 1.1)], sides=6) + box(IRON, (0.7, 0.7, 0.12)).moved(
        z=-0.5
    )
    lantern = (frame + ball(glowing("ffc860", 6), (0.34, 0.34, 0.48))).moved(*LANTERN)
    return _figure("b83028", hand=(-1.9, 0.5, 6.1)) + hair + lantern


def fighter() -> Model:
    helm = lathe(STEEL, [(0.74, 4.9), (0.74, 5.4), (0.5, 5.9), (0.05, 6.2)])
    plume = tube(matte("e8e0d0"), curve((0, 0, 6.1), (0.3, -0.3, 7.2), (1.3, -0.6, 5.9)), (0.1, 0.28, 0.05))
    pauldrons = ball(STEEL, (0.62, 0.6, 0.45)).moved(1, 0, 4.35).paired()
    shield = lathe(WOOD, [(1.15, 0), (0.9, 0.2)], sides=16) + ball(GOLD, 0.35).moved(z=0.2)
    blade = plate(STEEL, [(-0.22, 0.4), (0.22, 0.4), (0.2, 3.4), (0, 3.9), (-0.2, 3.4)], 0.14, face=0)
    sword = (blade + box(GOLD, (1.2, 0.2, 0.2)).moved(z=0.4)).turned(y=-14).moved(-1.7, 0.4, 3.3)
    gear = helm + plume + pauldrons + sword + shield.turned(x=100).moved(0.2, -1.1, 3.2)
    return (_figure("2c54a8", hand=(-1.7, 0.4, 3.3)) + gear).stretched(1.15, 1.1, 1.05)


def mage() -> Model:
    felt = matte("6840a0")
    point = tube(felt, curve((0, 0, 5.6), (0, 0, 7.3), (0.9, -0.2, 7.4)), (0.7, 0.3, 0.04))
    brim = lathe(felt, [(1.35, 5.45), (0.6, 5.75)], sides=14)
    staff = tube(WOOD, [(-1.5, 0.4, 0), (-1.7, 0.4, 6.6)], 0.11)
    gem = ball(glowing("70d8ff", 4), (0.25, 0.25, 0.42)).moved(-1.7, 0.4, 6.9)
    return _figure("6840a0", hand=(-1.6, 0.4, 4)) + point + brim + staff + gem


def rogue() -> Model:
    hood = tube(
        matte("3c7840"),
        [(0, 0.4, 5.3), (0, -0.2, 5.35), (0.2, -0.8, 5.2), (0.5, -1.3, 4.6)],
        (0.75, 0.8, 0.05),
    )
    bow = tube(WOOD, curve((-1.1, 0.3, 0.7), (-2.3, 0.3, 3), (-1.1, 0.3, 5.5)), (0.05, 0.14, 0.05))
    quiver = tube(LEATHER, [(-0.4, -1.1, 2.8), (0.7, -0.9, 4.9)], 0.28)
    return (_figure("3c7840", hand=(-1.7, 0.3, 3.1)) + hood + bow + quiver).scaled(0.92)


def _figure(colour: str, hand: Vector) -> Model:
    cloth = matte(colour)
    leg = tube(LEATHER, [(0.6, 0, 0), (0.35, 0, 2.6)], (0.28, 0.38)) + ball(LEATHER, (0.32, 0.55, 0.3)).moved(
        0.6, 0.2, 0.1
    )
    elbow = (hand[0], 0, (hand[2] + 3.4) / 2)
    arm = tube(cloth, curve((-0.7, 0, 4.2), elbow, hand), (0.38, 0.22)) + ball(SKIN, 0.26).moved(*hand)
    return leg.paired() + arm + ball(SKIN, 0.62).moved(z=5.2) + loft(cloth, _cloak_rings())


def _cloak_rings() -> Floats:
    """From hem to neck: the folds deepen toward the hem, which the wind lifts to one side."""
    drop, angle = np.meshgrid(np.linspace(1, 0, 12), np.linspace(0, 2 * np.pi, 42, False), indexing="ij")
    radius = np.interp(drop, (0, 0.12, 1), (0.4, 1.0, 1.3)) * (1 + 0.14 * drop * np.sin(7 * angle))
    x = radius * np.cos(angle) + 0.9 * drop**2
    z = 4.8 - drop * (3.5 - 0.45 * np.cos(angle))
    return np.stack([x, 0.7 * radius * np.sin(angle) - 0.4 * drop, z], axis=-1)
