"""Five dice that tumble, and come to rest one after another."""

import pygame
from pygame import FRect, Vector2

from game.rules.endir.creation import Draft
from game.rules.endir.tables import ATTRIBUTES
from game.ui.widgets import theme
from game.ui.widgets.controls import columns
from game.ui.widgets.ui import Ui

# In seconds.
FIRST_RESTS, NEXT_RESTS, A_FACE = 0.4, 0.15, 0.06
ALL_REST = FIRST_RESTS + NEXT_RESTS * (len(ATTRIBUTES) - 1)
# The corners of each die's outline, and how far the first is from straight up.
OUTLINES = {4: (3, 0), 6: (4, 45), 8: (4, 0), 10: (6, 0), 12: (5, 0)}


def draw_dice(ui: Ui, rect: FRect, draft: Draft, since_throw: float) -> None:
    for number, cell in enumerate(columns(rect, len(ATTRIBUTES))):
        sides, modifier = draft.class_.dice[number], draft.race.modifiers[number]
        left = FIRST_RESTS + NEXT_RESTS * number - since_throw if draft.rolls else 0
        face, score = f"d{sides}", ""
        if left > 0:
            face = str(int(left / A_FACE) * 7 % sides + 1)
        elif draft.rolls:
            face, score = str(draft.rolls[number]), str(draft.scores[number])
        ui.box(cell, theme.WELL, theme.EDGE)
        ui.text(ATTRIBUTES[number], (cell.centerx, cell.y + 5), theme.SMALL, theme.DIM, "midtop")
        _draw_die(ui, Vector2(cell.x + 38, cell.y + 56), sides, face, 900 * max(0, left) ** 2)
        ui.text(score or "?", (cell.right - 28, cell.y + 54), theme.TITLE, theme.GOLD, "center")
        sum_ = f"1d{sides}" + f" {modifier:+} as {draft.race.name}" * bool(modifier)
        ui.text(sum_, (cell.centerx, cell.bottom - 5), theme.SMALL, theme.DIM, "midbottom")


def _draw_die(ui: Ui, centre: Vector2, sides: int, face: str, spin: float) -> None:
    corners, tilt = OUTLINES.get(sides, (6, 0))
    outline = [
        (centre + Vector2(0, -27).rotate(tilt + spin + 360 * corner / corners)) * ui.scale
        for corner in range(corners)
    ]
    pygame.draw.polygon(ui.surface, theme.HOVER if spin else theme.RAISED, outline)
    pygame.draw.aalines(ui.surface, theme.GOLD, True, outline)
    ui.text(face, centre, theme.NUMBER, anchor="center")
