"""Emblems of the Void domain."""

from tools.art.icons.figure import box, disc, line, ring, shape, spiral, union
from tools.art.icons.motifs import ARROW, BELL, DROP, SKULL, SWORD
from tools.art.icons.spells.tile import Domain, Spell

VOID = Domain("#06030c", "#2a1048", "#9440ff", "#d4a8ff")

_BROKEN_BLADE = shape("39,70 39,46 46,52 52,40 61,47 61,70")
_FANGS = shape("6,44 ~50,-22 94,44 82,35 75,58 65,29 58,44 50,26 42,44 35,29 25,58 18,35")
_BAT = (
    shape("51,26 45,26 39,12 37,34 ~24,32 20,16 ~2,30 3,58 ~14,46 21,60 ~32,48 39,62 ~44,56 51,68")
    - disc(44, 35, 2.5)
).mirrored()

SPELLS = {
    "null-bolt": Spell(
        VOID,
        (disc(50, 32, 25) | shape("26,36 28,84 39,66 50,112 61,66 72,84 74,36")).at(turn=45)
        - disc(63, 37, 18),
        ring(63, 37, 19, 3),
    ),
    "unravel": Spell(VOID, spiral(0.62, 43, 13, 2).around(4) - disc(50, 50, 9), ring(50, 50, 10, 4)),
    "enfeeble": Spell(
        VOID,
        (SWORD & box(0, 66, 100, 110) | _BROKEN_BLADE).at(44, 42, 0.9, 30)
        | shape("39,76 39,20 50,0 61,20 61,77 52,70 46,82").at(66, 30, 0.66, 72),
        ARROW.at(76, 72, 0.4, 180),
    ),
    "hush": Spell(VOID, line("18,84 84,16", 8).over(BELL.at(50, 50, 0.88), 4)),
    "leech": Spell(VOID, _BAT.at(50, 44, 0.96), DROP.at(50, 78, 0.3)),
    "hungry-dark": Spell(
        VOID, _FANGS.at(50, 47) | shape("10,58 ~50,128 90,58 78,70 67,73 61,57 54,76 46,76 39,57 33,73 22,70")
    ),
    "unmaking": Spell(
        VOID,
        (SKULL.at(50, 50, 0.95) - box(62, 0, 100, 100) - box(45, 44, 56, 55, 0).tiled(200, 24).at(62, 18))
        | union(
            *(
                box(40, 40, 60, 60).at(x, y, size, x * y)
                for x, y, size in (
                    (70, 22, 0.55),
                    (71, 47, 0.6),
                    (70, 72, 0.5),
                    (85, 32, 0.38),
                    (87, 58, 0.34),
                    (86, 13, 0.25),
                    (84, 82, 0.25),
                )
            )
        ),
    ),
}
