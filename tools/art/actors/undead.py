"""The dead, and the one who raises them."""

from tools.art.actors import clothes, gear, heads, moves
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import wearing
from tools.art.actors.heads import horn
from tools.art.actors.humanoid import Build, Costume
from tools.art.actors.wielding import ARCHER, MAGE, WARRIOR
from tools.art.materials import BONE, GOLD, LEATHER, SOOT, Material, glossy, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, curve, lathe, tube

GRAVE_LIGHT = glowing("7dff6a", 2)


def _bones(head: Model, bone: Material) -> Costume:
    long_bone = lathe(
        bone, [(0.1, -1.05), (0.21, -0.92), (0.12, -0.7), (0.12, -0.25), (0.22, -0.05), (0.1, 0.1)], sides=8
    )
    ribs = group(
        tube(
            bone,
            curve((0, 0.3, z + 0.1), (wide, 0.6, z + 0.1), (wide, -0.7, z), (0.05, -0.5, z - 0.1)),
            0.09,
            sides=6,
        )
        for wide, z in ((0.7, 0.95), (0.95, 1.3), (1.0, 1.65))
    )
    shoulder = tube(bone, [(0, -0.2, 1.9), (0.95, 0, 1.85)], (0.1, 0.16))
    spine = tube(bone, [(0, 0.1, 0), (0, 0.28, 1.2), (0, 0, 2.3)], 0.15) + ball(bone, (0.6, 0.36, 0.3))
    return Costume(
        head=head,
        chest=(ribs + shoulder).paired() + spine + ball(SOOT, (0.52, 0.36, 0.55)).moved(z=1.35),
        upper_arm=long_bone,
        forearm=long_bone,
        hand=ball(bone, 0.23, sides=6),
        thigh=long_bone,
        shin=long_bone,
        foot=ball(bone, (0.24, 0.5, 0.16), sides=8).moved(0, -0.2, -0.18),
    )


def skeleton() -> Body:
    rags = mottled("5a5a40", 0.3)
    costume = wearing(
        _bones(heads.bare_skull(BONE, GRAVE_LIGHT), BONE),
        chest=clothes.pauldron(mottled("8a5a36", 0.4), rags, 0.8),
        skirt=clothes.apron(rags, 0.7, 1.0, proud=-0.25),
    )
    return biped(costume, Build(head=0.95, stoop=6), WARRIOR)


def skeleton_archer() -> Body:
    shroud = mottled("7a4434", 0.3)
    head = heads.bare_skull(BONE, GRAVE_LIGHT) + heads.hood(shroud, LEATHER, peak=0.35)
    # The arrow that killed him.
    head += tube(LEATHER, [(-1.4, 0, 0.35), (1.4, 0, 0.75)], 0.06) + horn(
        BONE, 0.2, (-1.3, 0, 0.36), (-1.8, 0, 0.3)
    )
    costume = wearing(
        _bones(head, BONE),
        chest=clothes.quiver(LEATHER, SOOT) + clothes.collar(shroud, 0.24),
        cloak=clothes.cloak(shroud, 1.9, ragged=0.8),
    )
    return biped(costume, Build(head=0.95, girth=0.9, stoop=8), ARCHER)


def barrow_king() -> Body:
    verdigris, pall, ermine = metal("5c9c84"), matte("5c2440"), mottled("c8c0a8", 0.4)
    point = horn(GOLD, 0.2, (0, -0.68, 0.5), (0, -0.9, 1.45)).faceted()
    head = heads.bare_skull(BONE, GRAVE_LIGHT) + heads.band(GOLD, 0.78, 0.48, width=0.3)
    head += group(point.turned(z=angle) for angle in range(0, 360, 60))
    head += ball(GRAVE_LIGHT, 0.14, sides=6).moved(0, -0.82, 0.5)
    head += group(horn(ermine, 0.14, (x, -0.5, -0.8), (x, -0.75, -1.7 + abs(x))) for x in (-0.25, 0, 0.25))
    costume = wearing(
        _bones(head, BONE),
        chest=clothes.torso(verdigris).stretched(z=0.6).moved(z=0.85)
        + clothes.pauldron(verdigris, GOLD, 1.2).paired()
        + clothes.collar(ermine, 0.26)
        + clothes.high_collar(pall)
        + clothes.belt(GOLD, GRAVE_LIGHT),
        forearm=clothes.cuff(verdigris, 0.3, -0.3, -0.85),
        shin=clothes.cuff(verdigris, 0.32, -0.2, -1),
        skirt=clothes.skirt(verdigris, 1.0, hem=GOLD) + clothes.apron(pall, 0.6, 1.7, proud=0.06),
        cloak=clothes.cloak(pall, 4.0, ragged=0.7),
        weapon=gear.sword(4.2, 0.3, metal("a8d8b8")),
        spell=clothes.spell_light("8dff5a"),
    )
    return biped(costume, Build(size=1.35, girth=1.1, limbs=1.1, head=0.9, stoop=4), moves.CASTER)


def wight() -> Body:
    rime, ice, mail = matte("b4d4e4"), glossy("8fe0ff"), metal("46627e")
    icicle = horn(ice, 0.17, (0, -0.62, 0.4), (0, -0.85, 1.45)).faceted()
    head = heads.bare_skull(rime, glowing("60f0ff", 3)) + heads.band(mail, 0.74, 0.42, width=0.22)
    head += group(icicle.turned(z=angle) for angle in range(0, 360, 45))
    shards = group(horn(ice, 0.22, (1, y, 1.9), (1.65, 2 * y, 2.95 - y)).faceted() for y in (-0.15, 0.25))
    costume = wearing(
        _bones(head, rime),
        chest=(clothes.pauldron(mail, rime) + shards).paired() + clothes.belt(mail, ice),
        forearm=clothes.cuff(mail, 0.3, -0.3, -0.85),
        shin=clothes.cuff(mail, 0.32, -0.2, -1),
        skirt=clothes.skirt(mail, 1.3, hem=rime),
        cloak=clothes.cloak(matte("2c4460"), 3.8, ragged=0.8),
        spell=clothes.spell_light("a0f0ff"),
    )
    return biped(costume, Build(legs=1.06, torso=1.05, head=0.95, stoop=8), MAGE)


def necromancer() -> Body:
    shroud, venom, skin = matte("54406e"), matte("6cb040"), matte("b4c0a4")
    head = (
        heads.skull_shape(skin, 0.8)
        + heads.lit_eyes(glowing("8dff5a", 2))
        + heads.mouth(SOOT, -1.2, width=0.24)
    )
    head += horn(skin, 0.12, (0, -0.64, 0), (0, -0.9, -0.1), (0, -0.86, -0.36))
    head += heads.hood(shroud, venom, peak=0.2) + heads.scowl(SOOT)
    skull = heads.bare_skull(BONE, SOOT).scaled(0.5).turned(z=20).moved(1.12, -0.1, 2.2)
    ribs = group(
        horn(BONE, 0.13, (x, 0.55, 1.7), (x * 2.4, 1, 2.8), (x * 2, 0.6, 4.3 - x)) for x in (0.35, 0.75)
    )
    costume = wearing(
        clothes.in_robes(head, shroud, venom, skin),
        chest=clothes.mantle(SOOT, venom) + (skull + ribs).paired() + clothes.belt(SOOT, BONE),
        skirt=clothes.apron(SOOT, 0.6, 2.2),
        cloak=clothes.cloak(matte("28222e"), 4.1, ragged=0.7),
        spell=clothes.spell_light("8dff5a"),
    )
    return biped(costume, Build(girth=0.9, limbs=0.85, legs=1.05, stoop=9), MAGE)


BODIES = [skeleton, skeleton_archer, barrow_king, wight, necromancer]
