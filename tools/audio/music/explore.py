"""Mostly air. It is heard longest, so its phrases are short and the rests between them long."""

from tools.audio import instruments as i
from tools.audio.score import Song
from tools.audio.signals import Dice, Signal
from tools.audio.theme import THEME, THEME_CHORDS

CALL = """-:2 A4 D5 | E5:1.5 C5:.5 G4:2 | -:4 | -:2 B4 D5 |
    F5:1.5 E5:.5 C5:2 | E5 D5:.5 C5:.5 G4:2 | B4:1.5 A4:.5 G4 B4 | A4:3 -"""
REPLY = "- D3 F3 Bb3 | A3:3 - | - G3 Bb3 D4 | C4:2 A3 - | F3 G3:.5 A3:.5 Bb3 D4 | C4:1.5 D4:.5 E4 -"


def compose(dice: Dice) -> Signal:
    song = Song(dice, tempo=60, metre=4, bars=24)

    song.section("D5 | D5")
    song.figure(i.strings, "0", 38, -8)
    song.figure(i.harp, "0.1.2..4|..5.4...", 50, -3, -0.3)
    song.drum(i.wind, "9", 71, -17, 0.5)

    song.section("Dm | C | Dm | G | F | C | G | Dm")
    song.melody(i.flute, CALL, -2, 0.3)
    song.figure(i.harp, "012.3...|01..3...|0123.43.|0.2.....", 43, -3, -0.3)
    song.figure(i.strings, "0", 36, -9)

    song.section("Bb | F | Gm | Am | Bb | C")
    song.melody(i.viol, REPLY, -2, 0.25)
    song.pad(i.strings, 60, -11)
    song.figure(i.harp, "0.....34|0...4.3.", 45, -4, -0.3)
    song.drum(i.war_drum, "63......|........", 38, -13)

    song.section(THEME_CHORDS)
    song.melody(i.handbell, THEME, -3, 0.35)
    song.pad(i.strings, 50, -8)
    song.drum(i.wind, ".|9", 74, -17, -0.5)

    song.section("Bb | Gm | Dm | Am")
    song.melody(i.lute, "-:2 F4 G4:.5 A4:.5 | Bb4:1.5 A4:.5 G4:2 | - A4:.5 G4:.5 F4 D4 | E4:4", -2, 0.2)
    song.figure(i.harp, "0.1.....", 43, -6, -0.3)
    song.figure(i.strings, "0", 38, -9)
    song.drum(i.bell, ".|.|9|.", 62, -12, -0.5)

    return song.finished(decibels=-28, room=3.6, wet=0.7)
