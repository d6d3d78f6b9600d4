"""A slow jig in F that begins as the bell theme does, passed round the players by the fire."""

from tools.audio import instruments as i
from tools.audio.score import Song
from tools.audio.signals import Dice, Signal

TUNE_CHORDS = "F | Bb F | Dm | C | F | Bb F | Gm C | F"
TUNE = """C5:2 F5 E5:2 C5 | Bb4:2 C5 A4:3 | A4 Bb4 A4 F4:2 A4 | G4:3 G4 A4 Bb4 |
    C5:2 F5 E5:2 C5 | D5:2 F5 C5:2 A4 | Bb4 A4 G4 E4:2 G4 | F4:5 -"""
ORNAMENTED = """C5 D5:.5 E5:.5 F5 E5 D5 C5 | Bb4 D5 Bb4 A4:2 G4 | F4 A4 D5 F5 E5 D5 | E5:2 C5 G4 A4 Bb4 |
    C5 F5 G5 A5 G5 F5 | D5 F5 D5 C5:2 A4 | Bb4 D5 Bb4 G4 C5 E5 | F5:5 -"""
SECOND_VOICE = "A3:3 C4:3 | D4:3 C4:3 | D4:3 A3:3 | C4:3 E4:3 | F4:3 C4:3 | Bb3:3 A3:3 | G3:3 Bb3:3 | A3:5 -"
TURN_CHORDS = "Dm | Am | Bb | F | Gm | Dm | Bb | C"
TURN = """D5:2 E5 F5 E5 D5 | E5:2 C5 A4:3 | Bb4:2 C5 D5 C5 Bb4 | C5:2 A4 F4:3 |
    G4 A4 Bb4 D5:2 Bb4 | A4 D5 E5 F5:3 | F5 E5 D5 D5 C5 Bb4 | G4:3 C5:2 -"""
REMEMBERING = """A4:3 D5:3 | C5:5 A4 | G4:2 A4 F4:3 | G4:2 F4 D4:3 |
    A4:3 D5:3 | F5:5 E5 | D5:2 C5 Bb4:2 D5 | C5:6"""


def compose(dice: Dice) -> Signal:
    song = Song(dice, tempo=184, metre=6, bars=48)

    song.section(TUNE_CHORDS)
    song.melody(i.lute, TUNE, -1, 0.2)
    song.figure(i.harp, "0.30.3|0.20.2", 41, -4, -0.3)

    song.section(TUNE_CHORDS)
    song.melody(i.flute, TUNE, -1, 0.25)
    song.figure(i.lute, "013213|023023", 45, -5, -0.3)
    song.figure(i.harp, "00", 36, -8)
    song.drum(i.frame_drum, "8..5.3|8..5..", 45, -14, 0.1)

    song.section(TURN_CHORDS)
    song.melody(i.viol, TURN, -1, -0.15, octave=-1)
    song.figure(i.lute, ".23.34|.23432", 48, -6, 0.35)
    song.figure(i.harp, "01", 36, -7)
    song.drum(i.frame_drum, "8.35.3|8.3534", 45, -13, 0.1)

    song.section("Dm | F | C Bb | Gm Dm | Dm | Bb | Gm | C")
    song.melody(i.handbell, REMEMBERING, -3, 0.3)
    song.figure(i.harp, "0123..|012...", 43, -6, -0.3)
    song.pad(i.strings, 53, -12)

    song.section(TURN_CHORDS)
    song.melody(i.flute, TURN, -1, 0.25)
    song.figure(i.lute, "013432", 43, -5, -0.3)
    song.figure(i.viol, "0", 41, -10)
    song.drum(i.shaker, "7.46.4", 0, -23, 0.5)

    song.section(TUNE_CHORDS)
    song.melody(i.flute, ORNAMENTED, -1, 0.25)
    song.melody(i.viol, SECOND_VOICE, -6, -0.15)
    song.figure(i.lute, "023023", 45, -6, -0.4)
    song.figure(i.harp, "00", 36, -7)
    song.drum(i.frame_drum, "8.35.3|8.3534|8.35.3|8..5..", 45, -13, 0.1)
    song.drum(i.shaker, "7.46.4", 0, -23, 0.5)

    return song.finished(decibels=-25, room=1.3, wet=0.35)
