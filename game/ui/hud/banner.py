"""The top of the screen: the objective, the hint, and the sign that time has stopped."""

import pygame
from pygame import FRect

from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Spot, Ui

HINT_WIDTH = 470


class Banner:
    def __init__(self) -> None:
        self._dismissed = ""

    def draw(self, ui: Ui, play: Play) -> None:
        story, middle, y = play.game.story, ui.area.centerx + 50, GAP
        if story.objective:
            y = ui.text(story.objective, (middle, y), theme.HEADING, theme.GOLD, "midtop", outlined=True).bottom + 4
        if story.hint and story.hint != self._dismissed:
            width, height = ui.measure(story.hint, wrap=HINT_WIDTH)
            rect = FRect(0, 0, width + 50, height + 14).move_to(midtop=(middle, y))
            ui.box(rect, theme.PANEL, theme.EDGE)
            ui.add(Spot("hint", rect.copy()))
            ui.text(story.hint, (rect.x + 12, rect.y + 7), wrap=HINT_WIDTH)
            close = FRect(rect.right - 27, rect.y + 5, 22, 22)
            button(ui, close, "Hide this hint", lambda: setattr(self, "_dismissed", story.hint), icon="ui-close")
        if play.paused and not play.game.waiting:
            pygame.draw.rect(ui.surface, theme.GOLD, ui.surface.get_rect(), round(3 * ui.scale))
            sign = FRect(0, 0, 210, 30).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 104))
            ui.box(sign, theme.INK, theme.GOLD)
            ui.text("Paused", (sign.x + 14, sign.centery), theme.HEADING, theme.GOLD, "midleft")
            ui.text("Space to resume", (sign.right - 14, sign.centery), theme.SMALL, theme.TEXT, "midright")
