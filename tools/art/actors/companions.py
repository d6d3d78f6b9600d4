"""The five who join the party."""

from dataclasses import replace

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, LINEN, wearing
from tools.art.actors.heads import BROWN, FAIR, PALE, TANNED, WHITE
from tools.art.actors.humanoid import Build
from tools.art.materials import BRONZE, GOLD, SOOT, STEEL, WOOD, glowing, matte, metal, mottled
from tools.art.model import Model, group
from tools.art.shapes import ball, box, curve, lathe, tube


def hild() -> Body:
    hair, livery, steel = matte("c4c4c0"), matte("c8701e"), metal("8f9aa6")
    head = heads.face(TANNED, hair, iris="56707e", jaw=1.08, frown=0.8, smile=-0.1)
    head += heads.hair_of(hair, sweep=0.12)
    head += heads.braid(hair, livery, (0.66, 0, 0.05), (0.9, -0.6, -0.6), (0.62, -0.95, -1.6)).paired()
    head += heads.on_face(tube(heads.LIPS, [(0.05, 0, 0.12), (-0.03, 0.02, -0.16)], 0.022), 0.42, -0.24)
    costume = wearing(
        clothes.in_plate(head, steel, BRONZE),
        chest=clothes.pauldron(steel, BRONZE, 1.18).paired() + clothes.baldric(livery),
        skirt=clothes.skirt(livery, 1.45, hem=SOOT) + clothes.skirt(steel, 0.7, hem=BRONZE, flare=0.3),
    )
    return biped(costume, Build(girth=1.24, limbs=1.2, legs=0.95))


def wick() -> Body:
    hair, scarf, felt = matte("b87a34"), matte("d8362a"), matte("4e6a3a")
    head = heads.face(FAIR, hair, iris="4a7a3a", jaw=0.85, nose=0.9, frown=-0.3, smile=1.5)
    crown = ball(felt, (0.9, 0.92, 0.4)).moved(z=0.2) + ball(DARK_LEATHER, (0.6, 0.6, 0.07)).moved(0, -0.6, 0)
    head += heads.hair_of(hair, sweep=-0.3) + crown.moved(z=0.58).turned(-14, 12)
    tail = tube(
        scarf, curve((0.2, 0, 0.1), (0.5, 0.9, -0.2), (0.2, 0.5, -1), (0.7, 1.1, -1.8)), (0.2, 0.28, 0.1)
    )
    costume = wearing(
        clothes.in_leathers(head, felt, LINEN, FAIR),
        chest=clothes.collar(scarf, 0.27) + clothes.pouch().stretched(x=-1),
        cloak=tail,
    )
    return biped(costume, Build(girth=0.78, limbs=0.76, legs=0.88, torso=0.86, stoop=6))


def maud() -> Body:
    hair, gilt = matte("d8d8d4"), matte("e8b43c")
    cheek = heads.on_face(ball(matte("ee9c84"), (0.17, 0.09, 0.14)), 0.38, -0.26, out=-0.04)
    head = heads.face(FAIR, hair, iris="5a7ab0", jaw=1.2, frown=-0.7, smile=1.3) + cheek.paired()
    head += heads.cap(hair, front=60, back=100, ridge=0.05) + heads.hood(WHITE, gilt) + heads.spectacles(GOLD)
    pendant = clothes.bell(GOLD).scaled(0.45).moved(0, -0.86, 1.45)
    costume = wearing(
        clothes.in_robes(head, WHITE, gilt, FAIR),
        chest=clothes.torso(WHITE, belly=0.15) + clothes.mantle(WHITE, gilt) + clothes.belt(gilt) + pendant,
        skirt=clothes.apron(gilt, 0.55, 2.2),
        cloak=clothes.cloak(WHITE, 1.9, hem=gilt),
        spell=clothes.spell_light("ffe27a"),
    )
    return biped(costume, Build(girth=1.28, limbs=1.05, legs=0.84, torso=0.92))


def corvin() -> Body:
    hair, midnight, lining = matte("24262e"), matte("2e428c"), matte("4a6ac0")
    head = heads.face(PALE, hair, iris="7a8a9a", jaw=0.85, nose=1.45, frown=1.0, smile=-0.6)
    head += heads.cap(hair, front=48, back=130, ridge=0.07)
    head += heads.horn(hair, 0.25, (0, 0, 0.66), (0, -0.65, 0.8), (0, -0.72, 0.32))
    head += heads.horn(STEEL, 0.1, (0.55, -0.4, 0.42), (0.92, 0.1, 0.4), (0.5, 0.66, 0.3)).paired()
    head += heads.horn(hair, 0.16, (0, -0.48, -0.6), (0, -0.66, -1.15))
    star = ball(glowing("cfe0ff"), 0.07, sides=4)
    stars = group(
        star.moved(y=-0.84 - 0.08 * (step % 3), z=-0.7 - 0.5 * (step % 3)).turned(z=step * 36)
        for step in range(10)
    )
    costume = wearing(
        clothes.in_robes(head.stretched(0.88, 0.95, 1.1), midnight, STEEL, PALE),
        chest=clothes.high_collar(lining) + clothes.mantle(midnight, STEEL) + clothes.belt(SOOT, STEEL),
        skirt=stars.stretched(x=1.25),
        cloak=clothes.cloak(midnight, 4.0, hem=STEEL),
        spell=clothes.spell_light("8fb4ff"),
    )
    return biped(costume, Build(girth=0.8, limbs=0.8, legs=1.12, torso=1.12, head=0.96))


def _lute() -> Model:
    bowl = ball(matte("d89a48"), (0.78, 0.34, 0.95)) + ball(SOOT, (0.22, 0.06, 0.22)).moved(0, 0.31, 0.15)
    neck = box(WOOD, (0.24, 0.16, 1.7)).moved(0, 0.15, 1.5) + box(GOLD, (0.36, 0.2, 0.45)).moved(
        0, 0.22, 2.45
    )
    return bowl + neck + box(DARK_LEATHER, (0.5, 0.1, 0.1)).moved(0, 0.3, -0.4)


def lark() -> Body:
    hair, teal, rose, yellow = mottled("3a2418", 0.2), matte("18a098"), matte("d8306a"), matte("f4c840")
    head = heads.face(BROWN, hair, iris="3a2414", jaw=0.88, nose=0.8, frown=-0.3, smile=1.5)
    curl = ball(hair, 0.28, sides=8)
    head += heads.hair_of(hair) + group(
        curl.moved(0, -0.72, z).turned(z=angle) for angle in range(85, 280, 38) for z in (0.05, -0.38)
    )
    hat = heads.brimmed_hat(
        rose, yellow, brim=1.25, crown=lathe(rose, [(0.7, 0.1), (0.62, 0.55), (0.1, 0.68)])
    )
    hat += heads.feather(WHITE, (0.6, -0.3, 0.7), (0.9, 0, 2.2), (1.1, 1.6, 1.5))
    hat += heads.feather(yellow, (0.65, -0.2, 0.7), (1.3, 0.2, 1.6), (1.5, 1.1, 0.8))
    costume = clothes.in_leathers(head + hat.turned(y=-10), teal, WHITE, BROWN)
    costume = wearing(
        replace(costume, thigh=clothes.segment(rose, 0.38, 0.42, 0.28)),
        chest=clothes.collar(WHITE, 0.17)
        + clothes.baldric(yellow)
        + _lute().turned(y=-38).moved(0.1, 0.95, 0.9),
        upper_arm=ball(rose, (0.48, 0.48, 0.42)).moved(z=-0.15),
        skirt=clothes.skirt(teal, 0.8, hem=yellow, flare=0.34),
        spell=clothes.spell_light("ffd070"),
    )
    return biped(costume, Build(girth=0.86, limbs=0.86))


BODIES = [hild, wick, maud, corvin, lark]
