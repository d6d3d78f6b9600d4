"""The card that opens each fight."""

import pygame
from pygame import FRect

from game.campaign.stages import FIGHTS
from game.ui.app import App, Screen
from game.ui.keys import CONFIRM
from game.ui.screens.outcomes import draw_bells
from game.ui.view.postcard import postcard
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.ui import Ui


class OpeningCard(Screen):
    """The place's own bell, as the backdrop to its briefing."""

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view = view
        self._picture: pygame.Surface | None = None

    def draw(self, ui: Ui) -> None:
        game, size = self._view.play.game, ui.surface.size
        if self._picture is None or self._picture.size != size:
            self._picture = postcard(game, ui.surface)
            dusk = pygame.Surface((1, 5), 0, ui.surface)
            for row, grey in enumerate((215, 255, 255, 70, 30)):
                dusk.set_at((0, row), (grey, grey, grey))
            self._picture.blit(pygame.transform.smoothscale(dusk, size), special_flags=pygame.BLEND_RGB_MULT)
        ui.surface.blit(self._picture)
        left, bottom = ui.area.centerx - 520, ui.area.bottom
        caption, briefing = self.words()
        ui.text(caption, (left, bottom - 250), theme.HEADING, outlined=True)
        ui.text(game.stage.script.title, (left - 4, bottom - 238), theme.BANNER, theme.GOLD, outlined=True)
        ui.text(briefing, (left, bottom - 126), theme.STORY, wrap=760)
        self.draw_progress(ui, left, bottom - 56)
        button(
            ui, FRect(left + 840, bottom - 110, 200, 48), "Go in", self.close, on=True, style=theme.HEADING
        )

    def words(self) -> tuple[str, str]:
        """Above the title, and below it."""
        game = self._view.play.game
        return f"Fight {game.fight} of {FIGHTS}", game.stage.script.briefing

    def draw_progress(self, ui: Ui, left: float, top: float) -> None:
        draw_bells(ui, left, top, self._view.play.game.bells)

    def press(self, key: int) -> None:
        if key in (*CONFIRM, pygame.K_SPACE, pygame.K_ESCAPE):
            self.close()
