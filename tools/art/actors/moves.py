"""The poses of the two-legged rig."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tools.art.actors.gaits import FLIGHT, RUN, Gait
from tools.art.actors.humanoid import Pose
from tools.art.actors.posing import blend, sway, wind_up

Moves = Mapping[str, Sequence[Pose]]

READY = Pose()
INHALED = Pose(
    hips=(0, 0, 0),
    lean=1,
    right_hand=(-1.47, -0.53, 3.14),
    left_hand=(1.33, -0.78, 3.12),
    billow=10,
    flap=0.4,
)
BRACED = Pose(hips=(0, 0.15, -0.22), right_foot=(-0.7, 0.75, 0), left_foot=(0.6, -0.75, 0))

WEAPON_RAISED = replace(
    BRACED,
    hips=(-0.1, 0.45, -0.12),
    lean=-13,
    twist=-42,
    right_hand=(-1.45, 0.95, 5.6),
    right_grip=(-48, -12, 30),
    left_hand=(0.85, -1.15, 3.75),
    left_grip=(0, 0, 8),
    flap=1,
)
STRUCK = Pose(
    hips=(0, -0.75, -0.5),
    lean=26,
    twist=36,
    right_hand=(-0.45, -2.75, 3.05),
    right_grip=(98, 0, 10),
    left_hand=(1.55, -0.2, 2.8),
    left_grip=(10, 0, 70),
    right_foot=(-0.55, -1.5, 0),
    left_foot=(0.65, 0.7, 0),
    billow=42,
    flap=-0.6,
)
SWUNG = replace(STRUCK, lean=22, twist=46, right_hand=(0.15, -2.1, 2.4), right_grip=(112, 0, 48), billow=24)

GATHERING = replace(
    BRACED, lean=10, nod=6, right_hand=(-1.1, -1.0, 3.3), left_hand=(0.6, -1.2, 3.4), magic=0.35
)
INVOKING = replace(
    BRACED,
    hips=(0, 0.25, 0),
    lean=-12,
    twist=10,
    nod=-22,
    right_hand=(-1.75, -0.4, 5.1),
    right_grip=(4, -12, 0),
    left_hand=(1.7, -0.3, 5.5),
    left_grip=(0, 0, 55),
    billow=26,
    flap=1,
    magic=1,
)
RELEASED = replace(
    BRACED,
    hips=(0, -0.4, -0.35),
    lean=18,
    twist=-28,
    right_hand=(-1.4, -1.0, 3.7),
    right_grip=(42, -8, 0),
    left_hand=(0.45, -2.7, 4.1),
    left_grip=(0, 0, 10),
    billow=40,
    flap=-0.5,
)

HIT = Pose(
    hips=(0, 0.4, -0.22),
    lean=-20,
    twist=14,
    nod=-32,
    right_hand=(-1.7, -0.1, 3.55),
    right_grip=(18, -38, 0),
    left_hand=(1.5, -0.3, 3.8),
    left_grip=(-18, 0, 40),
    left_foot=(0.62, -0.5, 0.2),
    billow=-8,
    flap=0.8,
)
BUCKLING = replace(HIT, hips=(0, 0, -0.6), lean=16, nod=22, fall=0.22, billow=14, flap=-0.4)
CORPSE = Pose(
    hips=(0, 0, -0.05),
    lean=0,
    twist=0,
    nod=4,
    right_hand=(-2.2, 0.2, 4.4),
    right_grip=(0, -140, 0),
    left_hand=(1.9, 0.05, 3.1),
    left_grip=(0, 25, 0),
    right_foot=(-0.95, 0.1, 0),
    left_foot=(0.6, 0.1, 0.5),
    fall=1,
    billow=-12,
    flap=-0.5,
)


def striding(gait: Gait, *, lean: float, bounce: float) -> list[Pose]:
    """One cycle. The hips are lowest a frame after a foot lands; a negative bounce vaults over it instead."""

    def pose(frame: int) -> Pose:
        swing = math.cos(gait.angle(frame))
        rise = -bounce * math.cos(2 * gait.angle(frame - 1) + 0.5)
        return Pose(
            hips=(0, -0.1, rise - 0.22),
            lean=lean,
            twist=16 * swing,
            right_hand=(-1.3, -0.65 - 0.75 * swing, 3.1 + rise + 0.25 * swing),
            right_grip=(26 - 14 * swing, -24, -14),
            left_hand=(1.25, -0.65 + 0.7 * swing, 3.1 + rise - 0.2 * swing),
            left_grip=(6, 0, 48 + 14 * swing),
            right_foot=(-0.42, *gait.footfall(frame + gait.frames // 2)),
            left_foot=(0.42, *gait.footfall(frame)),
            billow=2.6 * lean - 50 * rise,
            flap=0.7 * swing,
        )

    return [pose(frame) for frame in range(gait.frames)]


def flying(frame: int) -> Pose:
    beat = math.cos(FLIGHT.angle(frame))
    height = 1.6 - 0.25 * beat
    return Pose(
        hips=(0, 0.4, height),
        lean=32,
        twist=0,
        right_hand=(-1.3, -1.0, 2.8 + height),
        right_grip=(62, -10, 0),
        left_hand=(1.3, -0.4, 2.9 + height),
        right_foot=(-0.45, 1.7, height + 0.9),
        left_foot=(0.45, 1.0, height + 0.9),
        billow=60 + 25 * beat,
        flap=1.5 * beat,
    )


MELEE: Moves = {
    "idle": sway(READY, INHALED),
    "walk": striding(RUN, lean=15, bounce=0.2),
    "attack": [*wind_up(READY, WEAPON_RAISED, STRUCK)[:-1], SWUNG],
    "flinch": [HIT, blend(HIT, READY, 0.5)],
    "death": [HIT, BUCKLING, blend(BUCKLING, CORPSE, 0.4), blend(BUCKLING, CORPSE, 0.8), CORPSE],
}
CASTER: Moves = {
    **MELEE,
    "cast": [GATHERING, *wind_up(GATHERING, INVOKING, RELEASED, frames=3)],
}
FLIER: Moves = {**CASTER, "walk": [flying(frame) for frame in range(FLIGHT.frames)]}
THROWER: Moves = {
    **MELEE,
    "shoot": wind_up(
        replace(READY, draw=1),
        replace(WEAPON_RAISED, right_hand=(-1.1, 0.9, 6.2), right_grip=(-20, 15, 0), draw=1),
        replace(STRUCK, right_hand=(-0.5, -2.7, 4.3), draw=-1),
    ),
}
BYSTANDER: Moves = {**MELEE, "attack": wind_up(READY, WEAPON_RAISED, STRUCK, frames=1), "flinch": [HIT]}
