"""Goblins and ogres, and what all brutes wear."""

from dataclasses import replace

from tools.art.actors import clothes, gear, heads, moves
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, wearing
from tools.art.actors.heads import horn
from tools.art.actors.humanoid import Build, Costume
from tools.art.materials import BONE, LEATHER, SOOT, Material, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, plate, rock

FUR = mottled("5e4a38", 0.5)


def bare_chested(head: Model, skin: Material, boots: Material) -> Costume:
    muscle = ball(skin, (0.44, 0.3, 0.36)).moved(0.38, -0.44, 1.45) + ball(skin, 0.46).moved(0.92, 0, 1.72)
    costume = clothes.dressed(head, top=skin, sleeves=skin, hands=skin, legs=skin, boots=boots)
    return wearing(costume, chest=muscle.paired())


def spiked_pauldron(steel: Material, trim: Material, spike: Material) -> Model:
    spikes = group(
        horn(spike, 0.15, (1.1, y, 2.05), (1.45, y, 2.35), (1.45, y * 1.6, 2.85)) for y in (-0.2, 0.2)
    )
    return clothes.pauldron(steel, trim, 1.1) + spikes


def _saw() -> Model:
    steel = metal("c4bcae")
    blade = plate(steel, [(-0.25, 0.3), (0.25, 0.3), (0.4, 3.1), (-0.3, 3.4)], 0.14, face=0.8)
    tooth = plate(steel, [(0, -0.26), (0.45, -0.15), (0, 0.26)], 0.12)
    teeth = group(tooth.moved(0.22 + 0.03 * step, 0, 0.75 + 0.52 * step) for step in range(5))
    rust = ball(matte("9a5226"), (0.2, 0.09, 0.55), sides=6).moved(-0.06, 0, 1.1)
    return (blade + teeth + rust + gear.haft(-0.5, 0.4)).turned(z=gear.ROLL)


def goblin() -> Body:
    skin = matte("86b23c")
    head = heads.skull_shape(skin) + heads.pointed_ears(skin, 1.15) + heads.lit_eyes(glowing("ffd52a"))
    head += horn(skin, 0.17, (0, -0.6, -0.05), (0, -1, -0.05), (0, -1.15, -0.3)) + heads.scowl(skin)
    head += heads.mouth(SOOT, 1.4, width=0.36).stretched(z=1.05) + heads.fangs()
    head += group(
        horn(SOOT, 0.15, (0, y, 0.65), (0, y, 1.05), (0, y + 0.3, 1.15)) for y in (-0.25, 0.05, 0.35)
    )
    costume = wearing(
        clothes.dressed(head, top=matte("8a4a28"), sleeves=skin, hands=skin, legs=skin, boots=skin),
        chest=clothes.belt(buckle=BONE) + clothes.collar(matte("b8382a")),
        forearm=clothes.cuff(DARK_LEATHER, 0.3, -0.45, -0.85),
        skirt=clothes.skirt(FUR, 0.8),
        weapon=_saw(),
    )
    return biped(costume, Build(size=0.74, head=1.4, legs=0.85, torso=0.9, limbs=0.92, stoop=14), moves.MELEE)


def ogre() -> Body:
    skin = mottled("8c9cb4", 0.1)
    head = heads.brute_face(skin, glowing("ffe9a0", 1), tusk=0.5) + heads.pointed_ears(skin, 0.4)
    head += heads.cap(FUR, front=25, back=95, radius=0.76, ridge=0.1)
    trophy = heads.bare_skull(BONE, SOOT).scaled(0.3).moved(0.3, -0.85, 0)
    costume = wearing(
        bare_chested(head, skin, skin),
        chest=clothes.torso(skin, belly=0.28)
        + clothes.belt(LEATHER)
        + trophy
        + clothes.pauldron(FUR, LEATHER),
        forearm=clothes.cuff(LEATHER, 0.31, -0.45, -0.8),
        skirt=clothes.skirt(FUR, 1.1),
        cloak=clothes.cloak(FUR, 1.3, ragged=0.4),
    )
    costume = replace(
        costume, weapon=gear.club().scaled(1.3), missile=rock(matte("8e8c88"), 1.05, 3).moved(z=0.7)
    )
    build = Build(size=1.85, girth=1.5, limbs=1.6, legs=0.88, torso=1.08, head=0.92, reach=1.4, stoop=13)
    return biped(costume, build, moves.THROWER)


BODIES = [goblin, ogre]
