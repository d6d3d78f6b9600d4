"""The moves of those who take gear. Their hands stay together, where a long haft can run through both."""

from dataclasses import replace

from tools.art.actors import moves
from tools.art.actors.humanoid import Pose
from tools.art.actors.moves import BRACED, Moves
from tools.art.actors.posing import blend, sway, wind_up


def _on_guard(pose: Pose, swing: float = 0) -> Pose:
    """Holds the hands in front of the chest, wherever the pose has put it."""
    y, z = -1.0 - 0.02 * pose.lean, pose.hips[2]
    return replace(
        pose,
        right_hand=(-1.15 + 0.2 * swing, y - 0.2 * swing, 3.55 + z),
        right_grip=(118, 0, -34),
        left_hand=(0.15 + 0.2 * swing, y - 0.05 + 0.1 * swing, 2.65 + z),
        left_grip=(0, 0, 32 + 12 * swing),
    )


_READY = _on_guard(moves.READY)
_RAISED = replace(moves.WEAPON_RAISED, right_hand=(-1.55, 0.05, 5.3), left_hand=(-0.7, -0.7, 4.25))
_STRUCK = replace(moves.STRUCK, right_hand=(-0.1, -3.25, 2.85), left_hand=(0.2, -2.1, 2.85))
_SWUNG = replace(moves.SWUNG, right_hand=(0.5, -2.8, 2.2), left_hand=(0.3, -1.8, 2.6))
_HIT = _on_guard(moves.HIT)

_NOCKED = replace(
    BRACED,
    twist=-35,
    right_hand=(-0.25, -1.25, 3.9),
    left_hand=(0.2, -1.9, 3.8),
    left_grip=(8, 12, 0),
    draw=1,
)
_AIMED = replace(
    _NOCKED, lean=-5, twist=-62, right_hand=(-0.8, 0.4, 4.5), left_hand=(0, -2.3, 4.45), left_grip=(0, 10, 10)
)
_LOOSED = replace(_AIMED, right_hand=(-1.2, 1.15, 4.6), left_hand=(0, -2.45, 4.4), billow=18, draw=0)

WARRIOR: Moves = {
    "idle": sway(_READY, _on_guard(moves.INHALED)),
    "walk": [_on_guard(pose, pose.twist / 16) for pose in moves.MELEE["walk"]],
    "attack": [*wind_up(_READY, _RAISED, _STRUCK)[:-1], _SWUNG],
    "flinch": [_HIT, blend(_HIT, _READY, 0.5)],
    "death": [_HIT, *moves.MELEE["death"][1:]],
}
MAGE: Moves = {**WARRIOR, "cast": moves.CASTER["cast"]}
ARCHER: Moves = {
    **WARRIOR,
    "shoot": [_NOCKED, blend(_NOCKED, _AIMED, 0.6), _AIMED, _LOOSED, blend(_LOOSED, _READY, 0.35)],
}
GEARED: Moves = {**MAGE, **ARCHER}
