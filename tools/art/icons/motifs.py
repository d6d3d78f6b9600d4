"""Figures that several icons share. Each fills the square and, if it points, points up."""

from tools.art.icons.figure import Figure, box, disc, line, oval, shape, star, union

ARROW = shape("50,8 88,50 64,50 64,90 36,90 36,50 12,50").grown(1.5)
BOLT = shape("44,4 76,4 58,37 82,37 30,97 43,54 20,54")
BOOT = shape("24,10 62,10 60,24 57,50 ~62,60 78,64 ~92,68 91,84 50,84 42,79 42,84 20,84 ~17,68 25,56 26,26")
BUBBLE = oval(50, 43, 43, 32) | shape("24,60 16,92 52,70")
CRESCENT = disc(50, 50, 42) - disc(68, 38, 35)
CROSS = box(37, 10, 63, 90, 4) | box(10, 37, 90, 63, 4)
DROP = shape("50,4 ~58,24 73,44 ~88,66 ~72,94 50,94 ~28,94 ~12,66 27,44 ~42,24 50,4")
HEART = shape("50,30 ~56,10 ~90,10 ~102,54 50,90 ~-2,54 ~10,10 ~44,10 50,30")
LEAF = shape("50,4 ~94,48 50,96 ~6,48 50,4") - line("50,96 50,30", 6, 1)
SHIELD = shape("50,6 ~68,17 87,16 ~92,72 50,95 ~8,72 13,16 ~32,17 50,6")
SPARKLE = shape("50,2 ~55,45 98,50 ~55,55 50,98 ~45,55 2,50 ~45,45 50,2")
STAR = star(5, 46, 21).grown(1)

BELL = union(
    shape("50,15 ~72,15 73,42 ~74,62 88,71 12,71 ~26,62 27,42 ~28,15 50,15"),
    disc(50, 12, 8) - disc(50, 11, 3),
    box(9, 74, 91, 81, 3),
    disc(50, 85, 10) & box(0, 84, 100, 100),
)
EYE = (shape("3,50 ~50,-4 97,50 ~50,104 3,50") - disc(50, 50, 20)) | disc(50, 50, 11)
FLAME = shape(
    "52,2 ~48,20 64,34 ~70,28 70,20 ~90,44 ~88,76 ~68,96 50,96 ~32,96 ~12,76 ~12,50 26,30 ~27,42 33,46"
    " ~28,20 52,2"
)
HAND = union(
    shape("33,50 77,50 ~79,76 68,90 42,90 ~34,82 33,50").grown(3),
    line("36,54 33,19", 12),
    line("49,52 49,11", 12),
    line("62,52 65,16", 12),
    line("74,58 80,30", 11),
    line("42,82 ~26,72 15,53", 16, 12),
)
SKULL = (oval(50, 42, 38, 35) | box(29, 60, 71, 92, 6)) - union(
    oval(34, 48, 11, 12).mirrored(),
    shape("50,58 57,71 43,71"),
    line("43,81 43,95", 4).mirrored(),
)
SWORD = union(
    shape("50,-8 59,7 58,68 42,68 41,7") - line("50,14 50,60", 1.5, 3),
    line("31,70 ~50,76 69,70", 8),
    line("50,74 50,94", 8),
    disc(50, 98, 7),
)


def sparkles(*places: tuple[float, float, float]) -> Figure:
    """A glint at each (x, y, radius)."""
    return union(*(SPARKLE.at(x, y, radius / 48) for x, y, radius in places))


def snores(*places: tuple[float, float, float]) -> Figure:
    """A letter Z at each (x, y, half its height)."""
    letter = line("16,10 84,10 16,90 84,90", 26)
    return union(*(letter.at(x, y, size / 50, -8) for x, y, size in places))
