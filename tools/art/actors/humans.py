"""Townsfolk and temple guards."""

from dataclasses import replace

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, LINEN, wearing
from tools.art.actors.heads import BROWN, FAIR, WHITE
from tools.art.actors.humanoid import Build
from tools.art.actors.moves import BYSTANDER
from tools.art.actors.wielding import WARRIOR
from tools.art.materials import GOLD, IRON, LEATHER, SOOT, glowing, matte, metal, mottled
from tools.art.shapes import ball, lathe, tube


def guard() -> Body:
    brass, sky = metal("d8b060"), matte("3a8ed0")
    head = heads.face(BROWN, SOOT, jaw=1.1, frown=0.6, smile=0) + heads.helmet(brass, GOLD)
    head += heads.feather(sky, (0, -0.45, 0.95), (0, 0.1, 1.8), (0, 1.2, 1.2), (0, 1.1, -0.1))
    costume = wearing(
        clothes.in_plate(head, brass, WHITE),
        chest=clothes.bib(WHITE, 1.0, proud=0.04) + clothes.badge(sky),
        skirt=clothes.skirt(WHITE, 1.45, hem=sky),
    )
    return biped(costume, Build(), WARRIOR)


def innkeeper() -> Body:
    hair = matte("a8502a")
    head = heads.face(FAIR, hair, jaw=1.3, nose=1.3, frown=-0.4, smile=1.2) + heads.moustache(hair).stretched(
        x=1.4
    )
    head += heads.horn(hair, 0.26, (0.4, 0.55, 0.1), (0.9, 0.1, 0.25), (0.6, -0.3, -0.55)).paired()
    tankard = lathe(IRON, [(0.33, -0.3), (0.28, 0.45)]) + ball(WHITE, (0.32, 0.32, 0.18)).moved(z=0.5)
    vest = matte("3e6a48")
    costume = wearing(
        clothes.dressed(head, top=vest, sleeves=LINEN, hands=FAIR, legs=LEATHER, boots=DARK_LEATHER),
        chest=clothes.torso(vest, belly=0.2) + clothes.belt(),
        skirt=clothes.skirt(vest, 0.5) + clothes.apron(WHITE, 1.3, 1.6, proud=0.05),
        weapon=tankard.moved(y=-0.35),
    )
    return biped(costume, Build(girth=1.28, limbs=1.12, legs=0.92), BYSTANDER)


def merchant() -> Body:
    plum, saffron = matte("74348c"), matte("eca828")
    coil = ball(saffron, (0.95, 0.95, 0.36))
    turban = coil.turned(y=14) + coil.turned(y=-14) + ball(plum, (0.62, 0.62, 0.6)).moved(z=0.2)
    turban += ball(glowing("30d890", 1), 0.15).moved(y=-0.95)
    head = heads.face(BROWN, SOOT, nose=1.2, frown=-0.2, smile=1.2) + heads.beard(matte("2c2826"), 0.45)
    pack = ball(LEATHER, (0.85, 0.55, 0.9)).moved(0, 0.9, 1.2) + tube(
        LINEN, [(-1, 0.95, 2.2), (1, 0.95, 2.2)], 0.3
    )
    costume = wearing(
        clothes.in_robes(head + turban.moved(z=0.62).turned(x=-10), plum, saffron, BROWN),
        chest=clothes.belt(saffron) + clothes.pouch() + clothes.bib(saffron, 0.4) + pack,
    )
    return biped(costume, Build(girth=1.08), BYSTANDER)


def miller() -> Body:
    hair, smock, straw = matte("c8a060"), matte("7c9cc0"), mottled("dcc070", 0.15)
    head = heads.face(FAIR, hair, iris="4a6a9a", jaw=1.1, nose=1.15, frown=-1, smile=-0.5) + heads.hair_of(
        hair
    )
    head += heads.brimmed_hat(straw, LEATHER, brim=1.3, crown=ball(straw, (0.7, 0.7, 0.55)).moved(z=0.2))
    sack = ball(LINEN, (0.5, 0.45, 0.65)).moved(z=-0.75) + lathe(LINEN, [(0.1, -0.2), (0.28, 0.45)], sides=6)
    costume = wearing(
        clothes.dressed(head, top=smock, sleeves=smock, hands=FAIR, legs=LINEN, boots=LEATHER),
        chest=clothes.bib(WHITE, 0.95) + clothes.belt(LEATHER, IRON),
        skirt=clothes.skirt(smock, 0.9) + clothes.apron(WHITE, 1.1, 1.4, proud=0.03),
        weapon=sack,
    )
    return biped(costume, Build(girth=1.05), BYSTANDER)


def keeper() -> Body:
    wool = matte("86684a")
    head = heads.face(FAIR, WHITE, iris="6a8aa0", nose=1.35, frown=-0.8) + heads.beard(WHITE, 1.3)
    head += heads.brows(WHITE, -0.8, weight=0.1)
    head += heads.horn(WHITE, 0.28, (0, 0.62, 0), (0.95, 0.55, 0.2), (0.68, -0.25, 0)).paired()
    costume = wearing(
        clothes.in_robes(head, wool, DARK_LEATHER, FAIR),
        chest=clothes.mantle(matte("4a6070"), LINEN) + clothes.belt(LINEN, LINEN),
    )
    handbell = clothes.bell(GOLD).scaled(0.95).moved(z=-0.15)
    return biped(
        replace(costume, weapon=handbell), Build(girth=0.92, limbs=0.85, legs=0.9, stoop=17), BYSTANDER
    )


BODIES = [guard, innkeeper, merchant, miller, keeper]
