"""A small notation, and a song that it is played into.

Bars are split by `|`. A melody is notes such as `Bb4:1.5`, one beat long unless they say, with `-` for a
rest. Chords such as `F`, `Gm` and `D5` share their bar evenly. A figure has one character a step: `.` holds,
and a digit is a chord tone (root, fifth, octave, tenth, twelfth, two octaves) or a drum stroke's force.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

import numpy as np

from tools.audio import signals as s
from tools.audio.instruments import Instrument
from tools.audio.mastering import limited
from tools.audio.signals import Dice, Signal

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_THIRDS = {"m": 3, "5": 7}
_TAKES = 3


class Note(NamedTuple):
    beat: float
    beats: float
    key: int
    force: float = 1


class Chord(NamedTuple):
    beat: float
    beats: float
    root: int
    third: int


def _pitch(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def _from(lowest: int, pitch: int) -> int:
    """The first key of that pitch at or above `lowest`."""
    return lowest + (pitch - lowest) % 12


class Song:
    """Parts are written one section at a time. What rings past the end comes round to the start."""

    def __init__(self, dice: Dice, *, tempo: float, metre: int, bars: int) -> None:
        self._dice, self._beat, self._metre = dice, 60 / tempo, metre
        self._mix = np.zeros((s.count(bars * metre * self._beat), 2))
        self._start = 0.0
        self._chords: list[Chord] = []
        self._played: dict[tuple[Instrument, int, float, int], Signal] = {}

    @property
    def _beats(self) -> int:
        return round(sum(chord.beats for chord in self._chords))

    def section(self, chords: str) -> None:
        self._start += self._beats * self._beat
        self._chords = []
        for bar, text in enumerate(chords.split("|")):
            beats = self._metre / len(text.split())
            for number, name in enumerate(text.split()):
                root, third = _pitch(name.rstrip("m5")), _THIRDS.get(name[-1], 4)
                self._chords.append(Chord(bar * self._metre + number * beats, beats, root, third))

    def melody(
        self, instrument: Instrument, text: str, decibels: float, pan: float = 0, octave: int = 0
    ) -> None:
        notes, beat = [], 0.0
        for number, bar in enumerate(text.split("|"), 1):
            for word in bar.split():
                name, _, length = word.partition(":")
                beats = float(length or 1)
                if name != "-":
                    key = _pitch(name[:-1]) + 12 * (int(name[-1]) + 1 + octave)
                    # Each four bars swell and sink, and lean on their downbeats.
                    arch = np.sin(np.pi * (beat / (4 * self._metre) % 1))
                    notes.append(Note(beat, beats, key, 0.75 + 0.2 * arch + 0.1 * (beat % self._metre == 0)))
                beat += beats
            if beat != number * self._metre:
                raise ValueError(f"the bar {bar!r} is not {self._metre} beats long")
        self._play(instrument, notes, decibels, pan)

    def pad(self, instrument: Instrument, lowest: int, decibels: float) -> None:
        """Each voice keeps within one octave, so that it moves by the smallest steps."""
        voicings = [sorted(_from(lowest, c.root + tone) for tone in (0, c.third, 7)) for c in self._chords]
        for voice, pan in enumerate((0.5, 0, -0.5)):
            notes = [
                Note(c.beat, c.beats, keys[voice]) for c, keys in zip(self._chords, voicings, strict=True)
            ]
            self._play(instrument, notes, decibels - 5, pan)

    def figure(
        self, instrument: Instrument, pattern: str, lowest: int, decibels: float, pan: float = 0
    ) -> None:
        notes = []
        for beat, beats, digit in self._steps(pattern):
            chord = next(chord for chord in reversed(self._chords) if chord.beat <= beat)
            key = _from(lowest, chord.root) + (0, 7, 12, 12 + chord.third, 19, 24)[digit]
            beats = min(beats, chord.beat + chord.beats - beat)
            notes.append(Note(beat, beats, key, 1 if beat == chord.beat else 0.75))
        self._play(instrument, notes, decibels, pan)

    def drum(self, instrument: Instrument, pattern: str, key: int, decibels: float, pan: float = 0) -> None:
        notes = [Note(beat, beats, key, digit / 9) for beat, beats, digit in self._steps(pattern)]
        self._play(instrument, notes, decibels, pan)

    def _steps(self, pattern: str) -> Iterator[tuple[float, float, int]]:
        for start, bar in zip(range(0, self._beats, self._metre), cycle(pattern.split("|"))):
            step = self._metre / len(bar)
            for number, mark in enumerate(bar):
                if mark != ".":
                    held = len(bar) - number - len(bar[number + 1 :].lstrip("."))
                    yield start + number * step, held * step, int(mark)

    def _play(self, instrument: Instrument, notes: list[Note], decibels: float, pan: float) -> None:
        """A part is set by its measured loudness, so the numbers in a score mean the same for all."""
        dice, part = self._dice, np.zeros(s.count(self._beats * self._beat + 12))
        for note in notes:
            take = (instrument, note.key, note.beats, int(dice.integers(_TAKES)))
            if take not in self._played:
                self._played[take] = instrument(dice, note.key, note.beats * self._beat)
            sound, start = self._played[take], s.count(note.beat * self._beat + dice.uniform(0, 0.012))
            part[start : start + len(sound)] += sound * note.force * dice.uniform(0.88, 1.08)
        levels = s.loudness(part, 0.4)
        part *= s.gain(decibels - float(np.percentile(levels[levels > levels.max() - 20], 80)))
        angle = (pan + 1) * np.pi / 4
        self._add(self._start, np.outer(part, (np.cos(angle), np.sin(angle))))

    def _add(self, seconds: float, sound: Signal) -> None:
        np.add.at(self._mix, (s.count(seconds) + np.arange(len(sound))) % len(self._mix), sound)

    def finished(self, *, decibels: float, room: float, wet: float) -> Signal:
        if abs(s.count(self._start + self._beats * self._beat) - len(self._mix)) > 1:
            raise ValueError("the sections do not add up to the song's bars")
        self._add(0, wet * np.stack([s.echo(self._dice, side, room) for side in self._mix.T], axis=1))
        mix = self._mix - self._mix.mean(axis=0)
        return limited(mix * s.gain(decibels - float(np.median(s.loudness(mix.mean(axis=1), 3)))))
