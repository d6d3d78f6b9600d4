"""The four who lead the factions at the inn."""

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, LINEN, wearing
from tools.art.actors.heads import BROWN, FAIR, TANNED, WHITE, horn
from tools.art.actors.humanoid import Build
from tools.art.actors.wielding import WARRIOR
from tools.art.materials import BRONZE, GOLD, IRON, LEATHER, SOOT, STEEL, glowing, matte, mottled
from tools.art.model import group
from tools.art.shapes import ball, box, lathe, plate, tube


def captain_orsolya() -> Body:
    hair, scarlet = matte("4a2c20"), matte("b02428")
    patch = heads.on_face(ball(SOOT, (0.2, 0.08, 0.17), sides=8), 0.29, 0, out=0.05)
    strap = heads.band(SOOT, 0.73, 0, width=0.06).turned(y=22).moved(z=0.14)
    head = heads.face(TANNED, hair, iris="5a7a8a", jaw=0.92, nose=0.85, frown=0.9, smile=0.2) + patch + strap
    head += heads.cap(hair, front=60, back=122, ridge=0.06)
    head += heads.braid(hair, GOLD, (0.55, 0.3, -0.2), (0.95, -0.2, -0.7), (0.6, -0.8, -1.5))
    shako = (
        lathe(SOOT, [(0.74, 0.42), (0.8, 1.3)]) + heads.band(GOLD, 0.8, 0.5) + heads.band(GOLD, 0.83, 1.27)
    )
    shako += clothes.bell(GOLD).stretched(0.42, 0.15, 0.42).moved(0, -0.8, 1.12)
    shako += heads.feather(WHITE, (0, -0.55, 1.2), (0, -0.7, 2.0), (0, 0, 2.3))
    fur = mottled("d8d0c0", 0.3)
    costume = wearing(
        clothes.in_plate(head + shako.turned(x=-8), STEEL, GOLD),
        chest=clothes.baldric(scarlet).scaled(1.06) + clothes.collar(fur, 0.26),
        skirt=clothes.skirt(scarlet, 1.1, hem=GOLD),
        cloak=clothes.cloak(scarlet, 3.7, hem=fur),
    )
    return biped(costume, Build(girth=0.96, limbs=0.95), WARRIOR)


def nobody() -> Body:
    night, slate = matte("2c303a"), matte("565e70")
    head = heads.skull_shape(WHITE, 0.75) + heads.lit_eyes(SOOT, slant=-12)
    head += horn(WHITE, 0.24, (0, -0.55, -0.15), (0, -1.2, -0.2), (0, -1.5, -0.75))
    head += heads.cap(night, front=58, back=150, radius=0.78)
    crown = lathe(night, [(0.7, 0.1), (0.6, 0.75)])
    head += heads.brimmed_hat(night, slate, brim=1.6, crown=crown)
    costume = wearing(
        clothes.dressed(head, top=night, sleeves=night, hands=WHITE, legs=night, boots=SOOT),
        chest=clothes.mantle(slate, night) + clothes.collar(night, 0.26) + clothes.belt(SOOT, STEEL),
        skirt=clothes.skirt(night, 1.5, hem=slate),
        cloak=clothes.cloak(slate, 3.9, ragged=0.8),
    )
    return biped(costume, Build(girth=0.84, limbs=0.82, stoop=7), WARRIOR)


def mother_aurel() -> Body:
    saffron, hair = matte("e8b848"), matte("c8c8cc")
    head = heads.face(BROWN, hair, jaw=0.92, nose=0.95, frown=-0.5, smile=0.9)
    head += heads.cap(WHITE, front=60, back=140) + heads.band(GOLD, 0.78, 0.48)
    ray = plate(GOLD, [(-0.2, 0.7), (0.2, 0.7), (0, 1.75)], 0.12)
    sun = ball(glowing("ffe9a0", 1), (1.08, 0.07, 1.08), sides=16)
    sun += group(ray.turned(y=angle) for angle in range(-100, 101, 25))
    costume = wearing(
        clothes.in_robes(head + sun.moved(0, 0.55, 0.25), saffron, WHITE, BROWN),
        chest=clothes.mantle(WHITE, GOLD) + clothes.bib(WHITE, 0.6) + clothes.belt(GOLD),
        skirt=clothes.apron(WHITE, 0.7, 2.2),
        cloak=clothes.cloak(WHITE, 4.1, hem=saffron),
    )
    return biped(costume, Build(girth=1.0, limbs=0.88), WARRIOR)


def founder_brask() -> Body:
    hair, hide = matte("c85a1c"), mottled("5a3820", 0.2)
    lens = lathe(BRONZE, [(0.24, 0), (0.22, 0.2)]) + ball(glowing("ffb050", 1), (0.17, 0.17, 0.06)).moved(
        z=0.2
    )
    head = heads.face(FAIR, hair, jaw=1.25, nose=1.4, frown=0.8) + heads.beard(hair, 1.1).stretched(x=1.2)
    head += lens.turned(x=60).moved(0.27, -0.54, 0.45).paired() + heads.band(DARK_LEATHER, 0.68, 0.47)
    # He carries his latest casting on his back.
    casting = clothes.bell(BRONZE).scaled(2.1).turned(x=12).moved(0, 1.0, 2.9)
    yoke = tube(LEATHER, [(-1.2, 0.95, 2.9), (1.2, 0.95, 2.9)], 0.16) + box(IRON, (0.5, 0.4, 0.4)).moved(
        0, 0.95, 2.9
    )
    costume = wearing(
        clothes.dressed(head, top=LINEN, sleeves=FAIR, hands=DARK_LEATHER, legs=IRON, boots=DARK_LEATHER),
        chest=clothes.bib(hide, 1.15) + clothes.belt(buckle=BRONZE) + clothes.pouch() + casting + yoke,
        forearm=clothes.cuff(DARK_LEATHER, 0.33, -0.4, -0.9),
        skirt=clothes.skirt(LINEN, 0.5) + clothes.apron(hide, 1.3, 1.8, proud=0.04),
    )
    return biped(costume, Build(girth=1.22, limbs=1.25, stoop=6), WARRIOR)


BODIES = [captain_orsolya, nobody, mother_aurel, founder_brask]
