"""Bandits and cultists."""

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, LINEN, wearing
from tools.art.actors.heads import FAIR, PALE, TANNED, WHITE
from tools.art.actors.humanoid import Build
from tools.art.actors.shading import DARK_DYE, DYE
from tools.art.actors.wielding import ARCHER, MAGE, WARRIOR
from tools.art.materials import BONE, GOLD, IRON, LEATHER, SOOT, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, curve, lathe, tube

CRIMSON, BLACK, OCHRE = matte("9c1c20"), matte("2c2024"), matte("e08a1c")


def _kerchief() -> Model:
    return lathe(DARK_DYE, [(0.1, -1.05), (0.62, -0.62), (0.8, -0.2), (0.77, -0.14)]).moved(y=-0.08)


def _cult_mask() -> Model:
    face = heads.skull_shape(metal("d8a850"), 0.7) + heads.mouth(SOOT, -1)
    return face + heads.lit_eyes(glowing("ff5020"), slant=26)


def bandit() -> Body:
    hair = matte("30261c")
    knot = heads.horn(DYE, 0.2, (0, 0.75, 0.2), (0.3, 1.2, 0.1), (0.45, 1.2, -0.6)).paired()
    head = (
        heads.face(TANNED, hair, frown=1.3, nose=0.5)
        + heads.cap(DYE, front=66, back=105)
        + _kerchief()
        + knot
    )
    costume = wearing(
        clothes.in_leathers(head, mottled("55483a", 0.25), TANNED, TANNED),
        chest=clothes.baldric(DYE) + clothes.pauldron(IRON, LEATHER, 0.9).stretched(x=-1),
        skirt=clothes.skirt(DYE, 0.4, flare=0.34) + clothes.apron(DYE, 0.45, 1.2, proud=0.05),
    )
    return biped(costume, Build(stoop=6), WARRIOR)


def bandit_archer() -> Body:
    head = heads.face(FAIR, LEATHER, frown=1.2, nose=0.5) + _kerchief() + heads.hood(DYE, LEATHER)
    head += tube(DYE, curve((0, 0.5, 0.6), (0, 1.7, 1.0), (0.3, 1.5, -0.9)), (0.45, 0.2, 0.05))
    leaf = heads.horn(DARK_DYE, 0.3, (0, 0.4, 2.2), (0, 1.2, 2.0), (0, 1.25, 1.3))
    leaves = group(leaf.turned(z=angle) for angle in range(-120, 121, 30)).stretched(y=0.65)
    costume = wearing(
        clothes.in_leathers(head, mottled("6a5c40", 0.25), DARK_DYE, FAIR),
        chest=leaves + clothes.quiver(LEATHER, WHITE),
    )
    return biped(costume, Build(girth=0.84, limbs=0.84, stoop=8), ARCHER)


def bandit_chief() -> Body:
    hair = matte("26201c")
    head = heads.face(TANNED, hair, jaw=1.25, nose=1.3, frown=1.5, smile=0.8) + heads.hair_of(
        hair, length=0.4
    )
    head += heads.beard(hair, 0.6).stretched(x=1.15) + ball(GOLD, 0.13, sides=6).moved(0.8, -0.1, -0.35)
    # A bicorne, worn athwart.
    edge = curve((-1.6, 0, 0.35), (-0.8, 0, 0.7), (0, 0, 2.4), (0.8, 0, 0.7), (1.6, 0, 0.35), steps=11)
    head += ball(SOOT, (1.5, 0.6, 0.3)).moved(z=0.55) + ball(SOOT, (0.9, 0.6, 0.65)).moved(z=0.7)
    head += tube(GOLD, edge, 0.08) + heads.feather(DYE, (0.4, -0.4, 0.9), (0.7, -0.2, 2.3), (1.5, 0.4, 1.7))
    costume = wearing(
        clothes.dressed(head, top=DYE, sleeves=DYE, hands=TANNED, legs=LINEN, boots=DARK_LEATHER),
        chest=clothes.bib(LINEN, 0.55)
        + clothes.belt()
        + clothes.baldric(DARK_LEATHER)
        + clothes.pauldron(GOLD, GOLD, 0.75).paired(),
        forearm=clothes.cuff(GOLD, 0.35, -0.55, -0.85),
        skirt=clothes.skirt(DYE, 1.45, hem=GOLD, flare=0.28),
    )
    return biped(costume, Build(girth=1.2, limbs=1.12), WARRIOR)


def cultist() -> Body:
    head = _cult_mask() + heads.hood(CRIMSON, BLACK, peak=0.4)
    head += heads.horn(BLACK, 0.2, (0.6, -0.1, 0.6), (1.2, -0.1, 0.9), (0.95, -0.2, 1.6)).paired()
    broken_bell = clothes.bell(GOLD).scaled(0.45).turned(y=180).moved(0, -0.76, 0.9)
    costume = wearing(
        clothes.in_robes(head, CRIMSON, BLACK, PALE),
        chest=clothes.mantle(BLACK, CRIMSON) + clothes.belt(BLACK, BONE) + broken_bell,
        skirt=clothes.apron(BLACK, 0.6, 2.2),
        spell=clothes.spell_light("ff6a20"),
    )
    return biped(costume, Build(girth=0.94, limbs=0.92, stoop=5), MAGE)


def sapper() -> Body:
    """Bent under a keg that can be seen from across the temple."""
    head = _cult_mask() + heads.hood(OCHRE, BLACK, peak=0.2)
    keg = lathe(matte("c08a48"), [(0.02, 0), (0.95, 0), (1.2, 0.8), (1.2, 1.7), (0.95, 2.5), (0.02, 2.5)])
    hoop = lathe(BLACK, [(1.1, -0.14), (1.25, -0.14), (1.25, 0.14), (1.1, 0.14)])
    keg += hoop.moved(z=0.65) + hoop.moved(z=1.85)
    fuse = heads.horn(BLACK, 0.12, (0, 0, 2.4), (0, 0, 3), (0.3, 0, 3.2))
    fuse += ball(glowing("ffc030"), 0.34).moved(0.3, 0, 3.3)
    costume = wearing(
        clothes.in_robes(head, OCHRE, BLACK, PALE),
        chest=clothes.belt(BLACK, BONE) + (keg + fuse).moved(0, 1.6, 0.6),
    )
    return biped(costume, Build(girth=0.94, limbs=0.92, stoop=16), WARRIOR)


def cult_priest() -> Body:
    # His mitre is a bell turned upside down, with a fire in it.
    mitre = clothes.bell(GOLD).stretched(1.9, 1.9, 1.3).turned(y=180).moved(z=0.2)
    tongue = heads.horn(glowing("ff7a20"), 0.3, (0.45, 0, 1.45), (0.7, 0, 2.0), (0.25, 0, 2.4))
    fire = group(tongue.turned(z=angle) for angle in range(0, 360, 72))
    fire += heads.horn(glowing("ffd040"), 0.4, (0, 0, 1.45), (0, 0, 2.9))
    head = _cult_mask() + heads.cap(BLACK, front=55, back=150) + mitre + fire
    costume = wearing(
        clothes.in_robes(head, BLACK, GOLD, PALE),
        chest=clothes.mantle(CRIMSON, GOLD) + clothes.high_collar(CRIMSON) + clothes.bib(BONE, 0.55),
        skirt=clothes.apron(BONE, 0.6, 2.2),
        cloak=clothes.cloak(CRIMSON, 4.1, hem=GOLD),
        spell=clothes.spell_light("ff6a20"),
    )
    return biped(costume, Build(limbs=0.9), MAGE)


BODIES = [bandit, bandit_archer, bandit_chief, cultist, sapper, cult_priest]
