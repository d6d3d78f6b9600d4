"""A player who clicks, drags, types and resizes at random.

The long run is `python -m tests.ui.monkey EVENTS [SEED]`.
"""

import random
import sys
from collections import Counter

import pygame

from game.campaign.checking import game_problems
from game.campaign.starting import at_fight
from game.campaign.travel import enter_inn
from game.ui.keys import BINDINGS
from tools.driver import unseen_window

SIZES = [(640, 360), (641, 483), (900, 361), (700, 900), (1280, 720)]
KEYS = [
    *(binding.key for binding in BINDINGS.values()),
    *b"123456szl\r\r\r\x1b\x1b\x1b\x08\x7f",
    pygame.K_LEFT,
    pygame.K_HOME,
]
MODIFIERS = [0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]
LETTERS = ["a", "Ж", " ", "../", "\0", "鐘", "{0}%s", "W" * 60]
# Each would end the visit, and there are other ways out for it to find.
RARE = ("Quit", "Close", "Cancel", "Load", "Options", "Codex", "Controls", "Full screen")


def somewhere(app, dice):
    """Mostly on a control or an actor, since a blind click seldom gets anywhere."""
    spots = [
        spot for spot in app.ui.spots if spot.rect and (dice.random() < 0.1 or not spot.name.startswith(RARE))
    ]
    view = getattr(app.screens[-1], "view", None)
    if view and dice.random() < 0.3:
        x, y = view.camera.to_screen(dice.choice([*view.play.seen, *view.world.fixtures.values()]).pos)
        return round(x), round(y - view.camera.tile / 4)
    if spots and dice.random() < 0.85:
        box = app.ui.px(dice.choice(spots).rect)
        return dice.randint(box.left, box.right), dice.randint(box.top, box.bottom)
    return tuple(dice.randint(-20, side + 20) for side in app.window.size)


def gesture(app, dice):
    """Each frame's events, in turn."""
    event, here, roll = pygame.Event, somewhere(app, dice), dice.random()
    button = dice.choice([1, 1, 1, 1, 1, 3, 2])
    move = event(pygame.MOUSEMOTION, pos=here, rel=(dice.randint(-90, 90), 9), buttons=(0, button == 2, 0))
    down, up = (
        event(kind, pos=here, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    )
    key = {
        "key": dice.choice(KEYS),
        "scancode": dice.choice([0, 4, 7, 22, 79]),
        "mod": dice.choice(MODIFIERS),
    }
    stroke = [event(pygame.KEYDOWN, key), event(pygame.KEYUP, key)]
    if roll < 0.5:
        yield [move, *[down, up] * dice.choice([1, 1, 1, 2])]
    elif roll < 0.65:
        there = somewhere(app, dice)
        yield [move, down, event(pygame.MOUSEMOTION, pos=there, rel=(9, 9), buttons=(1, 0, 0))]
        yield [*stroke * (dice.random() < 0.2), event(pygame.MOUSEBUTTONUP, pos=there, button=button)]
    elif roll < 0.88:
        yield stroke
    elif roll < 0.93:
        yield [move, event(pygame.MOUSEWHEEL, x=0, y=dice.choice([-9, -1, 0, 1, 9]))]
    elif roll < 0.98:
        yield [event(pygame.TEXTINPUT, text=dice.choice(LETTERS))]
    elif roll < 0.995:
        yield [dice.choice([down, up, event(pygame.WINDOWFOCUSLOST)])]
    else:
        app.window.size = dice.choice(SIZES)
        yield []


def visit(driver, seed, events):
    """Starts at the title, in a fight or at the inn. Returns how many events each screen was sent."""
    app, dice, sent = driver.app, random.Random(seed), Counter()
    app.window.size = SIZES[0]
    if seed % 3:
        game = at_fight(dice.randint(2, 10), dice.choice(["fighter", "rogue", "spellcaster"]), 1)
        if seed % 3 == 2:
            enter_inn(game, game.world.members, [])
        app.begin(game)
    else:
        app.show_title()
    app.draw()
    while sent.total() < events:
        for frame in gesture(app, dice):
            sent[type(driver.top).__name__] += len(frame)
            for event in frame:
                pygame.event.post(event)
            app.frame(dice.choice([0, 0.01, 0.2]))
    assert not app.play or list(game_problems(app.play.game)) == []
    return sent


if __name__ == "__main__":
    total, first = Counter(), int(sys.argv[2]) if sys.argv[2:] else 0
    for seed in range(first, first + int(sys.argv[1]) // 2000):
        with unseen_window(SIZES[0]) as driver:
            total += visit(driver, seed, 2000)
        print(f"seed {seed}: {total.total()} events", flush=True)
    print(dict(total.most_common()))
