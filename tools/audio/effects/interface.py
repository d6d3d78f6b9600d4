"""Wood, paper and a lute for what is heard all the time, and brass for what is earned."""

from tools.audio import instruments as i
from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.mastering import Recipe
from tools.audio.signals import Dice, Signal


def _knocks(dice: Dice, step: float, *pitches: float) -> Signal:
    return s.mix(*(s.after(n * step, m.wood(dice, pitch, 0.16)) for n, pitch in enumerate(pitches)))


def _slide(dice: Dice, start: float, end: float) -> Signal:
    return s.mix(0.6 * m.whoosh(dice, 0.14, start, end, peak=0.6), s.after(0.1, m.wood(dice, end / 4, 0.09)))


def _damped(dice: Dice, *keys: int) -> Signal:
    return s.mix(i.run(dice, i.lute, keys, 0.07, -0.25), 0.3 * m.wood(dice, 600, 0.04))


def page(dice: Dice) -> Signal:
    return s.mix(
        m.whoosh(dice, 0.24, 1500, 4200, 2400, peak=0.6, q=0.9), 0.4 * m.crackle(dice, 0.2, 12, 3200)
    )


def level(dice: Dice) -> Signal:
    climb = i.run(dice, i.harp, (53, 60, 65, 69, 72, 77, 81), 0.07, 0.4)
    crown = s.mix(
        i.run(dice, i.handbell, (77, 84, 89), 0.03, 1), 0.7 * i.run(dice, i.horn, (53, 60, 69), 0, 0.8)
    )
    return s.mix(climb, s.after(0.5, 0.8 * crown))


def victory(dice: Dice) -> Signal:
    """The bell theme's rising fourth, which for once arrives in the major."""
    calls = ((0, (57,), 0.16), (0.2, (57,), 0.16), (0.4, (53, 58, 62), 0.55), (1.0, (55, 60, 64), 0.55))
    chord = (50, 57, 62, 66, 69)
    arrival = s.mix(
        1.3 * i.run(dice, i.horn, chord, 0, 1.7),
        0.5 * i.run(dice, i.strings, chord, 0, 2),
        0.5 * i.run(dice, i.handbell, (74, 78, 81, 86), 0.12, 1.2),
    )
    return s.mix(
        *(s.after(at, 0.8 * i.run(dice, i.horn, keys, 0, seconds)) for at, keys, seconds in calls),
        *(s.after(at, 0.6 * i.war_drum(dice, 38, 0)) for at in (0.4, 1.0, 1.6)),
        s.after(1.6, arrival),
    )


def defeat(dice: Dice) -> Signal:
    """The theme's last three notes."""
    lament = (
        s.after(at, 0.5 * i.viol(dice, key, seconds))
        for at, key, seconds in ((0.3, 55, 0.8), (1.1, 53, 0.8), (1.9, 50, 2))
    )
    return s.mix(0.7 * i.bell(dice, 50, 0), 0.4 * i.run(dice, i.strings, (38, 45), 0, 3.6), *lament)


RECIPES = {
    "click": Recipe(lambda dice: m.wood(dice, 950, 0.05), -33, 3, room=0.2),
    "order": Recipe(lambda dice: _knocks(dice, 0, 520), -31, 3, room=0.2),
    "refusal": Recipe(lambda dice: _knocks(dice, 0.1, 230, 175), -25, room=0.2),
    "open": Recipe(lambda dice: _slide(dice, 800, 2200), -30, room=0.2),
    "close": Recipe(lambda dice: _slide(dice, 2200, 1100), -31, room=0.2),
    "pause": Recipe(lambda dice: _damped(dice, 69, 62), -28),
    "resume": Recipe(lambda dice: _damped(dice, 62, 69), -28),
    "coins": Recipe(lambda dice: m.jingle(dice, 0.3, 11), -26, 2),
    "page": Recipe(page, -31, 2, room=0.2),
    "level": Recipe(level, -18, room=1.5),
    "victory": Recipe(victory, -15, room=2),
    "defeat": Recipe(defeat, -18, room=2.4),
}
