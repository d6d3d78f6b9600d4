"""What all rigs share: in-between poses, gaits and jointed limbs."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import fields, replace
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from tools.art.model import Floats, Model, Vector, unit

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

AnyPose = TypeVar("AnyPose", bound="DataclassInstance")
Key = TypeVar("Key", bound=Hashable)


def blend(start: AnyPose, end: AnyPose, share: float) -> AnyPose:
    changes = {}
    for field in fields(start):
        mixed = (
            np.array(getattr(start, field.name)) * (1 - share) + np.array(getattr(end, field.name)) * share
        )
        changes[field.name] = tuple(mixed.tolist()) if mixed.ndim else float(mixed)
    return replace(start, **changes)


def sway(rest: AnyPose, furthest: AnyPose) -> list[AnyPose]:
    """A loop that goes out to `furthest` and back, lingering at each end."""
    halfway = blend(rest, furthest, 0.5)
    return [rest, rest, halfway, furthest, furthest, halfway]


def wind_up(rest: AnyPose, drawn: AnyPose, blow: AnyPose, *, frames: int = 4) -> list[AnyPose]:
    """Frames that slow towards `drawn`, then the blow and the follow-through."""
    shares = [1 - (1 - (frame + 1) / frames) ** 1.5 for frame in range(frames)]
    return [*(blend(rest, drawn, share) for share in shares), blow, blend(blow, rest, 0.35)]


def giant_moves(
    *, idle: tuple[AnyPose, AnyPose], drawn: AnyPose, blow: AnyPose, spell: AnyPose, corpse: AnyPose
) -> dict[str, list[AnyPose]]:
    """All but the walk, from nine poses. A giant's frame is as large as ten of a hero's, so moves share."""
    rest, inhaled = idle
    rising, sinking = blend(rest, drawn, 0.5), blend(drawn, corpse, 0.55)
    return {
        "idle": sway(rest, inhaled),
        "attack": [rest, rising, drawn, drawn, blow, blow],
        "cast": [rest, rising, drawn, drawn, spell, spell],
        "flinch": [inhaled],
        "death": [rising, drawn, sinking, corpse],
    }


def perform(moves: Mapping[str, Sequence[Key]], rig: Callable[[Key], Model]) -> dict[str, list[Model]]:
    """Every move as models. A pose that recurs gives the same model, and so is stored once."""
    models = {pose: rig(pose) for poses in moves.values() for pose in poses}
    return {name: [models[pose] for pose in poses] for name, poses in moves.items()}


def place(matrix: Floats, point: Vector) -> Floats:
    placed: Floats = matrix[:3, :3] @ point + matrix[:3, 3]
    return placed


def limb(upper: Model, lower: Model, root: Floats, tip: Floats, *, bone: float, bend: Vector) -> Model:
    """Two bones from `root` to `tip`, the joint pushed towards `bend`; they stretch if they must.

    Each part is modelled hanging from the origin down to z = -1.
    """
    heading = unit(tip - root)
    outward = unit(np.array(bend) - heading * (heading @ bend))
    slack = bone**2 - float(np.sum((tip - root) ** 2)) / 4
    joint = (root + tip) / 2 + outward * math.sqrt(max(slack, 0))
    hinge = np.cross(outward, heading)
    return upper.transformed(_bone(root, joint, hinge)) + lower.transformed(_bone(joint, tip, hinge))


def _bone(start: Floats, end: Floats, hinge: Floats) -> Floats:
    matrix = np.eye(4)
    matrix[:3] = np.array([hinge, np.cross(unit(start - end), hinge), start - end, start]).T
    return matrix
