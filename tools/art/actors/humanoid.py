"""The two-legged rig. Poses place hands and feet, not joints, so one gear sheet fits every build."""

from dataclasses import dataclass, field

import numpy as np

from tools.art.actors.posing import limb, place
from tools.art.model import Floats, Model, Vector, rotation, translation

HIP_HEIGHT = 2.55
TORSO = 2.15
ANKLE = 0.36


@dataclass(frozen=True)
class Pose:
    """Hands and feet are places on or above the ground; grips are turns about X, Y and Z."""

    hips: Vector = (0, 0, -0.1)  # From standing straight.
    lean: float = 4
    twist: float = -8  # Negative draws the right shoulder back.
    nod: float = -12
    right_hand: Vector = (-1.45, -0.55, 3.0)
    right_grip: Vector = (20, -24, -16)  # Unturned, a weapon points up.
    left_hand: Vector = (1.3, -0.8, 3.0)
    left_grip: Vector = (0, 0, 32)  # Unturned, a shield faces forward.
    right_foot: Vector = (-0.62, 0.3, 0)
    left_foot: Vector = (0.62, -0.3, 0)
    fall: float = 0  # 1 is flat on the back.
    billow: float = 6  # How far a cloak swings out behind.
    flap: float = 0  # Wings, from -1 (down) to 1 (up).
    draw: float = 0  # Above zero the right hand holds a bowstring or a missile; below, it has just thrown.
    magic: float = 0  # The size of the light in the left hand.


@dataclass(frozen=True)
class Build:
    """Proportions, as multiples of a hero's. Geared bodies must keep `size` and `reach` at 1."""

    size: float = 1
    girth: float = 1
    limbs: float = 1
    legs: float = 1
    torso: float = 1
    head: float = 1
    reach: float = 1  # How far to the sides the hands and feet are held.
    stoop: float = 0  # Degrees.


@dataclass(frozen=True)
class Costume:
    """A model for each part. Limbs hang from their joint down to z = -1."""

    head: Model  # Around the middle of the skull.
    chest: Model  # Up from the hips.
    upper_arm: Model
    forearm: Model
    hand: Model
    thigh: Model
    shin: Model
    foot: Model
    skirt: Model = field(default_factory=Model)  # Down from the hips.
    tail: Model = field(default_factory=Model)  # Back from the hips.
    cloak: Model = field(default_factory=Model)  # Down from the nape.
    wing: Model = field(default_factory=Model)  # The left one, out from the shoulder blade.
    weapon: Model = field(default_factory=Model)
    missile: Model = field(default_factory=Model)  # Takes the weapon's place for a throw.
    spell: Model = field(default_factory=Model)
    kick: float = 1  # How high the feet may rise. A long robe keeps them low, or they would pierce it.


def ground_frame(pose: Pose) -> Floats:
    """Tips the whole body over, sliding it so that the corpse lies across the anchor."""
    return translation(y=-2.8 * pose.fall, z=0.5 * pose.fall) @ rotation(x=-90 * pose.fall)


def hand_frames(pose: Pose, reach: float = 1) -> tuple[Floats, Floats]:
    """Right, then left."""
    right, left = (
        translation(x * reach, y, z) @ rotation(*grip)
        for (x, y, z), grip in ((pose.right_hand, pose.right_grip), (pose.left_hand, pose.left_grip))
    )
    return right, left


def spine_frames(build: Build, pose: Pose) -> tuple[Floats, Floats, Floats]:
    """Hips, chest and head."""
    lean = pose.lean + build.stoop * (1 - pose.fall)
    # A stoop draws the hips back, leaving the head near where gear expects it.
    waist = translation(*pose.hips) @ translation(y=0.025 * (lean - pose.lean), z=HIP_HEIGHT * build.legs)
    chest = waist @ rotation(x=lean) @ rotation(z=pose.twist)
    neck = chest @ translation(z=TORSO * build.torso)
    head = neck @ rotation(z=-0.8 * pose.twist) @ rotation(x=pose.nod - 0.8 * lean)
    return waist @ rotation(z=0.4 * pose.twist), chest, head @ translation(y=-0.08, z=0.66 * build.head)


def assemble(costume: Costume, build: Build, pose: Pose) -> Model:
    hips, chest, head = spine_frames(build, pose)
    trunk = chest @ np.diag([build.girth, build.girth, build.torso, 1])
    model = costume.head.scaled(build.head).transformed(head) + costume.chest.transformed(trunk)
    model += costume.cloak.turned(x=pose.billow - pose.lean).moved(0, 0.3, TORSO - 0.1).transformed(trunk)
    wing = costume.wing.turned(y=-24 * pose.flap, z=(28 - 10 * pose.flap) * (1 - pose.fall))
    model += wing.moved(0.35, 0.5 * build.girth, 1.6 * build.torso).paired().transformed(chest)

    # A skirt spreads with the stride and shortens with a crouch, so that legs stay inside it.
    spread = 1 + 0.2 * abs(pose.left_foot[1] - pose.right_foot[1]) - 0.45 * pose.fall
    skirt = costume.skirt.stretched(build.girth, build.girth * spread, hips[2, 3] / HIP_HEIGHT)
    model += (skirt + costume.tail.turned(x=0.4 * pose.billow, z=pose.twist)).transformed(hips)

    right, left = hand_frames(pose, build.reach)
    for side, hand, foot in ((-1, right, pose.right_foot), (1, left, pose.left_foot)):
        model += _arm(costume, build, side, place(trunk, (0.92 * side, 0, 1.72)), hand)
        model += _leg(costume, build, side, place(hips, (0.38 * side * build.girth, 0, 0)), foot)
    if pose.draw >= 0:
        model += (costume.missile if pose.draw else costume.weapon).transformed(right)
    if pose.magic:
        model += costume.spell.scaled(pose.magic).moved(0, -0.3, 0.6).transformed(left)
    return model.transformed(ground_frame(pose)).scaled(build.size)


def _arm(costume: Costume, build: Build, side: int, shoulder: Floats, hand: Floats) -> Model:
    upper, lower = (part.stretched(build.limbs, build.limbs) for part in (costume.upper_arm, costume.forearm))
    arm = limb(upper, lower, shoulder, hand[:3, 3], bone=0.95, bend=(0.7 * side, 0.7, -0.5))
    return arm + costume.hand.scaled(build.limbs).transformed(hand)


def _leg(costume: Costume, build: Build, side: int, hip: Floats, foot: Vector) -> Model:
    x, y, lift = foot[0], foot[1], foot[2] * costume.kick
    ankle = np.array([x * build.reach, y * build.legs, lift * build.legs + ANKLE])
    upper, lower = (part.stretched(build.limbs, build.limbs) for part in (costume.thigh, costume.shin))
    leg = limb(upper, lower, hip, ankle, bone=(HIP_HEIGHT * build.legs - ANKLE) / 2, bend=(0.2 * side, -1, 0))
    trailing = 45 * min(1, lift) * np.sign(y)
    return leg + costume.foot.stretched(build.limbs, build.limbs).turned(trailing, 0, 12 * side).moved(*ankle)
