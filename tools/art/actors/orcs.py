"""The garrison of the fort."""

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.brutes import FUR, bare_chested, spiked_pauldron
from tools.art.actors.clothes import wearing
from tools.art.actors.heads import WHITE, horn
from tools.art.actors.humanoid import Build
from tools.art.actors.shading import DYE
from tools.art.actors.wielding import ARCHER, MAGE, WARRIOR
from tools.art.materials import BONE, BRONZE, IRON, LEATHER, SOOT, WOOD, Material, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, lathe, plate, tube

WAR_PAINT = matte("b82c20")


def _orc_head(skin: Material, *, tusk: float) -> Model:
    return heads.brute_face(skin, glowing("ff5a22"), tusk=tusk) + heads.pointed_ears(skin, 0.55)


def orc() -> Body:
    skin = matte("5f8a55")
    head = _orc_head(skin, tusk=0.42)
    head += horn(SOOT, 0.26, (0, 0.1, 0.65), (0, 0.3, 1.6), (0, 1.1, 0.7)) + heads.band(
        BONE, 0.28, 0.85
    ).moved(y=0.15)
    costume = wearing(
        bare_chested(head, skin, FUR),
        chest=spiked_pauldron(IRON, DYE, BONE).paired() + clothes.baldric(DYE) + clothes.belt(buckle=BONE),
        forearm=clothes.cuff(IRON, 0.32, -0.25, -0.85),
        skirt=clothes.skirt(DYE, 1.2, hem=FUR),
    )
    return biped(costume, Build(girth=1.22, limbs=1.22, stoop=9))


def orc_sentry() -> Body:
    skin, straw = matte("7c9c54"), mottled("b89c58", 0.2)
    hat = lathe(straw, [(1.35, 0.3), (0.6, 0.85), (0.05, 1.35)], sides=16, pleat=0.05, smooth=False)
    head = _orc_head(skin, tusk=0.3) + (
        hat + horn(WAR_PAINT, 0.16, (0, 0, 1.2), (0, 0, 1.9), (0, 0.6, 1.6))
    ).turned(x=-17)
    alarm = horn(BONE, 0.27, (0.95, -0.5, 0.2), (1.1, 0, -0.6), (0.9, 0.7, 0))
    costume = wearing(
        clothes.in_leathers(head, DYE, skin, skin),
        chest=clothes.quiver(FUR, WAR_PAINT) + clothes.baldric(LEATHER) + clothes.collar(FUR) + alarm,
    )
    return biped(costume, Build(girth=1.02, limbs=1.05, stoop=10), ARCHER)


def orc_shaman() -> Body:
    skin = matte("6c9478")
    antler = horn(BONE, 0.15, (0.4, 0, 0.6), (1.5, 0, 0.9), (1.4, 0, 2.3))
    antler += horn(BONE, 0.11, (0.85, 0, 0.85), (0.75, -0.3, 1.7)) + horn(
        BONE, 0.11, (1.25, 0, 1.3), (2.0, 0, 1.7)
    )
    head = _orc_head(skin, tusk=0.36) + heads.cap(WHITE, front=40, back=140, ridge=0.12) + antler.paired()
    head += heads.bare_skull(BONE, SOOT).scaled(0.45).moved(0, -0.52, 0.72)
    plume = heads.feather(WAR_PAINT, (0, 0.45, 2.0), (0, 1.1, 2.2), (0, 1.45, 1.5))
    plumes = group(plume.turned(z=angle) for angle in range(-90, 91, 30)).stretched(y=0.8)
    tooth = horn(BONE, 0.1, (0, -0.68, 1.7), (0, -0.85, 1.2))
    costume = wearing(
        bare_chested(head, skin, skin),
        chest=plumes + group(tooth.turned(z=angle) for angle in (-30, -10, 10, 30)) + clothes.belt(FUR, BONE),
        forearm=clothes.cuff(DYE, 0.33, -0.4, -0.85),
        skirt=clothes.skirt(DYE, 1.6, hem=WAR_PAINT, flare=0.26),
        cloak=clothes.cloak(FUR, 3.2, ragged=0.7),
        spell=clothes.spell_light("b0ff70"),
    )
    return biped(costume, Build(limbs=0.95, stoop=13), MAGE)


def orc_warlord() -> Body:
    head = _orc_head(matte("4c7848"), tusk=0.62) + heads.helmet(IRON, BRONZE)
    head += horn(BONE, 0.28, (0.65, 0, 0.45), (1.8, -0.1, 0.3), (1.55, -0.5, 1.6)).paired()
    flag = plate(WAR_PAINT, [(-0.7, 0), (-0.7, -1.7), (0, -1.3), (0.7, -1.7), (0.7, 0)], 0.08)
    flag += tube(WOOD, [(-0.9, 0, 0), (0.9, 0, 0)], 0.08) + ball(SOOT, (0.3, 0.1, 0.36)).moved(z=-0.65)
    flag += heads.bare_skull(BONE, SOOT).scaled(0.42).moved(z=0.4)
    banner = tube(WOOD, [(0, 0.65, 0.5), (0, 1.25, 5.2)], 0.08) + flag.turned(x=-8).moved(0, 1.15, 5.2)
    costume = wearing(
        clothes.in_plate(head, IRON, BRONZE),
        chest=spiked_pauldron(IRON, BRONZE, BONE).scaled(1.06).paired() + clothes.collar(FUR, 0.28) + banner,
        skirt=clothes.skirt(DYE, 1.3, hem=WAR_PAINT),
        cloak=clothes.cloak(WAR_PAINT, 3.4, ragged=0.6),
    )
    return biped(costume, Build(girth=1.36, limbs=1.36, legs=1.05, stoop=6), WARRIOR)


BODIES = [orc, orc_sentry, orc_shaman, orc_warlord]
