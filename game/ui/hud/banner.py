"""The top of the screen: the objective, the hint, and the sign that time has stopped."""

import pygame
from pygame import FRect

from game.engine import clock
from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Spot, Ui

HINT_WIDTH = 470
# A hint that has had this long to be read makes way for a battle.
HINT_TICKS = clock.ticks(14)


class Banner:
    def __init__(self) -> None:
        self._hint, self._since, self._dismissed = "", 0, False

    def draw(self, ui: Ui, play: Play, pause_key: str, sign_at: tuple[float, float], *, hints: bool) -> None:
        story, world, middle, y = play.game.story, play.game.world, ui.area.centerx + 50, float(GAP)
        if story.objective:
            width = ui.measure(story.objective)[0]
            rect = FRect(0, 0, width + 44, 26).move_to(midtop=(middle, y))
            ui.box(rect, theme.PANEL, theme.EDGE)
            ui.icon("ui-objective", FRect(rect.x + 8, rect.y + 5, 16, 16))
            ui.text(story.objective, (rect.x + 31, rect.centery), colour=theme.GOLD, anchor="midleft")
            y = rect.bottom + 4
        if story.hint != self._hint:
            self._hint, self._since, self._dismissed = story.hint, world.tick, False
        self._dismissed |= world.in_battle and world.tick > self._since + HINT_TICKS
        if hints and story.hint and not self._dismissed:
            self._draw_hint(ui, (middle, y))
        if play.paused and not play.game.waiting:
            pygame.draw.rect(ui.surface, theme.GOLD, ui.surface.get_rect(), round(3 * ui.scale))
            _draw_sign(ui, sign_at, "Paused", f"{play.pause_cause}  {pause_key} to resume".strip())
        elif play.until_event or play.speed != 1:
            speed = {0.5: "Half speed", 2: "Double speed"}.get(play.speed, "Running")
            _draw_sign(ui, sign_at, speed, "until something happens" * play.until_event)

    def _draw_hint(self, ui: Ui, midtop: tuple[float, float]) -> None:
        width, height = ui.measure(self._hint, wrap=HINT_WIDTH)
        rect = FRect(0, 0, width + 50, height + 14).move_to(midtop=midtop)
        ui.box(rect, theme.PANEL, theme.BRONZE)
        ui.add(Spot("hint", rect.copy()))
        ui.text(self._hint, (rect.x + 12, rect.y + 7), wrap=HINT_WIDTH)
        close = FRect(rect.right - 27, rect.y + 5, 22, 22)
        button(ui, close, "Hide this hint", lambda: setattr(self, "_dismissed", True), icon="ui-close")


def _draw_sign(ui: Ui, midbottom: tuple[float, float], heading: str, words: str) -> None:
    width = ui.measure(heading, theme.HEADING)[0] + (ui.measure(words, theme.SMALL)[0] + 16 if words else 0)
    sign = FRect(0, 0, width + 28, 30).move_to(midbottom=midbottom)
    ui.box(sign, theme.INK, theme.GOLD)
    ui.text(heading, (sign.x + 14, sign.centery), theme.HEADING, theme.GOLD, "midleft")
    ui.text(words, (sign.right - 14, sign.centery), theme.SMALL, theme.TEXT, "midright")
