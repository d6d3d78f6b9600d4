"""Weapons and shields. A weapon is gripped at the origin and points up; a shield faces -Y."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np

from tools.art.actors.baking import FACINGS, Gear, Posed
from tools.art.actors.clothes import DARK_LEATHER, LINEN, bell, dressed, skirt, wearing
from tools.art.actors.heads import band, horn
from tools.art.actors.humanoid import Build, Pose, assemble, ground_frame, hand_frames
from tools.art.actors.posing import perform, place
from tools.art.actors.wielding import GEARED
from tools.art.camera import Camera
from tools.art.materials import BRONZE, GOLD, IRON, LEATHER, STEEL, WOOD, Material, glowing, matte
from tools.art.model import Floats, Model, group, rotation, translation, unit
from tools.art.shapes import ball, box, curve, lathe, plate, tube

EDGE = Material("dfe8f2", roughness=0.4, metallic=0.25)
# Heads and blades are rolled part of the way round, so that no facing sees them edge on for long.
ROLL = -36
END_ON = 0.93
TWO_HANDED_SPAN = 1.7  # With the hands further apart than this, the left has let go.


def haft(bottom: float, top: float, material: Material = WOOD) -> Model:
    return lathe(material, [(0.1, bottom), (0.1, top)], sides=6)


def sword(length: float, width: float, steel: Material = EDGE, hilt: Material = GOLD) -> Model:
    outline = [
        (-width, 0.35),
        (width, 0.35),
        (width, length - 2.4 * width),
        (0, length),
        (-width, length - 2.4 * width),
    ]
    span = width + 0.12 * length
    guard = tube(hilt, [(-span, 0, 0.48), (0, 0, 0.33), (span, 0, 0.48)], (0.09, 0.13, 0.09), sides=6)
    grip = haft(-0.14 * length, 0.3, DARK_LEATHER) + ball(hilt, 0.15, sides=8).moved(z=-0.1 - 0.11 * length)
    return (plate(steel, outline, 1.5 * width, face=0.12) + guard + grip).turned(z=ROLL)


def greatsword(steel: Material = EDGE, hilt: Material = IRON) -> Model:
    grip = haft(-1.8, 0, LEATHER) + ball(hilt, 0.2, sides=8).moved(z=-1.85)
    return sword(4.1, 0.33, steel, hilt) + grip


def axe_bit(size: float) -> Model:
    outline = [
        (0, -0.2),
        (0.5, -0.3),
        (0.8, -0.72),
        (1.1, -0.3),
        (1.15, 0.2),
        (0.95, 0.62),
        (0.5, 0.27),
        (0, 0.2),
    ]
    return plate(EDGE, outline, 0.3, face=0.6).scaled(size)


def axe() -> Model:
    head = axe_bit(1) + box(IRON, (0.5, 0.28, 0.42))
    return haft(-0.5, 2.6) + head.turned(z=ROLL).moved(z=2.1)


def greataxe() -> Model:
    head = (
        axe_bit(1.2).paired() + band(BRONZE, 0.19, 0, width=0.7) + horn(STEEL, 0.14, (0, 0, 0.3), (0, 0, 1.1))
    )
    return haft(-2.3, 2.4) + head.turned(z=ROLL).moved(z=2.1)


def hammer() -> Model:
    head = box(STEEL, (1.4, 0.72, 0.78), bevel=0.12) + box(GOLD, (0.3, 0.8, 0.86))
    return haft(-0.5, 2.3) + head.turned(z=ROLL).moved(z=2.3)


def club() -> Model:
    wood = lathe(
        WOOD, [(0.14, -0.45), (0.12, 0.4), (0.26, 1.4), (0.42, 2.3), (0.36, 2.7), (0.1, 2.85)], sides=8
    )
    stud = horn(STEEL, 0.11, (0.3, 0, 0), (0.66, 0, 0.04))
    studs = group(stud.turned(z=step * 100).moved(z=1.85 + step * 0.1) for step in range(8))
    return wood + studs + band(IRON, 0.33, 1.55)


def quarterstaff() -> Model:
    return haft(-2.9, 2.9) + group(band(BRONZE, 0.15, end, width=0.6) for end in (-2.7, 2.7))


def _long_hafted(weapon: Callable[[], Model]) -> Model:
    return weapon().stretched(1.3, 1.3, 1.1) + haft(-2.2, 0)


def staff() -> Model:
    prong = horn(GOLD, 0.1, (0, 0, 2.4), (0.65, 0, 2.8), (0.22, 0, 3.45))
    crystal = lathe(glowing("5fd4ff"), [(0.02, 2.65), (0.27, 3.1), (0.02, 3.75)], sides=5, smooth=False)
    prongs = group(prong.turned(z=angle) for angle in (0, 120, 240))
    return haft(-2.5, 2.5) + band(GOLD, 0.16, 2.35) + prongs + crystal


def heater_shield() -> Model:
    outline = [
        (-0.9, 0.9),
        (0, 1.08),
        (0.9, 0.9),
        (0.86, -0.1),
        (0.55, -0.8),
        (0, -1.3),
        (-0.55, -0.8),
        (-0.86, -0.1),
    ]
    return _blazoned(outline, matte("2c56a8"), STEEL)


def tower_shield() -> Model:
    outline = [(-1.0, 1.4), (0, 1.7), (1, 1.4), (1, -1.7), (0, -1.95), (-1, -1.7)]
    return _blazoned(outline, matte("a82e24"), BRONZE)


def _blazoned(outline: list[tuple[float, float]], paint: Material, rim: Material) -> Model:
    field = plate(paint, outline, 0.16, face=0.8).scaled(0.84).moved(y=-0.09)
    back = plate(WOOD, outline, 0.1).scaled(0.86).moved(y=0.06)
    badge = bell(GOLD).stretched(y=0.25).moved(0, -0.16, 0.55)
    return (plate(rim, outline, 0.16, face=0.94) + field + back + badge).moved(y=-0.36)


def buckler() -> Model:
    boss = ball(STEEL, (0.28, 0.28, 0.22)).moved(z=0.15)
    face = lathe(WOOD, [(0.66, -0.08), (0.66, 0.07), (0.1, 0.2)], sides=16)
    return (band(STEEL, 0.78, 0) + face + boss).turned(x=90).moved(y=-0.36)


def _bow_in_hand(pose: Pose) -> Model:
    right, left = hand_frames(pose)
    if pose.left_hand[2] < 3:
        left = left @ rotation(z=-30) @ rotation(x=12, y=52)  # Carried aslant, clear of the face.
    arm = tube(
        matte("a8702f"), curve((0, 0, 0), (0, -0.2, 1.2), (0, 0.75, 1.6), (0, 0.5, 2.15)), (0.14, 0.07)
    )
    bow = (arm + arm.stretched(z=-1) + band(LEATHER, 0.17, 0, width=0.7)).transformed(left)
    nock = (right if pose.draw else left @ translation(y=0.56))[:3, 3]
    for end in (-1.95, 1.95):
        bow += tube(LINEN, [place(left, (0, 0.56, end)).tolist(), nock.tolist()], 0.025, sides=4)
    if pose.draw:
        rest, tip = (place(left, (0, ahead, 0.15)).tolist() for ahead in (-0.4, -0.9))
        bow += tube(LINEN, [nock.tolist(), rest], 0.05, sides=4) + horn(EDGE, 0.15, rest, tip)
    return bow


def _right_hand(pose: Pose) -> Floats:
    return hand_frames(pose)[0]


def _carried(pose: Pose) -> bool:
    return pose.right_grip[0] > 30 and pose.right_hand[1] > -2


def _upright(pose: Pose) -> Floats:
    return _right_hand(replace(pose, right_grip=(0, -30, 10)) if _carried(pose) else pose)


def _shown(camera: Camera, pose: Pose) -> Floats:
    """A carried weapon turns its flat to the camera and leans clear of the body, which would hide it."""
    if not _carried(pose):
        return _right_hand(pose)
    leftward = camera.axes[0] @ GEARED["idle"][0].right_hand < 0
    return (
        translation(*pose.right_hand)
        @ rotation(z=camera.turn + 180 * leftward)
        @ rotation(y=44)
        @ rotation(z=-ROLL)
    )


def _left_forearm(pose: Pose) -> Floats:
    return hand_frames(pose)[1] @ translation(x=0.55, z=0.3)


def _both_hands(camera: Camera, pose: Pose) -> Floats:
    """At the right hand, pointing away from the left, unless that is straight at the camera."""
    frame, along = _right_hand(pose), np.subtract(pose.right_hand, pose.left_hand)
    if np.linalg.norm(along) < TWO_HANDED_SPAN and not pose.draw:
        up = unit(along)
        across = unit(np.cross(frame[:3, 1], up))
        frame[:3, :3] = np.array([across, np.cross(up, across), up]).T
    return _shown(camera, pose) if _carried(pose) and abs(camera.axes[2] @ frame[:3, 2]) > END_ON else frame


def _held(grip: Callable[[Pose], Floats], item: Callable[[], Model]) -> Callable[[Pose], Model]:
    return lambda pose: item().transformed(grip(pose))


@cache
def _bearer() -> Posed:
    """A body of middling build, standing in for all that take gear. Its head allows for hair or a hood."""
    plain = dressed(
        ball(LINEN, (0.85, 0.87, 0.86)).moved(y=0.05),
        top=LINEN,
        sleeves=LINEN,
        hands=LINEN,
        legs=LINEN,
        boots=LINEN,
    )
    return perform(GEARED, partial(assemble, wearing(plain, skirt=skirt(LINEN, 1)), Build()))


def _posed(hold: Callable[[Pose], Model]) -> Posed:
    return perform(GEARED, lambda pose: hold(pose).transformed(ground_frame(pose)))


def _layer(hold: Callable[[Pose], Model]) -> Gear:
    return Gear([_posed(hold)] * len(FACINGS), _bearer())


def _for_each_facing(grip: Callable[[Camera, Pose], Floats], weapon: Callable[[], Model]) -> Gear:
    return Gear([_posed(_held(partial(grip, camera), cache(weapon))) for camera in FACINGS], _bearer())


_WEAPONS: dict[str, Callable[[], Model]] = {
    "dagger": partial(sword, 2.1, 0.19, hilt=BRONZE),
    "sword": partial(sword, 3.3, 0.23),
    "club": club,
    "hammer": hammer,
    "axe": axe,
}
_GREAT_WEAPONS: dict[str, Callable[[], Model]] = {
    "greatsword": greatsword,
    "greataxe": greataxe,
    "greathammer": partial(_long_hafted, hammer),
    "greatclub": partial(_long_hafted, club),
    "quarterstaff": quarterstaff,
}
_SHIELDS = {"shield": heater_shield, "buckler": buckler, "tower-shield": tower_shield}
GEAR: dict[str, Callable[[], Gear]] = {
    **{name: partial(_for_each_facing, _shown, weapon) for name, weapon in _WEAPONS.items()},
    **{name: partial(_for_each_facing, _both_hands, weapon) for name, weapon in _GREAT_WEAPONS.items()},
    **{name: partial(_layer, _held(_left_forearm, shield)) for name, shield in _SHIELDS.items()},
    "staff": partial(_layer, _held(_upright, staff)),
    "bow": partial(_layer, _bow_in_hand),
}
