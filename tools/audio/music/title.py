"""The theme on far bells, then on a flute, a brighter middle, and the theme with everyone."""

from tools.audio import instruments as i
from tools.audio.score import Song
from tools.audio.signals import Dice, Signal
from tools.audio.theme import ANSWER, ANSWER_CHORDS, THEME, THEME_CHORDS

MIDDLE = """A4 C5 F5:1.5 E5:.5 | E5 D5:.5 C5:.5 G4:2 | F4 A4 D5:1.5 C5:.5 | C5 A4 E4:2 |
    F4 Bb4 D5 F5 | F5:1.5 E5:.5 C5:2 | D5 Bb4 G4 Bb4 | A4:2 C#5 E5"""
DESCANT = """F5:3 E5 | D5 F5 Bb5:2 | Bb5 A5 G5:2 | E5:2 C#5 E5 |
    F5:3 G5 | A5:3 F5 | E5:2 D5:2 | Bb4 D5 F5:2"""


def compose(dice: Dice) -> Signal:
    song = Song(dice, tempo=72, metre=4, bars=28)

    song.section("D5 | D5 | D5 | D5")
    song.melody(i.handbell, THEME, -2, 0.2)
    song.drum(i.bell, "9|.|6|.", 50, -6, -0.2)
    song.figure(i.strings, "0", 38, -9)
    song.figure(i.strings, "1", 38, -12, -0.4)

    song.section(f"{THEME_CHORDS} | {ANSWER_CHORDS}")
    song.melody(i.flute, f"{THEME} | {ANSWER}", 0, 0.15)
    song.figure(i.harp, "01234321|0123.2.1|01230123|012.012.", 43, -4, -0.35)
    song.figure(i.strings, "00", 36, -11, 0.2)

    song.section("F | C | Dm | Am | Bb | F | Gm | A")
    song.melody(i.viol, MIDDLE, 0, 0.25, octave=-1)
    song.figure(i.harp, "0.234.3.|0.23543.", 48, -5, -0.35)
    song.pad(i.strings, 62, -9)
    song.figure(i.strings, "0", 36, -9)
    song.drum(i.war_drum, ".|.|.|.|5|5|6...4...|6...3456", 38, -9)

    song.section(f"{ANSWER_CHORDS} | {THEME_CHORDS}")
    song.melody(i.horn, f"{ANSWER} | {THEME}", 1, -0.15, octave=-1)
    song.melody(i.handbell, f"{ANSWER} | {THEME}", -8, 0.4)
    song.melody(i.flute, DESCANT, -5, 0.25)
    song.figure(i.harp, "01230123", 43, -7, -0.4)
    song.pad(i.choir, 57, -7)
    song.figure(i.strings, "00", 36, -7)
    song.drum(i.war_drum, "9.....4.|7...5.44|9.....4.|7...5...", 38, -7)

    return song.finished(decibels=-23, room=3.0, wet=0.55)
