"""The main screen: the world, with the panels round it."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign.commands import Leave, Return
from game.campaign.events import Entered, Offered, Won
from game.campaign.travel import cannot_leave
from game.engine.actor import Actor
from game.engine.commands import Fastmove, Hold, Stop
from game.engine.events import Event, Interacted
from game.ui import keys, saving
from game.ui.app import App, Screen
from game.ui.hud import actions
from game.ui.hud.banner import Banner
from game.ui.hud.chart import draw_chart
from game.ui.hud.field import Field
from game.ui.hud.hover import draw_hover
from game.ui.hud.messages import draw_messages
from game.ui.hud.party import draw_party
from game.ui.play import Play
from game.ui.screens.actor.information import ActorInformation
from game.ui.screens.actor.trading import Loot, Shop
from game.ui.screens.arranging import ActionScreen
from game.ui.screens.codex import CodexScreen
from game.ui.screens.conversation import Conversation
from game.ui.screens.dialog import Confirm
from game.ui.screens.menu import Menu
from game.ui.screens.outcomes import Ending, Victory, Wipe
from game.ui.screens.overviews import FullLog, FullMap, Stranger
from game.ui.view.camera import Camera
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Act, Spot, Ui

# The bell rings, and the screen comes up when it has been seen to.
VICTORY_SECONDS = 1.2
PAUSED_IDLE_MS = 60


class MainScreen(Screen):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play, self._camera, self._banner = play, Camera(), Banner()
        self._won: tuple[Won, float] | None = None
        self._save_failed = False
        self._look_at_world()

    def _look_at_world(self) -> None:
        self.view = WorldView(self.play, self._camera)
        self.field = Field(self.view, self._inspect)
        self._won = None

    @property
    def idle_ms(self) -> int:
        return PAUSED_IDLE_MS if self.play.paused and self.field.still else 0

    def update(self, seconds: float) -> None:
        play = self.play
        if self.view.world is not play.game.world:
            self._look_at_world()
        play.advance(seconds)
        self.view.seconds += seconds
        self.field.update(self.app.ui, seconds)
        news, play.news = play.news, []
        for event in news:
            self.view.hear(event)
            self._hear(event)
        if self._won and self.view.seconds >= self._won[1]:
            self.app.open(Victory(self.app, play, self._won[0]))
            self._won = None
        elif play.game.where == "ending":
            self.app.show(Ending(self.app, play))
        elif play.game.outcome == "lost":
            self.app.open(Wipe(self.app, play))
        elif play.game.story.conversations:
            self.app.open(Conversation(self.app, self.view))

    def let_go(self) -> None:
        self.field.let_go()

    def before_quit(self) -> bool:
        """If the autosave fails the player is told, and may quit anyway by asking again."""
        told, self._save_failed = self._save_failed, not saving.autosave(self.app, self.view, "on quitting")
        return told or not self._save_failed

    def _hear(self, event: Event) -> None:
        app, play, world = self.app, self.play, self.play.game.world
        if isinstance(event, Entered):
            saving.autosave(app, self.view, play.game.stage.script.title)
        elif isinstance(event, Won):
            self._won = (event, self.view.seconds + VICTORY_SECONDS)
        elif isinstance(event, Offered):
            app.open(Shop(app, play, world.actors[event.actor]))
        elif isinstance(event, Interacted) and event.actor in world.party:
            fixture = world.fixtures.get(event.fixture)
            if fixture and fixture.items:
                app.open(Loot(app, play, world.actors[event.actor], fixture))
            elif fixture and fixture.is_container:
                app.notify(f"The {fixture.name.lower()} is empty.")

    def draw(self, ui: Ui) -> None:
        play, area = self.play, ui.area
        pointed, intention = self.field.draw(ui)
        self.app.cursor = intention.cursor if intention else "pointer"
        self._banner.draw(ui, play)
        self._draw_buttons(ui)
        draw_hover(ui, FRect(GAP, 58, 276, 0), self.view, pointed, intention)
        draw_party(ui, self.view, self.field.choose, self._inspect)
        chart = FRect(GAP, area.bottom - 132 - GAP, 204, 132)
        ui.panel(chart)
        draw_chart(ui, chart.inflate(-8, -8), self.view, "small map")
        button(ui, FRect(chart.x + 5, chart.y + 5, 42, 24), "Map", self._open_map, tip="The whole area. Key: M", style=theme.SMALL)
        log = FRect(0, 0, 620, 90).move_to(midbottom=(area.centerx - 36, area.bottom - GAP))
        draw_messages(ui, log, play.messages, self._open_log)
        if (actor := play.sole) and actor.alive:
            bar = FRect(0, 0, actions.WIDTH, actions.HEIGHT).move_to(bottomright=area.inflate(-2 * GAP, -2 * GAP).bottomright)
            actions.draw_actions(ui, bar, play, actor, lambda: self._arrange(actor))

    def _draw_buttons(self, ui: Ui) -> None:
        play, game = self.play, self.play.game
        panel = FRect(GAP, GAP, 276, 44)
        ui.panel(panel)
        ui.add(Spot("buttons", panel))
        button(ui, FRect(GAP + 5, GAP + 5, 66, 34), "Game", self._open_menu, tip="Save, load or quit. Key: Esc")
        peace, why_not = not game.world.in_battle, cannot_leave(game)
        rows: tuple[tuple[str, str, Act | None, bool, str], ...] = (
            ("Clock", "ui-paused" if play.paused else "ui-running", self._toggle_pause, play.paused, "Pause or resume. Key: Space"),
            ("Fastmove", "ui-fastmove", self._fastmove if peace or game.world.fastmove else None, game.world.fastmove, "Double speed, until attacked. Key: F"),
            ("Select the party", "ui-party", partial(self.field.select, ()), False, "Key: 0"),
            ("Return", "ui-return", self._return if peace else None, False, "Back to the start of the area, outside battle. Key: R"),
            ("Exit", "ui-exit", None if why_not else self._exit, not why_not, f"{why_not or 'Leave the area.'} Key: E"),
        )
        for number, (label, icon, act, on, tip) in enumerate(rows):
            button(ui, FRect(GAP + 76 + 39.5 * number, GAP + 5, 36, 34), label, act, icon=icon, on=on, tip=tip)

    def handle(self, event: pygame.Event) -> None:
        self.field.handle(event)
        super().handle(event)

    def press(self, key: int) -> None:
        app, play = self.app, self.play
        if app.ui.ctrl and key == pygame.K_s:
            saving.save(app, self.view, saving.QUICK)
        elif app.ui.ctrl and key == pygame.K_l:
            saving.quick_load(app)
        elif key in keys.ACTION_KEYS and play.sole is None:
            app.notify("Select one hero to use their actions.")
        elif key in keys.ACTION_KEYS:
            actions.press_action(play, keys.ACTION_KEYS.index(key), append=app.ui.shift)
        elif pygame.K_1 <= key < pygame.K_1 + len(play.game.world.party):
            self.field.select([play.game.world.party[key - pygame.K_1]], toggle=app.ui.shift)
        elif act := self._shortcuts().get(key):
            act()

    def _shortcuts(self) -> dict[int, Act]:
        play, first = self.play, self.play.selected[0]
        zoom_in, zoom_out = partial(self._camera.zoom_by, 1), partial(self._camera.zoom_by, -1)
        return {
            pygame.K_SPACE: self._toggle_pause,
            pygame.K_ESCAPE: partial(setattr, play, "aiming", None) if play.aiming else self._open_menu,
            pygame.K_0: partial(self.field.select, ()),
            pygame.K_f: self._fastmove,
            pygame.K_r: self._return,
            pygame.K_e: self._exit,
            pygame.K_x: partial(play.send, *(Stop(actor.id) for actor in play.selected)),
            pygame.K_h: partial(play.send, *(Hold(actor.id, not first.holding) for actor in play.selected)),
            pygame.K_c: self.field.centre,
            pygame.K_m: self._open_map,
            pygame.K_l: self._open_log,
            pygame.K_k: lambda: self.app.open(CodexScreen(self.app)),
            **{key: partial(self._inspect, first, page) for key, page in keys.PAGES.items()},
            **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), zoom_in),
            **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), zoom_out),
        }

    def _toggle_pause(self) -> None:
        self.play.paused = not self.play.paused

    def _fastmove(self) -> None:
        self.play.send(Fastmove(not self.play.game.world.fastmove))

    def _return(self) -> None:
        self.play.send(Return())
        self.field.centre()

    def _exit(self) -> None:
        game, leave = self.play.game, partial(self.play.send, Leave())
        if cannot_leave(game):
            leave()
        elif game.where == "fight" and game.outcome is None:
            text = "The bell is not rung. The party will go back to the inn as it came, and the fight will start afresh."
            self.app.open(Confirm(self.app, "Give up this fight?", text, "Give up", leave))
        elif game.where == "inn" and (untrained := [it.name for it in game.world.members if self.view.describe(it).can_level]):
            text = f"{', '.join(untrained)} still has level points to spend. Right-click a portrait to spend them."
            self.app.open(Confirm(self.app, "Set out now?", text, "Set out", leave))
        else:
            leave()

    def _open_menu(self) -> None:
        self.app.open(Menu(self.app, self.view))

    def _open_map(self) -> None:
        self.app.open(FullMap(self.app, self.view))

    def _open_log(self) -> None:
        self.app.open(FullLog(self.app, self.play))

    def _arrange(self, actor: Actor) -> None:
        self.play.aiming = None
        self.app.open(ActionScreen(self.app, self.play, actor))

    def _inspect(self, actor: Actor, page: str = "Statistics") -> None:
        if self.play.game.system == "seng" and actor.id in self.play.game.world.party:
            self.app.open(ActorInformation(self.app, self.play, actor, page))
        else:
            self.app.open(Stranger(self.app, self.view, actor))
