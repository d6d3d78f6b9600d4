"""The six bodies a player chooses from. Each wears plenty of dyeable cloth."""

from tools.art.actors import clothes, heads
from tools.art.actors.baking import Body
from tools.art.actors.bipeds import biped
from tools.art.actors.clothes import DARK_LEATHER, LINEN, wearing
from tools.art.actors.heads import BROWN, FAIR, TANNED
from tools.art.actors.humanoid import Build, Costume
from tools.art.actors.shading import DARK_DYE, DYE
from tools.art.materials import GOLD, LEATHER, STEEL, Material, glowing, matte
from tools.art.model import Model
from tools.art.shapes import ball, curve, tube

SLENDER = Build(girth=0.86, limbs=0.86)


def _fighter(head: Model, skirt_length: float) -> Costume:
    return wearing(
        clothes.in_plate(head, STEEL, GOLD),
        chest=clothes.bib(DYE, 0.95, proud=0.04) + clothes.badge(GOLD),
        skirt=clothes.skirt(DYE, skirt_length, hem=GOLD),
        cloak=clothes.cloak(DYE, 3.3, hem=GOLD),
    )


def fighter_male() -> Body:
    hair = matte("6a4024")
    head = heads.face(TANNED, hair, iris="3a6a9a", jaw=1.15, frown=0.7) + heads.hair_of(hair)
    return biped(_fighter(head + heads.beard(hair, 0.25), 1.0), Build(girth=1.08, limbs=1.08))


def fighter_female() -> Body:
    hair = matte("e0b050")
    head = heads.face(FAIR, hair, iris="3a7a5a", jaw=0.9, nose=0.8, frown=0.2, smile=0.7) + heads.hair_of(
        hair, sweep=-0.25
    )
    tail = tube(hair, curve((0, 0.5, 0.6), (0, 1.5, 1.4), (0, 1.25, -0.9)), (0.16, 0.34, 0.26, 0.03))
    return biped(
        _fighter(head + tail + heads.band(GOLD, 0.8, 0.38, width=0.1), 1.35), Build(girth=0.92, limbs=0.92)
    )


def _rogue(head: Model, skin: Material) -> Costume:
    return wearing(
        clothes.in_leathers(head, matte("96643a"), DARK_DYE, skin),
        chest=clothes.baldric(DARK_LEATHER),
        skirt=clothes.apron(DYE, 0.6, 1.2),
        cloak=clothes.cloak(DYE, 2.3, ragged=0.35),
    )


def rogue_male() -> Body:
    hair = matte("2e2620")
    head = heads.face(FAIR, hair, frown=0.8, smile=0.8) + heads.hood(DYE, DARK_DYE) + heads.moustache(hair)
    costume = _rogue(head + heads.cap(hair, front=62, back=100, radius=0.8), FAIR)
    return biped(
        wearing(costume, chest=clothes.mantle(DYE, DARK_DYE)), Build(girth=0.92, limbs=0.92, stoop=4)
    )


def rogue_female() -> Body:
    hair = matte("c2481e")
    head = heads.face(FAIR, hair, iris="3f8a40", jaw=0.88, nose=0.75, frown=0.3, smile=1.1)
    head += heads.hair_of(hair, length=0.45, sweep=0.3) + heads.band(DYE, 0.83, 0.42).turned(x=-10)
    guard = clothes.pauldron(DARK_LEATHER, STEEL, 0.85)
    return biped(wearing(_rogue(head, FAIR), chest=clothes.collar(DYE, 0.24) + guard), SLENDER)


def _spellcaster(head: Model, skin: Material) -> Costume:
    return wearing(
        clothes.in_robes(head, DYE, GOLD, skin),
        chest=clothes.belt(LEATHER) + clothes.pouch() + clothes.bib(LINEN, 0.45),
        skirt=clothes.apron(LINEN, 0.5, 2.2),
        spell=clothes.spell_light("9fe8ff"),
    )


def spellcaster_male() -> Body:
    hair = matte("8a5a30")
    point = tube(
        DYE,
        curve((0, 0, 0.1), (0, 0, 1.3), (0.1, 0.3, 1.8), (0.5, 0.9, 1.45)),
        (0.72, 0.36, 0.18, 0.03),
        sides=12,
    )
    head = heads.face(FAIR, hair, iris="3a6a9a", frown=0) + heads.cap(hair, front=60, back=125, ridge=0.06)
    head += heads.beard(hair, 0.7) + heads.brimmed_hat(DYE, GOLD, brim=1.3, crown=point)
    costume = wearing(_spellcaster(head, FAIR), chest=clothes.mantle(DARK_DYE, GOLD))
    return biped(costume, Build(girth=0.94, limbs=0.92))


def spellcaster_female() -> Body:
    hair = matte("2c2826")
    head = heads.face(BROWN, hair, iris="b07a20", jaw=0.88, nose=0.8, frown=0.1, smile=0.7)
    head += heads.hair_of(hair, length=1.2, sweep=-0.2) + ball(hair, 0.42).moved(0, 0.35, 0.95)
    head += heads.band(GOLD, 0.84, 0.42, width=0.11) + ball(glowing("5fd4ff"), 0.12).moved(0, -0.86, 0.42)
    costume = wearing(
        _spellcaster(head, BROWN),
        chest=clothes.pauldron(GOLD, GOLD, 0.7).paired(),
        cloak=clothes.cloak(DARK_DYE, 3.9, hem=GOLD),
    )
    return biped(costume, SLENDER)


BODIES = [fighter_male, fighter_female, rogue_male, rogue_female, spellcaster_male, spellcaster_female]
