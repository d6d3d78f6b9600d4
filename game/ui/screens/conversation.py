"""A scene: one line at a time, then the choices."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign import dialogue
from game.campaign.commands import Reply
from game.ui.app import App, Screen
from game.ui.keys import CONFIRM
from game.ui.play import Play
from game.ui.screens.menu import Menu
from game.ui.view.labels import clear_part
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import plate, stacked
from game.ui.widgets.ui import Spot, Ui

WIDTH, FACE, ANSWER = 820, 128, 32
WRAP = WIDTH - FACE - 54


class Conversation(Screen):
    covers = False

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view = view
        self._play: Play = view.play
        self._gliding = False

    @property
    def idle_ms(self) -> int:
        return 0 if self._gliding else super().idle_ms

    def update(self, seconds: float) -> None:
        """Keep whoever is speaking in view, above the words."""
        ui, camera, game = self.app.ui, self._view.camera, self._play.game
        speaker, before = game.world.actors.get(dialogue.current_line(game).who or ""), camera.focus
        clear = clear_part(ui)
        clear.height = self._panel(ui).top - clear.top
        camera.reveal([speaker.pos] if speaker and speaker in self._play.seen else [], ui.px(clear))
        if camera.glance is not None:
            self._view.follow(seconds)
        self._gliding = camera.focus != before
        if self._gliding:
            self.app.redraw_backdrop()

    def _panel(self, ui: Ui) -> FRect:
        game = self._play.game
        words = ui.measure(dialogue.current_line(game).text, theme.STORY, WRAP)[1]
        height = max(FACE + 36, 74 + words + max(1, len(dialogue.choices(game))) * (ANSWER + 4))
        return FRect(0, 0, WIDTH, height).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 110))

    def draw(self, ui: Ui) -> None:
        game = self._play.game
        line, rect = dialogue.current_line(game), self._panel(ui)
        answers = [
            (f"{number + 1}. {choice.text}", choice.diplomacy, dialogue.persuades(game, choice))
            for number, choice in enumerate(dialogue.choices(game))
        ] or [("Continue", None, True)]
        ui.panel(rect)
        x = rect.x + FACE + 36
        if speaker := game.world.actors.get(line.who or ""):
            face = FRect(rect.x + 18, rect.y + 18, FACE, FACE)
            ui.box(face, theme.WELL, theme.EDGE)
            ui.portrait(speaker.look, face.inflate(-4, -4))
            ui.text(speaker.name, (x, rect.y + 12), theme.HEADING, theme.GOLD)
        ui.text(line.text, (x, rect.y + 42), theme.STORY, wrap=WRAP)
        first = FRect(x, rect.bottom - 14 - len(answers) * (ANSWER + 4), WRAP, ANSWER)
        for row, (number, (text, needed, able)) in zip(stacked(first, 4), enumerate(answers), strict=False):
            plate(ui, Spot(f"answer:{number + 1}", row.copy(), partial(self._reply, number)))
            ui.text(text, (row.x + 10, row.centery), anchor="midleft")
            if needed is not None:
                note = f"Diplomacy {needed}: {'will succeed' if able else 'will fail'}"
                ui.text(
                    note,
                    (row.right - 10, row.centery),
                    theme.SMALL,
                    theme.signal.good if able else theme.signal.bad,
                    "midright",
                )

    def press(self, key: int) -> None:
        offered = len(dialogue.choices(self._play.game))
        if key == pygame.K_ESCAPE:
            self.app.open(Menu(self.app, self._view))
        elif pygame.K_1 <= key < pygame.K_1 + offered:
            self._reply(key - pygame.K_1)
        elif not offered and key in (*CONFIRM, pygame.K_SPACE):
            self._reply(0)

    def _reply(self, number: int) -> None:
        self._play.send(Reply(number))
        if not self._play.game.story.conversations:
            self.close()
