"""The four-legged rig and its moves, at the size of a large wolf."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from tools.art.actors.baking import Body, Portrait
from tools.art.actors.gaits import RUN, Gait
from tools.art.actors.posing import blend, limb, perform, place, sway, wind_up
from tools.art.materials import Material
from tools.art.model import Floats, Model, Vector, group, rotation, translation
from tools.art.shapes import curve, tube

BACK_HEIGHT = 2.2


@dataclass(frozen=True)
class Pose:
    shift: Vector = (0, 0, 0)
    rear: float = 0  # Degrees that the chest is raised.
    head: Vector = (0, 0, 0)  # From where it rests.
    nod: float = 0
    gape: float = 6
    wag: float = -0.4
    # For each paw, how far back and up it is: left fore, right fore, left hind, right hind.
    paws: tuple[float, ...] = (0,) * 8
    flap: float = 0
    droop: float = 0  # 1 lays the wings on the ground.
    fall: float = 0  # 1 is flat on the side.
    breath: float = 0


@dataclass(frozen=True)
class Beast:
    size: float
    hide: Material  # Of the neck and the tail, which bend and so are made for each pose.
    trunk: Model
    skull: Model
    jaw: Model  # Hinged at the skull's origin.
    head_at: Vector
    tail: Vector  # Where its tip rests.
    tail_radii: tuple[float, ...]
    upper_leg: Model
    lower_leg: Model
    paw: Model
    stance: float  # Half the distance between left and right paws.
    crest: Model = field(default_factory=Model)  # Repeated along the neck and the tail.
    throat: Model = field(default_factory=Model)  # Repeated under the neck.
    wing: Model = field(default_factory=Model)
    breath: Model = field(default_factory=Model)


def _trunk_frame(pose: Pose) -> Floats:
    return translation(*pose.shift) @ translation(z=BACK_HEIGHT) @ rotation(x=-pose.rear)


def assemble(beast: Beast, pose: Pose) -> Model:
    trunk = _trunk_frame(pose)
    model = beast.trunk + _neck_and_head(beast, pose) + _tail(beast, pose)
    wing = beast.wing.turned(x=18 + 0.5 * pose.rear + 62 * pose.droop).turned(
        y=-8 - 30 * pose.flap, z=14 + 20 * pose.droop
    )
    model = (model + wing.moved(0.5, -0.7, 0.6).paired()).transformed(trunk)
    for leg, (side, end) in enumerate(((1, -1), (-1, -1), (1, 1), (-1, 1))):
        back, lift = pose.paws[2 * leg : 2 * leg + 2]
        root = place(trunk, (0.75 * beast.stance * side, 1.15 * end, -0.1))
        ankle = np.array([beast.stance * side, 1.25 * end + back, 0.22 + lift])
        model += limb(beast.upper_leg, beast.lower_leg, root, ankle, bone=1.02, bend=(0, -end, 0))
        model += beast.paw.moved(*ankle)
    return model.turned(y=84 * pose.fall).moved(-1.8 * pose.fall, 0, 0.45 * pose.fall).scaled(beast.size)


def _neck_and_head(beast: Beast, pose: Pose) -> Model:
    x, y, z = np.add(beast.head_at, pose.head)
    path = curve((0, -1, 0.1), (0, -2, 0.3), (x, y + 0.7, z), (x, y, z))
    head = beast.skull.turned(x=-0.4 * pose.gape) + beast.jaw.turned(x=0.6 * pose.gape)
    if pose.breath:
        head += beast.breath.scaled(pose.breath)
    neck = tube(beast.hide, path, (0.75, 0.52, 0.42), sides=12)
    crest = group(beast.crest.turned(x=-35).moved(*point) for point in path[2:-1])
    for before, point, after in zip(path, path[1:], path[2:], strict=False):
        climb = math.atan2(after[2] - before[2], before[1] - after[1])
        neck += beast.throat.turned(x=-math.degrees(climb)).moved(*point)
    return neck + crest + head.turned(x=pose.nod + pose.rear).moved(x, y, z)


def _tail(beast: Beast, pose: Pose) -> Model:
    _, y, z = beast.tail
    swing = pose.wag * (y - 1.5) * 0.5
    path = curve((0, 1.3, 0.2), (0, 2.4, 0.3), (-swing * 0.6, y - 0.8, z), (swing, y, z), steps=10)
    crest = group(beast.crest.scaled(1.1 - 0.1 * step).moved(*point) for step, point in enumerate(path))
    return tube(beast.hide, path, beast.tail_radii, sides=10) + crest


def striding(gait: Gait, lags: tuple[int, ...], bound: float, frame: int) -> Pose:
    """Each paw lands its lag in frames after the cycle starts. `bound` is 1 for a full gallop."""
    angle = gait.angle(frame)
    paws = [value for lag in lags for value in gait.footfall(frame - lag)]
    return Pose(
        shift=(0, 0, -0.25 - 0.14 * bound * math.sin(angle)),
        rear=-8 * bound * math.sin(angle + 0.3),
        head=(0, -0.25, -0.3),
        gape=18,
        wag=0.4 * math.sin(angle),
        paws=tuple(paws),
        flap=0.7 * math.cos(angle),
    )


_REST = Pose()
_CROUCHED = Pose(shift=(0, 0.7, -0.5), rear=-6, head=(0, 0.45, 0), gape=38, wag=0.6, flap=0.9)
_POUNCING = Pose(
    shift=(0, -1.1, 0),
    rear=8,
    head=(0, -0.7, -0.9),
    nod=12,
    gape=55,
    paws=(-2, 0.7, -1.7, 0.4, 0, 0, 0, 0),
    flap=-0.5,
)
_HIT = Pose(shift=(0, 0.45, -0.1), rear=9, head=(0.35, 0.4, 0.1), nod=-24, gape=34, wag=0.8, flap=0.6)
_CORPSE = Pose(
    head=(0.2, -0.3, -0.9), nod=20, gape=24, wag=0.2, paws=(-0.5, 0.3, 0.3, 0.2) * 2, fall=1, flap=-0.6
)

_PANTING = Pose(shift=(0, 0, -0.08), head=(0, -0.05, -0.06), gape=15, wag=0.2, flap=0.25)

MOVES = {
    "idle": sway(_REST, _PANTING),
    "walk": [striding(RUN, (0, 1, 4, 5), 1, frame) for frame in range(RUN.frames)],
    "attack": [*wind_up(_REST, _CROUCHED, _POUNCING)[:-1], replace(blend(_POUNCING, _REST, 0.3), gape=0)],
    "flinch": [_HIT, blend(_HIT, _REST, 0.5)],
    "death": [_HIT, *(blend(_HIT, _CORPSE, share) for share in (0.25, 0.65, 1))],
}


def quadruped(beast: Beast, moves: dict[str, list[Pose]] = MOVES, gait: Gait = RUN) -> Body:
    x, y, z = place(_trunk_frame(_REST), beast.head_at) * beast.size
    sitter = assemble(replace(beast, wing=Model()), Pose(gape=24, nod=6))
    return Body(
        animations=perform(moves, lambda pose: assemble(beast, pose)),
        portrait=Portrait(sitter, (x, y - 0.5 * beast.size, z), span=3.0 * beast.size, turn=-38),
        height=z + 0.8 * beast.size,
        stride=gait.stride * beast.size,
    )
