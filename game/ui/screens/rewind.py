"""Rewind: scrub back through this visit, watch it, and play on from any moment."""

from functools import partial

import pygame
from pygame import FRect

from game.engine import clock
from game.ui.app import App, Screen
from game.ui.hud.party import draw_party
from game.ui.keys import CONFIRM
from game.ui.view.world_view import Highlight, WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import buttons, scrubber
from game.ui.widgets.ui import Act, Ui

STEP = clock.ticks(2)
# It opens a little way back, where the mistake probably was.
FIRST_JUMP = clock.ticks(10)


class Rewind(Screen):
    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view, self._play, self._history = view, view.play, view.play.history
        self._wanted: int | None = None
        self._seek(self._history.end - FIRST_JUMP)
        self.update(0)

    @property
    def idle_ms(self) -> int:
        return 30 if self._play.paused else 0

    @property
    def _tick(self) -> int:
        return self._play.game.world.tick if self._wanted is None else self._wanted

    def _seek(self, tick: float) -> None:
        """Done at the next frame, so that a fast drag pays for one jump and not for each pixel."""
        self._wanted = min(max(round(tick), self._history.start), self._history.end)
        self._play.pause()

    def update(self, seconds: float) -> None:
        play, history = self._play, self._history
        if self._wanted is not None:
            self._view.jump_to(history.now if self._wanted == history.end else history.at(self._wanted))
            self._wanted = None
        if self._tick >= history.end:
            play.pause()
        play.advance(seconds)
        self._view.follow(seconds)
        self._view.show_news(seconds, self.app.sound)

    def draw(self, ui: Ui) -> None:
        play, history = self._play, self._history
        self._view.draw(ui, Highlight(), foresight=False)
        self._view.draw_labels(ui)
        draw_party(ui, self._view, lambda actor: self._view.select([actor.id]), None)
        pygame.draw.rect(ui.surface, theme.signal.cool, ui.surface.get_rect(), round(4 * ui.scale))
        rect = FRect(0, 0, 860, 124).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 14))
        ui.panel(rect)
        ago = (history.end - self._tick) / clock.TICKS_PER_SECOND
        ui.text("Rewind", (rect.x + 18, rect.y + 6), theme.HEADING, theme.GOLD)
        ui.text(f"{ago:.1f} s ago" if ago else "Now", (rect.x + 104, rect.y + 12))
        advice = "The dice rewind too: the same orders give the same result."
        ui.text(advice, (rect.right - 18, rect.y + 13), theme.SMALL, theme.DIM, "topright")
        span, track = (
            max(1, history.end - history.start),
            FRect(rect.x + 24, rect.y + 48, rect.width - 48, 10),
        )
        scrubber(
            ui,
            "moment",
            track,
            (self._tick - history.start) / span,
            lambda share: self._seek(history.start + share * span),
        )
        acts: dict[str, Act] = {
            "Back 2 s": partial(self._step, -STEP),
            "Watch" if play.paused else "Stop": self._watch,
            "On 2 s": partial(self._step, STEP),
            "Cancel": self._cancel,
            "Play on from here": self._resume,
        }
        buttons(ui, FRect(rect.x + 18, rect.bottom - 48, rect.width - 36, 36), acts, "Play on from here")

    def press(self, key: int) -> None:
        action = self.app.keymap.action(key)
        if key == pygame.K_ESCAPE:
            self._cancel()
        elif key in CONFIRM:
            self._resume()
        elif action == "pause":
            self._watch()
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) or action == "rewind":
            self._step(STEP if key == pygame.K_RIGHT else -STEP)

    def _step(self, ticks: int) -> None:
        self._seek(self._tick + ticks)

    def _watch(self) -> None:
        self._play.resume() if self._play.paused else self._play.pause()

    def _cancel(self) -> None:
        self._seek(self._history.end)
        self._resume()

    def _resume(self) -> None:
        if self._tick >= self._history.end:
            self._seek(self._history.end)  # watched to the end, which is no rewind at all
        self.update(0)
        self._play.resume_here()
        self.close()
