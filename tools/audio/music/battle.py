"""Low strings in threes and twos over drums, with a lull in the middle to think in."""

from tools.audio import instruments as i
from tools.audio.score import Song
from tools.audio.signals import Dice, Signal
from tools.audio.theme import ANSWER, ANSWER_CHORDS, THEME, THEME_CHORDS

CHARGE_CHORDS = "Dm | Dm | Bb | C | Dm | F | Gm | A"
CHARGE = """D4:1.5 E4:.5 F4 A4 | G4:.5 F4:.5 E4:.5 F4:.5 D4:2 | D4:1.5 F4:.5 Bb4 A4 | G4:1.5 E4:.5 C4:2 |
    D4:1.5 E4:.5 F4 A4 | C5:1.5 Bb4:.5 A4 F4 | G4:.5 A4:.5 Bb4 D5 Bb4 | A4:3 -"""
RALLY = """Bb4:1.5 A4:.5 G4 D5 | F5:1.5 E5:.5 D5 A4 | Bb4 D5 F5 G5 | A5:1.5 G5:.5 F5:2 |
    G5:1.5 F5:.5 D5 Bb4 | A4 D5 F5:2 | F5 D5 Bb4 D5 | C#5:2 E5 -"""


def _drive(song: Song) -> None:
    song.figure(i.spiccato, "20020020|20020121", 38, -3, -0.2)
    song.drum(i.war_drum, "9..6..7.|9..6..74|9..6..7.|9..67.68", 38, -3)
    song.drum(i.frame_drum, "..3.8..3..3.8.33|..3.8..3..3.8535", 52, -10, 0.35)


def compose(dice: Dice) -> Signal:
    song = Song(dice, tempo=126, metre=4, bars=48)

    song.section("Dm | Dm | Bb | C")
    _drive(song)
    song.drum(i.bell, "9|.|.|.", 62, -7, 0.3)
    song.figure(i.strings, "0", 34, -8)

    song.section(CHARGE_CHORDS)
    _drive(song)
    song.melody(i.viol, CHARGE, -1, 0.2)
    song.figure(i.strings, "0", 34, -9)

    song.section(f"{THEME_CHORDS} | {ANSWER_CHORDS}")
    _drive(song)
    song.melody(i.horn, f"{THEME} | {ANSWER}", 0, 0.1, octave=-1)
    song.pad(i.strings, 62, -8)
    song.drum(i.shaker, "74547454", 0, -19, -0.5)

    song.section("Dm | Bb | Dm | C | Dm | Bb | Gm | A")
    song.figure(i.lute, "02342343|02345432", 45, -3, 0.3)
    song.melody(i.handbell, "A4:2 D5:2 | -:4 | C5:3 A4 | G4:4 | A4:2 D5:2 | F5:4 | D5:4 | E5:4", -6, -0.3)
    song.figure(i.strings, "0", 34, -6)
    song.drum(i.war_drum, "7|5..4....|7|5..4....|7..4..5.|7..4..5.|7..5..64|84657689", 38, -5)

    song.section("Gm | Dm | Bb | F | Gm | Dm | Bb | A")
    song.melody(i.flute, RALLY, -2, 0.25)
    song.figure(i.spiccato, "01210121", 41, -4, -0.25)
    song.figure(i.horn, "2..2....", 41, -7, 0.1)
    song.drum(i.war_drum, "9...7...|9...7.5.", 38, -4)
    song.drum(i.frame_drum, "..63..63|..63.636", 52, -10, 0.35)

    song.section(CHARGE_CHORDS)
    _drive(song)
    song.melody(i.horn, CHARGE, -1, 0.1, octave=-1)
    song.melody(i.viol, CHARGE, -4, -0.3)
    song.figure(i.lute, "23432343", 50, -9, 0.5)
    song.drum(i.shaker, "74547454", 0, -19, -0.5)

    song.section(THEME_CHORDS)
    _drive(song)
    song.melody(i.horn, THEME, -1, 0.1)
    song.melody(i.handbell, THEME, -8, -0.4, octave=1)
    song.pad(i.strings, 53, -6)

    return song.finished(decibels=-25, room=1.8, wet=0.35)
