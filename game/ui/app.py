"""The window, its loop, and the stack of screens."""

import gc
import os
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.campaign.history import History
from game.campaign.saves import Desk
from game.campaign.state import Game
from game.content.files import ContentError
from game.ui import art
from game.ui.keys import Keymap, key_of
from game.ui.play import Play
from game.ui.settings import Settings
from game.ui.sound import Sound
from game.ui.widgets import theme
from game.ui.widgets.controls import tooltip
from game.ui.widgets.painter import LAYOUT
from game.ui.widgets.ui import Ui

FRAMES_A_SECOND = 120
NOTICE_SECONDS = 4.0
_ACTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.MOUSEWHEEL)


class Notice(NamedTuple):
    text: str = ""
    bad: bool = False
    seconds: float = NOTICE_SECONDS


class Screen:
    covers = True  # or else it is a dialog, and what is under it shows through, stopped

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def idle_ms(self) -> int:
        """How long it can wait for input before it needs drawing again."""
        return 100

    @property
    def music(self) -> str:
        return "title"

    def update(self, seconds: float) -> None:
        """Let real time pass."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.press(key_of(event))

    def press(self, key: int) -> None:
        if key == pygame.K_ESCAPE and len(self.app.screens) > 1:
            self.close()

    def close(self) -> None:
        self.app.close(self)

    def let_go(self) -> None:
        """Input is going elsewhere, so forget any key that is down."""

    def before_quit(self) -> bool:
        """Returns whether the window may close."""
        return True


class App:
    """The title and the main screen are handed in, since each leads to the other."""

    def __init__(
        self,
        title: Callable[["App"], Screen],
        main: Callable[["App", Play], Screen],
        size: tuple[int, int] | None = None,
    ) -> None:
        self._title, self._main = title, main
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Or SDL shows each frame through OpenGL, which with no GPU takes thrice as long as drawing it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        self.window = pygame.Window("Ten Fights", size or _first_size(), resizable=True)
        self.window.minimum_size = (LAYOUT[0] // 2, LAYOUT[1] // 2)
        self.ui = Ui(self.window.get_surface())
        self.window.set_icon(art.icon("ui-bell", 64))
        self.sound, self.settings = Sound(), Settings()
        self.ui.on_click = partial(self.sound.cue, "click")
        self.screens: list[Screen] = []
        self.play: Play | None = None
        self.running = True
        self.cursor = "pointer"
        self._shown_cursor: pygame.Cursor | None = None
        self._backdrop: pygame.Surface | None = None
        self._settled: History | None = None
        self.notice = Notice()
        self._stale = self._settings_unsaved = self._key_spent = False
        self._waited_for: list[pygame.Event] = []
        self._apply(Settings.read())

    def change_settings(self, **changes: object) -> None:
        self._apply(self.settings.model_copy(update=changes))
        self._backdrop, self._settings_unsaved = None, True

    def _apply(self, settings: Settings) -> None:
        if settings.full_screen != self.settings.full_screen:
            self.window.set_fullscreen(desktop=True) if settings.full_screen else self.window.set_windowed()
        self.settings, self.keymap = settings, Keymap(settings.keys)
        self.ui.interface_scale = settings.interface_scale
        self.sound.set_volumes(settings.effects_volume, settings.music_volume)
        theme.signal.use(colour_blind=settings.colour_blind)

    def _keep_settings(self) -> None:
        # Not at every pixel of a slider's travel.
        if self._settings_unsaved and not self.ui.pressed:
            self._settings_unsaved = False
            try:
                self.settings.write()
            except ContentError as error:
                self.notify(str(error), bad=True)

    def show_title(self) -> None:
        self.play = None
        self.show(self._title(self))

    def begin(self, game: Game, desk: Desk | None = None) -> Play:
        play = Play(game, desk, partial(self.notify, bad=True))
        self.show(self._main(self, play))
        self.play = play
        return play

    def show(self, screen: Screen) -> None:
        self.screens = []
        self.notify("")
        self.open(screen)

    def open(self, screen: Screen) -> None:
        if not screen.covers:
            self.sound.cue("open")
            self.notice = self.notice if self.notice.bad else Notice()
        self.screens.append(screen)
        self._restack()

    def close(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            self.sound.cue("close")
            self._restack()

    def redraw_backdrop(self) -> None:
        self._backdrop = None

    def _restack(self) -> None:
        self._backdrop, self._stale = None, True
        self._let_go()

    def _let_go(self) -> None:
        self.ui.let_go()
        for screen in self.screens:
            screen.let_go()

    def notify(self, text: str, *, bad: bool = False) -> None:
        self.notice = Notice(text, bad)
        if bad:
            self.sound.cue("refusal")

    def quit(self) -> None:
        self.running = not all(screen.before_quit() for screen in self.screens[:])

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.settle()
            self.frame(clock.tick(FRAMES_A_SECOND) / 1000)
            self.window.flip()
            if idle_ms := self.screens[-1].idle_ms:
                self._waited_for = [pygame.event.wait(idle_ms)]

    def settle(self) -> None:
        """A full collection takes four frames. Have it on arrival, and spare all that lasts from the next."""
        if self.play and self._settled is not self.play.history:
            self._settled = self.play.history
            gc.unfreeze()
            gc.collect()
            gc.freeze()

    def frame(self, seconds: float) -> None:
        self.ui.pass_time(seconds)
        events, self._waited_for = [*self._waited_for, *pygame.event.get()], []
        for event in events:
            self._handle(event)
        # The close button sends both, and is still one request: a second would overrule a failed autosave.
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.quit()
        self.update(seconds)
        self.draw()

    def update(self, seconds: float) -> None:
        self.notice = self.notice._replace(seconds=self.notice.seconds - seconds)
        self.screens[-1].update(seconds)
        self.sound.play_music(self.screens[0].music)
        self.sound.update(seconds)
        self._keep_settings()

    def _handle(self, event: pygame.Event) -> None:
        ui = self.ui
        # A click must meet the screen as the click before it left it, however close together they came.
        if event.type in _ACTS and self._stale:
            self.draw()
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            ui.shift, ui.ctrl = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_CTRL)
        if event.type == pygame.WINDOWFOCUSLOST:
            ui.shift = ui.ctrl = False
            self._let_go()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and ui.carrying:
            ui.let_go()
            return
        elif event.type == pygame.TEXTINPUT and self._key_spent:
            return  # the key that opened a screen does not type in it as well
        screen = self.screens[-1]
        screen.handle(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key_spent = self.screens[-1] is not screen
        ui.handle(event)
        self._stale |= event.type in _ACTS

    def draw(self) -> None:
        ui, surface = self.ui, self.window.get_surface()
        ui.begin(surface)
        if not self.screens[-1].covers:
            surface.blit(self._dimmed(surface))
        self.cursor, self._stale = "pointer", False
        self.screens[-1].draw(ui)
        if ui.carrying and ui.carrying.icon:
            ui.icon(ui.carrying.icon, FRect(0, 0, 44, 44).move_to(center=ui.mouse))
        elif ui.under and (spot := next((s for s in ui.spots if s.name == ui.under.name), None)) and spot.tip:
            tooltip(ui, spot.tip() if callable(spot.tip) else spot.tip)
        self._draw_notice(ui)
        cursor = _cursor(self.cursor, round(32 * ui.scale))
        if cursor is not self._shown_cursor and pygame.display.get_driver() != "dummy":
            pygame.mouse.set_cursor(cursor)
        self._shown_cursor = cursor

    def _dimmed(self, surface: pygame.Surface) -> pygame.Surface:
        if self._backdrop is None or self._backdrop.size != surface.size:
            ui = Ui(surface.copy(), self.ui.interface_scale)  # with no pointer, so that nothing looks live
            ui.scrolls = self.ui.scrolls
            first = max(number for number, screen in enumerate(self.screens) if screen.covers)
            for screen in self.screens[first:-1]:
                screen.draw(ui)
                veil = pygame.Surface(surface.size, 0, surface)
                veil.fill((135, 130, 145))
                ui.surface.blit(veil, special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = ui.surface
        return self._backdrop

    def _draw_notice(self, ui: Ui) -> None:
        text, bad, left = self.notice
        colour = theme.signal.bad if bad else theme.GOLD
        if text and left > 0:
            width, height = ui.measure(text, wrap=600)
            lift = 188 if self.screens[-1].covers else 2  # under a dialog, and not over its buttons
            rect = FRect(0, 0, width + 28, height + 14).move_to(
                midbottom=(ui.area.centerx, ui.area.bottom - lift)
            )
            ui.box(rect, theme.WELL, colour)
            ui.text(text, rect.center, theme.BODY, colour, "center", wrap=600)


@lru_cache(maxsize=16)
def _cursor(name: str, size: int) -> pygame.Cursor:
    return pygame.Cursor((0, 0), art.icon(f"cursor-{name}", size))


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = max(1.0, 0.8 * min(width / LAYOUT[0], height / LAYOUT[1]))
    return min(width, round(LAYOUT[0] * share)), min(height, round(LAYOUT[1] * share))
