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
PADLOCK = (box(14, 42, 86, 92, 7) | line("30,44 ~26,8 ~74,8 70,44", 12)) - (
    disc(50, 61, 8) | line("50,62 50,79", 7)
)
_GLASS = shape("22,14 78,14 ~78,38 57,50 ~78,62 78,86 22,86 ~22,62 43,50 ~22,38 22,14")
HOURGLASS = (_GLASS - shape("32,20 68,20 66,30 34,30") - shape("50,56 67,70 50,65 33,70")) | box(
    14, 4, 86, 15, 4
).around(2)
SCREAM = shape("50,2 ~90,2 88,42 ~84,62 72,76 ~66,98 50,98 ~34,98 28,76 ~16,62 12,42 ~10,2 50,2") - (
    oval(50, 50, 9, 14).at(33, 38, turn=20).mirrored() | oval(50, 73, 10, 16)
)
BUST = disc(50, 30, 19) | shape("16,92 ~16,55 50,55 ~84,55 84,92")
DAGGER = union(
    shape("50,104 ~68,70 61,36 39,36 ~44,70 50,104") - line("50,42 52,76", 3, 1),
    line("27,37 ~50,25 73,37", 8),
    line("50,30 50,10", 10),
    disc(50, 4, 8),
)
_HOOD = shape("50,4 ~78,18 82,56 ~82,68 74,74 ~90,80 94,94 6,94 ~10,80 26,74 ~18,68 18,56 ~22,18 50,4")
HOOD_OPENING = shape("50,30 ~68,38 72,56 ~66,74 50,84 ~34,74 28,56 ~32,38 50,30")
WIZARD_HAT = shape("27,68 ~36,40 46,16 ~60,2 82,20 ~68,18 64,26 ~66,48 74,68 ~50,76 27,68")
WING = shape("45,66 ~40,40 5,24 ~5,42 19,49 9,50 ~14,63 27,64 20,68 ~32,80 45,66")
HOODED_FACE = (_HOOD - HOOD_OPENING) | shape("34,51 47,56 ~38,64 34,51").mirrored()


def sparkles(*places: tuple[float, float, float]) -> Figure:
    """A glint at each (x, y, radius)."""
    return union(*(SPARKLE.at(x, y, radius / 48) for x, y, radius in places))


def snores(*places: tuple[float, float, float]) -> Figure:
    """A letter Z at each (x, y, half its height)."""
    letter = line("16,10 84,10 16,90 84,90", 26)
    return union(*(letter.at(x, y, size / 50, -8) for x, y, size in places))


def strokes(width: float, end_width: float, *paths: str) -> Figure:
    """Several lines that taper alike."""
    return union(*(line(path, width, end_width) for path in paths))


def rays(count: int, inner: float, outer: float, width: float) -> Figure:
    """Spikes that point away from the centre."""
    return line(f"50,{50 - inner} 50,{50 - outer}", width, 1).around(count)
