"""Skills: round medals in the colours of their class, or of their domain."""

from PIL import Image

from tools.art.icons.figure import Figure, disc, line, oval, ring, shape, spiral, star, union
from tools.art.icons.glyphs import GLYPHS
from tools.art.icons.motifs import (
    ARROW,
    BELL,
    BOLT,
    BOOT,
    BUBBLE,
    BUST,
    CRESCENT,
    DAGGER,
    DROP,
    EYE,
    FLAME,
    HAND,
    HEART,
    HOODED_FACE,
    LEAF,
    PADLOCK,
    SHIELD,
    SPARKLE,
    STAR,
    SWORD,
    WING,
    WIZARD_HAT,
    rays,
    sparkles,
)
from tools.art.icons.powers import (
    CASTER,
    FIGHTER,
    HAMMER,
    NOTE,
    POWERS,
    ROGUE,
    SONG,
    Frame,
    Power,
    paint_power,
)
from tools.art.icons.spells import cosmic, elemental, energy, high, life, matter, spirit, void
from tools.art.icons.spells.tile import Domain

MASTER = FIGHTER._replace(rim="#ffe08c", rim_shadow="#a87020", emblem="#ffd870")

_AXE = line("44,4 44,100", 9) | shape("36,20 58,20 74,4 ~102,34 74,64 58,44 36,44")
_BOW = line("38,2 ~104,50 38,98", 9) | line("38,2 38,98", 4)
_SHAFT = line("6,50 84,50", 6) | shape("76,36 104,50 76,64") | line("0,38 14,50 0,62", 6)
_JERKIN = shape("36,10 ~50,28 64,10 94,24 84,48 74,44 76,92 24,92 26,44 16,48 6,24")
_CUIRASS = (_JERKIN - line("50,28 50,66", 4) - line("20,68 80,68", 4) - line("20,80 80,80", 4)) | oval(
    18, 28, 18, 14
).mirrored()
_WAND = line("14,90 58,42", 10, 7) | sparkles((70, 28, 30))
_WEAPONS = {
    "heavy-blade": SWORD.grown(1.5).at(turn=45),
    "light-blade": DAGGER.at(turn=225),
    "axe": _AXE.at(turn=20),
    "bludgeon": HAMMER.at(turn=35),
    "staff": (line("50,-4 50,104", 9) | line("50,-2 50,12", 16).around(2)).at(turn=40),
    "bow": _BOW.at(44, 50),
}


def _improved(emblem: Figure) -> Figure:
    return ARROW.at(78, 72, 0.56).over(emblem.at(44, 44, 0.92), 5)


def _of(domain: Domain) -> Frame:
    return Frame(domain.emblem, domain.middle, domain.middle, domain.corner, domain.emblem)


def _blood(domain: Domain, sign: Figure) -> Power:
    return Power(_of(domain), DROP.at(50, 47, 1.15) - sign.at(50, 64, 0.52))


_FIGHTER = _WEAPONS | {
    "light-armor": _JERKIN - union(*(line(f"43,{y} 57,{y}", 4) for y in (38, 50, 62))),
    "heavy-armor": _CUIRASS,
    "shield": SHIELD - ring(50, 46, 15, 6),
    "dual-wield": GLYPHS["action-attack"],
    "two-handed": SWORD.at(scale=1.05).over(HAND.at(18, 62, 0.5).mirrored()),
    "single-weapon": SWORD.at(32, 50) | HAND.at(74, 58, 0.56),
    "archery": _SHAFT.over(_BOW, 2).at(turn=-40),
    "improved-fortitude": _improved(POWERS["bulwark"].emblem),
    "toughness": HEART.at(50, 54, 1.1) - SHIELD.at(50, 50, 0.42),
    "onslaught": POWERS["frenzy"].emblem,
    "steadfast": POWERS["iron-will"].emblem,
    "marksman": POWERS["precision"].emblem,
}
_ROGUE = {
    "stealth": HOODED_FACE,
    "observation": EYE,
    "traps": GLYPHS["ui-trap"],
    "locks": PADLOCK,
    "diplomacy": BUBBLE - HEART.at(50, 45, 0.45),
    "improved-flank": BUST.at(scale=0.62) | ARROW.at(10, 46, 0.42, 90).mirrored(),
    "sneak-attack": DAGGER.at(38, 46, 0.95) | DROP.at(74, 70, 0.45),
    "improved-escape": _improved(POWERS["evasion"].emblem),
    "fleet-footed": WING.at(50, 34, 0.95).over(BOOT.at(60, 54, 0.85)),
    "wands": _WAND,
}
_CASTER = {
    "arcane-magic": GLYPHS["ui-codex"],
    "religion": BELL.at(scale=0.66) | rays(12, 42, 54, 8),
    "combat-casting": SWORD.at(turn=45).over(SPARKLE.at(32, 32, 0.7)),
    "defensive-casting": SHIELD - SPARKLE.at(50, 47, 0.62),
    "armored-spellcasting": _JERKIN - SPARKLE.at(50, 56, 0.52),
    "improved-resolve": _improved(WIZARD_HAT | oval(50, 74, 44, 10)),
}
_SKILLS = {
    **{name: Power(FIGHTER, emblem) for name, emblem in _FIGHTER.items()},
    **{f"{name}-mastery": Power(MASTER, STAR.at(78, 78, 0.46).over(it)) for name, it in _WEAPONS.items()},
    **{name: Power(ROGUE, emblem) for name, emblem in _ROGUE.items()},
    **{name: Power(CASTER, emblem) for name, emblem in _CASTER.items()},
    "singing": Power(SONG, NOTE),
    "void-magic": Power(_of(void.VOID), spiral(2, 45, 5, 13)),
    "matter-magic": Power(_of(matter.MATTER), star(3, 50, 50) - line("50,50 50,104", 6).around(3)),
    "energy-magic": Power(_of(energy.ENERGY), BOLT),
    "spirit-magic": Power(_of(spirit.SPIRIT), WING.mirrored().at(50, 56, 1.1) | ring(50, 22, 12, 6)),
    "elemental-magic": Power(_of(elemental.ELEMENTAL), FLAME),
    "cosmic-magic": Power(_of(cosmic.COSMIC), CRESCENT | STAR.at(70, 38, 0.42)),
    "life-magic": Power(_of(life.LIFE), LEAF.at(turn=30)),
    "high-magic": Power(_of(high.HIGH), star(8, 52, 24) - disc(50, 50, 11)),
    "aesir-blood": _blood(cosmic.COSMIC, STAR),
    "surtr-blood": _blood(elemental.ELEMENTAL, FLAME),
    "alfar-blood": _blood(life.LIFE, LEAF),
}
SKILLS = {f"skill-{name}": design for name, design in _SKILLS.items()}


def paint_skill(skill: Power) -> Image.Image:
    return paint_power(skill, disc(50, 50, 50))
