"""The lord of the abyss. He is edged with fire, so that he stands out from his dark floor."""

from dataclasses import replace

from tools.art.actors import clothes, gear, heads, moves
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.brutes import spiked_pauldron
from tools.art.actors.clothes import wearing
from tools.art.actors.demons import EMBER, FLAME, HORN, OBSIDIAN, cracks, fiend
from tools.art.actors.gaits import MARCH
from tools.art.actors.heads import horn
from tools.art.actors.humanoid import Build
from tools.art.actors.posing import giant_moves
from tools.art.actors.wings import wing
from tools.art.materials import BONE, GOLD, SOOT, matte, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, plate, tube

SKIN = mottled("d43a20", 0.1)

_READY = replace(moves.READY, nod=-16, right_hand=(-1.5, -0.7, 3.1), right_grip=(28, -30, -16), flap=0.3)
_INHALED = replace(_READY, hips=(0, 0, -0.05), lean=2, left_hand=(1.32, -0.8, 3.07), flap=0.45)
# His foes stand at his feet, so he strikes down and not out.
_STRUCK = replace(moves.STRUCK, hips=(0, 0, -0.6), right_hand=(-0.4, -1.7, 2.3), right_grip=(122, 0, 14))
MOVES = {
    "walk": [replace(pose, flap=0.3 + pose.flap / 3) for pose in moves.striding(MARCH, lean=8, bounce=-0.08)],
    **giant_moves(
        idle=(_READY, _INHALED),
        drawn=replace(moves.WEAPON_RAISED, right_grip=(-62, -12, 30), twist=-28),
        blow=_STRUCK,
        spell=replace(moves.RELEASED, magic=1),
        corpse=replace(moves.CORPSE, right_grip=(0, -165, 0)),
    ),
}


def _burning_sword() -> Model:
    tongues = group(
        horn(EMBER, 0.22, (0.2 * side, 0, z), (0.65 * side, 0, z + 0.3), (0.45 * side, 0.1, z + 1))
        for side, z in zip((1, -1) * 4, (0.7, 0.95, 1.35, 1.6, 2.0, 2.25, 2.65, 2.9), strict=True)
    )
    core = plate(OBSIDIAN, [(-0.13, 0.4), (0.13, 0.4), (0.1, 2.7), (0, 3.2), (-0.1, 2.7)], 0.5, face=0.2)
    return gear.sword(4, 0.3, FLAME, OBSIDIAN) + (core + tongues.stretched(y=0.35)).turned(z=gear.ROLL)


def _head() -> Model:
    head = heads.brute_face(SKIN, FLAME, tusk=0.3) + heads.pointed_ears(SKIN, 0.6)
    head += heads.scowl(HORN).scaled(1.06) + ball(FLAME, (0.3, 0.2, 0.05)).moved(0, -0.62, -0.36)
    head += horn(BONE, 0.36, (0.45, 0, 0.4), (2.2, 0.2, 0.3), (2.2, -0.2, 1.7), (1.2, -0.5, 2.3)).paired()
    head += horn(HORN, 0.18, (0.5, -0.2, -0.45), (1, -0.4, -0.6), (1.1, -0.8, -0.3)).paired()
    head += horn(HORN, 0.26, (0, -0.5, -0.7), (0, -0.8, -1), (0, -0.65, -1.5))
    crown = group(
        horn(fire, 0.17, (0, -out, 0.5), (0, -out - 0.15, 0.9), (0, -out, top)).turned(z=45 * step + turn)
        for fire, out, top, turn in ((EMBER, 0.55, 1.3, 0), (FLAME, 0.25, 1.8, 22))
        for step in range(8)
    )
    return head + heads.band(GOLD, 0.7, 0.48, width=0.2) + crown


def _chest() -> Model:
    ribs = group(ball(SKIN, (0.2, 0.14, 0.15)).moved(0.19, -0.46, z) for z in (0.5, 0.76, 1.0))
    spines = group(
        horn(BONE, 0.14, (0, 0.45, z), (0, 0.9, z + 0.05), (0, 1.1, z + 0.5)) for z in (0.6, 1, 1.4, 1.8)
    )
    skulls = group(
        heads.bare_skull(BONE, EMBER).scaled(0.3 if angle == 0 else 0.2).moved(0, -0.68, 0.15).turned(z=angle)
        for angle in (-70, -38, 0, 38, 70)
    )
    back = cracks().turned(z=180).moved(y=-0.06)
    armour = spiked_pauldron(OBSIDIAN, GOLD, BONE).paired() + clothes.belt(GOLD)
    return cracks().moved(y=-0.05) + back + ribs.paired() + spines + armour + skulls


def demon_lord() -> Body:
    seams = group(
        tube(EMBER, [(0, -0.36, -0.1), (0.07, -0.35, -0.35), (-0.04, -0.3, -0.7)], (0.035, 0.01)).turned(z=z)
        for z in range(0, 360, 72)
    )
    blades = group(horn(BONE, 0.09, (0, 0.25, z), (0, 0.55, z), (0, 0.7, z + 0.3)) for z in (-0.35, -0.65))
    tasset = plate(GOLD, [(-0.24, 0), (0.24, 0), (0.26, -0.6), (0, -0.95), (-0.26, -0.6)], 0.08, face=0.8)
    tasset += plate(SOOT, [(-0.17, 0), (0.17, 0), (0.18, -0.56), (0, -0.82), (-0.18, -0.56)], 0.14, face=0.3)
    costume = wearing(
        fiend(_head(), SKIN),
        chest=_chest(),
        upper_arm=seams.stretched(0.85, 0.85),
        forearm=clothes.cuff(OBSIDIAN, 0.33, -0.2, -0.85) + heads.band(GOLD, 0.35, -0.2, width=0.1) + blades,
        thigh=seams,
        foot=group(
            horn(BONE, 0.1, (x, -0.4, -0.15), (1.3 * x, -0.75, -0.05), (1.4 * x, -0.9, -0.28))
            for x in (-0.17, 0, 0.17)
        ),
        shin=horn(BONE, 0.16, (0, -0.2, -0.2), (0, -0.55, -0.1), (0, -0.6, 0.35))
        + heads.band(GOLD, 0.33, -0.3, width=0.1)
        + heads.band(EMBER, 0.3, -0.85, width=0.08),
        skirt=group(tasset.turned(x=-18).moved(y=-0.66).turned(z=angle) for angle in range(0, 360, 40))
        + clothes.apron(matte("701418"), 0.5, 1.7, proud=0.02),
        wing=wing(HORN, mottled("781824", 0.1), BONE, vein=FLAME).scaled(1.2),
        weapon=_burning_sword(),
    )
    build = Build(size=4.5, girth=1.35, limbs=1.3, reach=1.25, torso=1.1, legs=1.05, head=0.76, stoop=5)
    return biped(costume, build, MOVES, MARCH)


BODIES = [demon_lord]
