"""What comes up from the abyss."""

from dataclasses import replace

from tools.art.actors import clothes, gear, heads, moves
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.brutes import bare_chested, spiked_pauldron
from tools.art.actors.clothes import wearing
from tools.art.actors.gaits import FLIGHT
from tools.art.actors.heads import horn
from tools.art.actors.humanoid import Build, Costume
from tools.art.actors.wings import wing
from tools.art.materials import BONE, GOLD, SOOT, Material, glossy, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, curve, lathe, plate, tube

OBSIDIAN = metal("443c48")
HORN = glossy("3a3034")
EMBER = glowing("ff6a14")
FLAME = glowing("ffc83a")
IMPISH = Build(size=0.58, head=1.45, girth=0.85, limbs=0.8, legs=0.85, stoop=10)


def fiend(head: Model, skin: Material) -> Costume:
    """Bare, clawed, hoofed and tailed."""
    barb = plate(HORN, [(-0.3, 0), (0, -0.15), (0.3, 0), (0, 0.7)], 0.14, face=0).moved(0.7, 2.6, 0.1)
    tail = tube(skin, curve((0, 0.4, 0), (0, 1.6, -1.9), (0.7, 2.7, -1.3), (0.7, 2.6, 0.1)), (0.24, 0.07))
    return wearing(
        bare_chested(head, skin, HORN),
        hand=group(
            horn(BONE, 0.08, (x, -0.15, 0.05), (x, -0.5, 0.05), (x, -0.55, -0.3)) for x in (-0.15, 0, 0.15)
        ),
        tail=tail + barb,
        spell=clothes.spell_light("ff8a20"),
    )


def cracks() -> Model:
    """Fire showing through the chest."""
    seam = tube(
        EMBER, [(0, -0.62, 1.15), (0.25, -0.62, 1.02), (0.4, -0.55, 1.1), (0.62, -0.36, 0.9)], (0.07, 0.02)
    )
    lower = tube(EMBER, [(0, -0.62, 1.15), (0.06, -0.54, 0.75), (0.36, -0.44, 0.58)], (0.07, 0.02))
    return (seam + lower).paired() + ball(FLAME, (0.16, 0.12, 0.24), sides=6).moved(0, -0.66, 1.25)


def _imp_head(skin: Material) -> Model:
    head = heads.skull_shape(skin, 0.8) + heads.pointed_ears(skin, 0.7) + heads.lit_eyes(FLAME, slant=26)
    return head + heads.mouth(SOOT, 1.8, width=0.36) + heads.fangs() + heads.scowl(skin)


def imp() -> Body:
    skin = matte("e8602c")
    head = _imp_head(skin) + horn(HORN, 0.19, (0.35, -0.25, 0.55), (0.7, -0.3, 1), (0.4, -0.3, 1.4)).paired()
    prong = horn(GOLD, 0.11, (0, 0, 2), (0.7, 0, 2), (0.45, 0, 3.1))
    fork = gear.haft(-1.4, 2.1, HORN) + prong.paired() + horn(GOLD, 0.12, (0, 0, 2), (0, 0, 3.3))
    costume = replace(fiend(head, skin), wing=wing(HORN, matte("a82c28"), BONE).scaled(0.78), weapon=fork)
    return biped(costume, IMPISH, moves.FLIER, FLIGHT)


def hell_imp() -> Body:
    skin = matte("c8b4d8")
    head = _imp_head(skin) + horn(BONE, 0.24, (0.45, -0.1, 0.45), (1.7, 0, 0.5), (1.6, -0.3, 1.5)).paired()
    head += group(
        horn(FLAME, 0.26, (0, y, 0.55), (0, y, 1.3), (0, y + 0.5, 1.7 - y)) for y in (-0.3, 0.05, 0.4)
    )
    costume = wearing(
        fiend(head, skin), chest=cracks(), wing=wing(HORN, glowing("f07818", 0.9), BONE).scaled(0.85)
    )
    return biped(costume, replace(IMPISH, size=0.66), moves.FLIER, FLIGHT)


def demon() -> Body:
    skin = mottled("a83c6c", 0.1)
    head = (
        heads.brute_face(skin, FLAME, tusk=0.3)
        + heads.pointed_ears(skin, 0.5)
        + heads.scowl(HORN).scaled(1.04)
    )
    head += horn(BONE, 0.3, (0.45, 0, 0.5), (1.3, 0.5, 1.4), (1.9, 0.1, -0.3), (1.1, -0.8, -0.2)).paired()
    spines = group(
        horn(HORN, 0.2, (0, 0.5, z), (0, 1.1, z + 0.1), (0, 1.3, z + 0.7)) for z in (0.7, 1.2, 1.7)
    )
    cleaver = plate(OBSIDIAN, [(-0.2, 0.5), (0.35, 0.5), (0.9, 2.6), (0.3, 3.7), (-0.3, 3.0)], 0.2, face=0.7)
    cleaver += tube(EMBER, [(0.35, 0, 0.5), (0.9, 0, 2.6), (0.3, 0, 3.7)], 0.08) + gear.haft(-0.6, 0.6, BONE)
    costume = wearing(
        fiend(head, skin),
        chest=cracks() + spines + spiked_pauldron(OBSIDIAN, skin, BONE).paired() + clothes.belt(SOOT, BONE),
        forearm=clothes.cuff(OBSIDIAN, 0.32, -0.3, -0.85),
        skirt=clothes.skirt(HORN, 0.8),
        weapon=cleaver.turned(z=gear.ROLL),
    )
    return biped(costume, Build(size=1.5, girth=1.25, limbs=1.3, reach=1.2, head=0.95, stoop=12), moves.MELEE)


def demon_knight() -> Body:
    steel, blood = metal("6c6880"), matte("8c1820")
    helm = lathe(steel, [(0.62, -0.8), (0.78, -0.3), (0.76, 0.4), (0.1, 1.05)], sides=8, smooth=False)
    visor = tube(FLAME, [(0, -0.76, -0.05), (0.5, -0.57, 0.14)], 0.09).paired()
    visor += tube(EMBER, [(0, -0.77, 0), (0, -0.7, -0.6)], 0.07)
    head = (
        helm
        + visor
        + horn(BONE, 0.24, (0.55, 0, 0.3), (1.25, 0, 0.7), (0.6, 0.1, 1.5), (0.9, 0.2, 2.3)).paired()
    )
    blade = gear.axe_bit(1.25).paired().turned(z=15) + horn(EMBER, 0.22, (0, 0, -0.3), (0, 0, 1.5))
    costume = wearing(
        clothes.in_plate(head, steel, EMBER),
        chest=spiked_pauldron(steel, EMBER, HORN).scaled(1.06).paired() + cracks().moved(0, -0.08, 0.2),
        skirt=clothes.skirt(steel, 1.0, hem=EMBER) + clothes.apron(blood, 0.6, 1.7, proud=0.06),
        cloak=clothes.cloak(blood, 3.7, ragged=0.7),
        weapon=gear.haft(-1.6, 3.2, HORN) + blade.turned(z=gear.ROLL).moved(z=2.9),
    )
    return biped(costume, Build(size=1.5, girth=1.2, limbs=1.2, reach=1.2, head=0.85), moves.MELEE)


BODIES = [imp, hell_imp, demon, demon_knight]
