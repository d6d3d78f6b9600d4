"""Makes a finished body from a costume, a build and a set of moves."""

from dataclasses import replace
from functools import partial

from tools.art.actors.baking import Body, Portrait
from tools.art.actors.gaits import RUN, Gait
from tools.art.actors.humanoid import Build, Costume, Pose, assemble, spine_frames
from tools.art.actors.moves import READY, Moves
from tools.art.actors.posing import perform, place
from tools.art.actors.wielding import GEARED
from tools.art.model import Model

SITTING = Pose(lean=0, twist=0, nod=-6, right_hand=(-1.25, 0, 2.4), left_hand=(1.25, 0, 2.4))


def biped(costume: Costume, build: Build, moves: Moves = GEARED, gait: Gait = RUN) -> Body:
    x, y, z = place(spine_frames(build, SITTING)[2], (0, -0.2, 0.02)) * build.size
    sitter = assemble(replace(costume, weapon=Model()), build, SITTING)
    crown = place(spine_frames(build, READY)[2], (0, 0, 0.95 * build.head))
    return Body(
        animations=perform(moves, partial(assemble, costume, build)),
        portrait=Portrait(sitter, (x, y, z), span=2.7 * build.head * build.size),
        height=crown[2] * build.size,
        stride=gait.stride * build.size * build.legs,
        geared=all(poses == GEARED.get(name) for name, poses in moves.items()),
    )
