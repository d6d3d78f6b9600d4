"""Seven beats to the bar. The demon has the flat second, and the bells take the theme back from him."""

from tools.audio import instruments as i
from tools.audio.score import Song
from tools.audio.signals import Dice, Signal

DEMON_CHORDS = "Dm | Eb | Dm | Cm | Dm | Eb | Cm | D5"
DEMON = """A3:3 D4:4 | Eb4:5 Bb3:2 | A3:3 Bb3:2 A3:2 | G3:3 Eb3:4 |
    A3:3 D4:2 F4:2 | G4:3 F4:2 Eb4:2 | C4:3 D4:2 Eb4:2 | D4:6 -"""
THEME_CHORDS = "Dm | F | C | Bb | Dm | Bb | Gm | A"
THEME_IN_SEVEN = """A4:3 D5:4 | C5:5 A4:2 | G4:5 A4 F4 | G4:2 F4 D4:4 |
    A4:3 D5:4 | F5:5 E5:2 | D5:2 C5 Bb4:2 D5:2 | A4:6 -"""
CLIMB = """G4 A4 Bb4 D5:2 Bb4:2 | G4 Bb4 D5 Eb5:4 | A4 Bb4 C5 F5:2 C5:2 | A4 D5 E5 F5:4 |
    G5 F5 Eb5 Bb4:2 Eb5:2 | F5 Eb5 D5 Bb4:4 | G4 Bb4 D5 G5:2 F5:2 | E5:3 C#5:2 A4:2"""
# The ten bells, in the order that they were rung.
PEAL = "C5:3 A4:4 | G4:7 | F4:3 D4:4 | C4:7 | A3:7 | G3:7 | F3:7 | D3:7"


def _drive(song: Song) -> None:
    song.figure(i.spiccato, "2002020|2001021", 36, -3, -0.25)
    song.drum(i.war_drum, "9..7.7.|9..7.75|9..7.7.|9.57688", 36, -2)
    song.drum(i.frame_drum, "..3.3.8.3.8.33|..3.3.8.3.8545", 50, -10, 0.4)


def compose(dice: Dice) -> Signal:
    song = Song(dice, tempo=264, metre=7, bars=60)

    song.section("D5 | D5 | Eb5 | D5")
    _drive(song)
    song.melody(i.gong, "D2:7", -6, 0.2)
    song.figure(i.choir, "0", 50, -6)

    song.section(DEMON_CHORDS)
    _drive(song)
    song.melody(i.horn, DEMON, 0, 0.15)
    song.figure(i.strings, "0", 36, -7)
    song.drum(i.bell, "9|.|.|.", 50, -8, -0.4)

    song.section(THEME_CHORDS)
    _drive(song)
    song.melody(i.choir, THEME_IN_SEVEN, 0)
    song.melody(i.handbell, THEME_IN_SEVEN, -8, 0.4)
    song.pad(i.strings, 53, -7)

    song.section("Gm | Eb | F | Dm | Eb | Bb | Gm | A")
    _drive(song)
    song.melody(i.viol, CLIMB, -1, 0.25)
    song.figure(i.horn, "2..1.2.|2......", 38, -6, -0.1)
    song.drum(i.shaker, "8447474", 0, -19, -0.5)

    song.section("D5 | G5 | Dm | C5 | D5 | Gm | F5 | D5")
    song.melody(i.bell, PEAL, -1, 0.1)
    song.pad(i.choir, 57, -8)
    song.figure(i.strings, "0", 36, -7)
    song.drum(i.war_drum, "64.....|64.....|64.....|64.....|7..4.4.|7..5.5.|8..6.65|8567789", 36, -5)

    song.section(DEMON_CHORDS)
    _drive(song)
    song.melody(i.gong, "D2:7", -6, 0.2)
    song.melody(i.choir, DEMON, -1, -0.15)
    song.melody(i.horn, DEMON, -3, 0.2, octave=-1)
    song.figure(i.spiccato, "4323243", 48, -8, 0.5)

    song.section(THEME_CHORDS)
    _drive(song)
    song.melody(i.horn, THEME_IN_SEVEN, 0, 0.15, octave=-1)
    song.melody(i.viol, THEME_IN_SEVEN, -3, -0.3)
    song.pad(i.choir, 60, -5)
    song.figure(i.handbell, "5432432", 55, -11, 0.5)

    song.section("Bb | F | C | Dm | Bb | Gm | Eb | A")
    _drive(song)
    song.melody(
        i.horn, "F4:3 Bb4:4 | A4:5 F4:2 | G4:3 C5:4 | A4:7 | Bb4:5 A4:2 | G4:3 D4:4 | Eb4:3 G4:4 | E4:6 -", 0
    )
    song.pad(i.choir, 62, -4)
    song.figure(i.strings, "0", 34, -7)
    song.drum(i.shaker, "8447474", 0, -19, -0.5)

    return song.finished(decibels=-23.5, room=2.6, wet=0.45)
