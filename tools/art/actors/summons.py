"""What a spell calls to the party's side."""

from dataclasses import replace

from tools.art.actors import clothes, heads, moves
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import wearing
from tools.art.actors.heads import horn
from tools.art.actors.humanoid import Build, Costume
from tools.art.actors.quadruped import quadruped
from tools.art.actors.wielding import WARRIOR
from tools.art.actors.wolves import canine
from tools.art.materials import glowing, matte, metal
from tools.art.model import Model, group
from tools.art.shapes import ball, box, curve, lathe, plate, tube

MIST, DEEP_MIST, GLEAM = matte("8fdce0"), matte("3c8ca8"), glowing("c8fff8", 1.1)


def spirit_wolf() -> Body:
    wolf = canine(MIST, DEEP_MIST, GLEAM, glowing("ffffff", 3))
    flame = horn(glowing("58e0f0", 1.2), 0.26, (0, 0, 0.1), (0, 0, 0.9), (0, 0.6, 0.8), (0, 0.75, 1.45))
    mane = group(flame.scaled(1.25 - 0.13 * step).moved(0, 0.55 * step - 1.4, 0.6) for step in range(5))
    return quadruped(
        replace(
            wolf,
            trunk=wolf.trunk.stretched(x=0.85) + mane,
            tail=(0, 3.7, 1.5),
            tail_radii=(0.16, 0.3, 0.5, 0.3, 0.03),
            paw=wolf.paw + flame.scaled(0.5).turned(x=-35),
        )
    )


def clay_guardian() -> Body:
    """Thrown on a wheel: an urn for a chest, and jars for limbs."""
    clay, slip, glaze, fire = matte("c06c40"), matte("e4c090"), matte("287c84"), glowing("70f0e0")
    urn = lathe(clay, [(0.4, -0.2), (0.55, 0.4), (0.95, 1.2), (1.0, 1.6), (0.7, 2.0), (0.5, 2.1)], sides=16)
    urn += (
        heads.band(glaze, 1.02, 1.5, width=0.3) + heads.band(slip, 0.62, 0.45) + heads.band(slip, 0.62, 2.1)
    )
    seal = plate(fire, [(-0.22, 0), (0, -0.36), (0.22, 0), (0, 0.36)], 0.16).moved(0, -0.82, 1.4)
    head = lathe(clay, [(0.55, -0.7), (0.74, -0.2), (0.7, 0.3), (0.5, 0.55), (0.72, 0.8)], sides=16)
    head += (
        heads.lit_eyes(fire, slant=0)
        + heads.band(glaze, 0.7, 0.36)
        + ball(fire, (0.55, 0.55, 0.1)).moved(z=0.8)
    )
    head += tube(slip, curve((0.6, 0, 0.45), (1.5, 0, 0.7), (0.7, 0, -0.4)), 0.11).paired()
    head += box(glaze, (0.5, 0.1, 0.09)).moved(0, -0.66, -0.4)
    jar = clothes.segment(clay, 0.26, 0.34, 0.22)
    heavy_jar = clothes.segment(clay, 0.22, 0.34, 0.4) + heads.band(glaze, 0.4, -0.7, width=0.2)
    costume = Costume(
        head=head,
        chest=urn.stretched(y=0.8) + seal + ball(slip, 0.44).moved(1.0, 0, 1.78).paired(),
        upper_arm=jar,
        forearm=heavy_jar,
        hand=box(slip, (0.66, 0.66, 0.66), bevel=0.16),
        thigh=jar,
        shin=heavy_jar,
        foot=box(slip, (0.62, 0.8, 0.34), bevel=0.08).moved(0, -0.1, -0.19),
    )
    build = Build(size=1.5, girth=1.35, limbs=1.5, legs=0.9, head=0.85, reach=1.4, stoop=4)
    return biped(costume, build, moves.MELEE)


def ancestor() -> Body:
    """A warrior of the old days, who trails away into mist below the belt."""
    patina = metal("6cc0c8")
    pinion = plate(GLEAM, [(0.6, 0), (1.2, 0.3), (1.25, 0.6), (1.55, 0.9), (1.4, 1.75), (0.7, 0.7)], 0.14)
    head = heads.face(MIST, GLEAM, frown=0.8) + heads.lit_eyes(GLEAM, slant=8) + heads.beard(GLEAM, 1.2)
    head += heads.helmet(patina, GLEAM) + pinion.turned(z=25).paired()
    wisp = tube(
        DEEP_MIST, curve((0, 0, 0), (0, -0.3, -1.6), (0.2, 0.5, -2.3), (0.5, 1.3, -1.8)), (0.62, 0.4, 0.02)
    )
    costume = wearing(
        clothes.dressed(head, top=patina, sleeves=DEEP_MIST, hands=MIST, legs=MIST, boots=MIST),
        chest=clothes.pauldron(patina, GLEAM, 1.1).paired() + clothes.belt(DEEP_MIST, GLEAM),
        forearm=clothes.cuff(patina, 0.33, -0.15, -0.85),
        skirt=clothes.skirt(MIST, 0.8, hem=GLEAM),
        tail=wisp,
        cloak=clothes.cloak(DEEP_MIST, 3.0, ragged=0.9),
    )
    return biped(replace(costume, thigh=Model(), shin=Model(), foot=Model()), Build(girth=1.08), WARRIOR)


BODIES = [spirit_wolf, clay_guardian, ancestor]
