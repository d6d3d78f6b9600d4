"""Power plaques: an emblem in an eight-sided metal frame, so that none is taken for a spell's square tile."""

from typing import NamedTuple

from PIL import Image

from tools.art.icons.canvas import INK, Canvas
from tools.art.icons.figure import Figure, box, disc, line, oval, ring, shape, star, union
from tools.art.icons.motifs import (
    BOOT,
    DAGGER,
    FLAME,
    HEART,
    SHIELD,
    SWORD,
    WIZARD_HAT,
    rays,
    strokes,
)


class Frame(NamedTuple):
    rim: str
    rim_shadow: str
    light: str
    dark: str
    emblem: str


FIGHTER = Frame("#e4ecf6", "#6c788c", "#5c687c", "#1e242e", "#dce6f4")
ROGUE = Frame("#58c4b4", "#1c6460", "#10504e", "#041a1c", "#a4f0dc")
SONG = Frame("#ffc4cc", "#b05c70", "#b4485f", "#561828", "#ffdce0")
CASTER = Frame("#c8bcf8", "#6454a8", "#4c3c94", "#1a123c", "#dcd4ff")


class Power(NamedTuple):
    frame: Frame
    emblem: Figure


_PLAQUE = box(0, 0, 100, 100) & box(-8, -8, 108, 108).at(turn=45)
NOTE = (
    oval(50, 50, 21, 15).at(36, 78, turn=-20)
    | line("52,74 52,8", 9)
    | line("52,8 ~58,26 ~86,32 76,56", 12, 5)
)
HAMMER = (box(22, 4, 78, 36, 4) - line("33,0 33,40", 3).mirrored()).over(line("50,30 50,102", 11), 2.5)
_TOWER = shape("16,6 31,6 31,18 43,18 43,6 50,6 50,96 16,96 26,44 16,34").mirrored().grown(0.5) - union(
    box(39, 68, 61, 110, 11), line("50,36 50,50", 7)
)
_HELM = shape("50,4 ~84,6 84,36 84,84 50,98 16,84 16,36 ~16,6 50,4") - union(
    box(24, 38, 76, 49, 2), box(44, 40, 56, 80, 2)
)
_CLAW_MARK = shape("54,-2 ~66,50 44,102 ~40,50 54,-2")
_FOOTPRINT = shape("50,4 ~76,6 ~74,42 66,62 36,62 ~24,36 ~30,4 50,4") | box(36, 70, 66, 96, 10)
_DRUM = union(
    oval(50, 48, 38, 13).over(box(12, 48, 88, 82) | oval(50, 82, 38, 14))
    - line("12,62 30,88 50,68 70,88 88,62", 4),
    (line("12,6 38,26", 6) | disc(39, 26, 7)).mirrored(),
)

POWERS = {
    "power-strike": Power(FIGHTER, HAMMER.at(46, 46, 0.92, 60).over(star(8, 30, 14).at(76, 72))),
    "bulwark": Power(FIGHTER, _TOWER),
    "precision": Power(
        FIGHTER, union(ring(50, 50, 34, 8), line("50,2 50,27", 8).around(4), disc(50, 50, 10))
    ),
    "iron-will": Power(FIGHTER, _HELM),
    "frenzy": Power(
        FIGHTER,
        union(
            _CLAW_MARK.at(26, 38, 0.85, 25), _CLAW_MARK.at(50, 50, 1.1, 25), _CLAW_MARK.at(74, 62, 0.85, 25)
        ),
    ),
    "shield-wall": Power(
        FIGHTER, (SHIELD - disc(50, 46, 13)).at(50, 54, 0.76).over(SHIELD.at(20, 48, 0.6).mirrored(), 4)
    ),
    "second-wind": Power(FIGHTER, HEART.at(50, 52, 1.1) - line("0,50 30,50 40,34 54,68 63,50 100,50", 7)),
    "last-stand": Power(
        FIGHTER,
        SWORD.at(50, 50, 0.95, 180).over(rays(12, 24, 50, 10).at(50, 78) & box(-10, 0, 110, 84))
        | shape("10,98 ~50,72 90,98"),
    ),
    "sprint": Power(
        ROGUE, BOOT.at(62, 50, 0.88, 15) | strokes(8, 2, "34,26 4,26", "30,46 -2,46", "22,66 2,66")
    ),
    "evasion": Power(
        ROGUE, union(line("40,94 ~-16,56 48,22", 7, 14), shape("36,6 78,8 58,44"), disc(58, 64, 15))
    ),
    "find-weakness": Power(ROGUE, (SHIELD - line("56,0 44,28 58,44 42,62 50,80", 12, 3)).at(scale=1.05)),
    "shadow-step": Power(ROGUE, _FOOTPRINT.at(29, 62, 0.72, -10) | _FOOTPRINT.at(71, 38, 0.72, 10)),
    "opportunist": Power(ROGUE, DAGGER.at(scale=1.05, turn=40).over(DAGGER.at(scale=1.05, turn=-40), 3)),
    "marching-song": Power(SONG, _DRUM),
    "battle-hymn": Power(SONG, SWORD.at(30, 51, 0.92) | NOTE.at(76, 54, 0.76)),
    "warding-round": Power(SONG, SHIELD.at(scale=1.08) - NOTE.at(50, 48, 0.58)),
    "hearth-song": Power(SONG, FLAME.at(scale=1.05) - NOTE.at(50, 66, 0.48)),
    "guarded-casting": Power(
        CASTER, SHIELD.at(scale=1.08) - (WIZARD_HAT | oval(50, 74, 44, 10)).at(50, 42, 0.64)
    ),
}


def paint_power(power: Power, plaque: Figure = _PLAQUE) -> Image.Image:
    frame, emblem = power.frame, power.emblem.at(scale=0.72)
    canvas = Canvas()
    canvas.fill(plaque, INK)
    canvas.emboss(plaque.grown(-2), frame.light, frame.dark, relief=0)
    canvas.emboss(plaque.grown(-4.5).outline(5.5), frame.rim, frame.rim_shadow)
    canvas.glow(emblem.grown(1).at(50, 52), INK, 2, 0.9)
    canvas.emboss(emblem, "#ffffff", frame.emblem, relief=0.7)
    return canvas.image()
