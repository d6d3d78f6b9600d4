"""The main screen: the world, with the panels round it."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign.events import Entered, Offered, Won
from game.campaign.stages import FIGHTS
from game.engine.events import Event, Interacted
from game.ui import saving
from game.ui.app import App, Screen
from game.ui.hud import actions, timeline
from game.ui.hud.banner import Banner
from game.ui.hud.buttons import draw_buttons, draw_way_out
from game.ui.hud.chart import draw_chart
from game.ui.hud.field import Field
from game.ui.hud.hover import draw_hover
from game.ui.hud.messages import draw_messages
from game.ui.hud.party import draw_party
from game.ui.keys import key_of
from game.ui.play import Play
from game.ui.screens.actor.trading import Loot, Shop
from game.ui.screens.card import OpeningCard
from game.ui.screens.conversation import Conversation
from game.ui.screens.outcomes import Ending, Victory, Wipe
from game.ui.screens.shortcuts import Shortcuts
from game.ui.view.camera import Camera
from game.ui.view.labels import clear_part
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Ui

# The bell rings, and the screen comes up when it has been seen to.
VICTORY_SECONDS = 1.6
PAUSED_IDLE_MS = 30


class MainScreen(Screen):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play, self._camera, self._banner = play, Camera(), Banner()
        self._save_failed = False
        self._was_paused = play.paused
        self._look_at_world()

    def _look_at_world(self) -> None:
        self._history = self.play.history
        self.view = WorldView(self.play, self._camera, lambda: self.app.settings)
        self._shortcuts = Shortcuts(self.app, self.view)
        self.field = Field(
            self.view, self._shortcuts.inspect, self.app.sound, partial(self.app.notify, bad=True)
        )
        self._won: tuple[Won, float] | None = None

    def _keep_up(self) -> None:
        """The party may have gone to another place at any input event, with more to come in that frame."""
        if self._history is not self.play.history:
            self._look_at_world()

    @property
    def idle_ms(self) -> int:
        return PAUSED_IDLE_MS if self.play.paused and self.field.still else 0

    @property
    def music(self) -> str:
        game = self.play.game
        if game.world.in_battle:
            return "last" if game.fight == FIGHTS else "battle"
        return "inn" if game.where == "inn" else "explore"

    def update(self, seconds: float) -> None:
        app, play = self.app, self.play
        self._keep_up()
        play.advance(seconds, app.settings.pause_on)
        self._camera.reveal(play.to_show, app.ui.px(clear_part(app.ui)))
        play.to_show = ()
        if not play.paused:
            self._camera.glance = None
        self.field.update(app.ui, seconds)
        for event in self.view.show_news(seconds, app.sound):
            self._hear(event)
        if play.paused != self._was_paused:
            self._was_paused = play.paused
            app.sound.cue("pause" if play.paused else "resume")
        if app.screens[-1] is self:
            self._open_what_is_due()

    def _open_what_is_due(self) -> None:
        app, play = self.app, self.play
        if play.game.story.conversations:
            app.open(Conversation(app, self.view))
        elif self._won and self.view.seconds >= self._won[1]:
            won, self._won = self._won[0], None
            if play.game.outcome == "won":  # and not since rewound
                app.open(Victory(app, play, won))
        elif play.game.where == "ending":
            app.show(Ending(app, play))
        elif play.game.outcome == "lost":
            app.open(Wipe(app, self.view))

    def _hear(self, event: Event) -> None:
        app, play, world = self.app, self.play, self.play.game.world
        if isinstance(event, Entered):
            saving.autosave(app, self.view, play.game.stage.script.title)
            if play.game.where == "fight" and not play.retrying:
                app.open(OpeningCard(app, self.view))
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

    def let_go(self) -> None:
        self.field.let_go()

    def before_quit(self) -> bool:
        """If the autosave fails the player is told, and may quit anyway by asking again."""
        self.play.look_at(self.play.history.now)
        told, self._save_failed = self._save_failed, not saving.autosave(self.app, self.view, "on quitting")
        return told or not self._save_failed

    def draw(self, ui: Ui) -> None:
        self._keep_up()
        app, play, area, acts = self.app, self.play, ui.area, self._shortcuts.acts
        pointed, intention = self.field.draw(ui)
        app.cursor = intention.cursor if intention else "pointer"
        log = FRect(0, 0, 620, 74).move_to(midbottom=(area.centerx - 36, area.bottom - GAP))
        draw_messages(ui, log, play.messages, acts["messages"], app.keymap.name("messages"))
        top = log.top
        if play.game.world.in_battle:
            top -= timeline.HEIGHT
            timeline.draw_timeline(ui, FRect(log.x, top, log.width, timeline.HEIGHT), play)
        self._banner.draw(
            ui, play, app.keymap.name("pause"), (log.centerx, top - 6), hints=app.settings.hints
        )
        draw_buttons(ui, play, acts, app.keymap)
        if app.screens[-1] is self:  # or it would stick out from under Victory
            draw_way_out(ui, (log.centerx, top - 44), play.game, acts["exit"], app.keymap.name("exit"))
        draw_hover(ui, FRect(GAP, 58, 276, 0), self.view, pointed, intention)
        draw_party(ui, self.view, self.field.choose, self._shortcuts.inspect)
        chart = FRect(GAP, area.bottom - 132 - GAP, 204, 132)
        ui.panel(chart)
        draw_chart(ui, chart.inflate(-8, -8), self.view, "small map")
        tip = f"The whole area. Key: {app.keymap.name('map')}"
        button(ui, FRect(chart.x + 5, chart.y + 5, 42, 24), "Map", acts["map"], tip=tip, style=theme.SMALL)
        if (actor := play.sole) and actor.alive:
            bar = FRect(0, 0, actions.WIDTH, actions.HEIGHT)
            bar.bottomright = (area.right - GAP, area.bottom - GAP)
            actions.draw_actions(ui, bar, play, actor, partial(self._shortcuts.arrange, actor), app.keymap)
        elif len(play.selected) > 1:
            advice = f"Select one hero (1-{len(play.game.world.party)}) to see their actions"
            ui.tag(advice, (area.right - GAP, area.bottom - GAP), theme.DIM, "bottomright")

    def handle(self, event: pygame.Event) -> None:
        self._keep_up()
        if event.type == pygame.WINDOWFOCUSLOST and "lost focus" in self.app.settings.pause_on:
            self.play.pause(self.play.pause_cause if self.play.paused else "The window lost focus.")
        # A key that has been given another job does not pan as well.
        if event.type != pygame.KEYDOWN or self.app.keymap.action(key_of(event)) is None:
            self.field.handle(self.app.ui, event)
        super().handle(event)

    def press(self, key: int) -> None:
        app, play = self.app, self.play
        if app.ui.ctrl and key == pygame.K_s:
            saving.quick_save(app, self.view)
        elif app.ui.ctrl and key == pygame.K_l:
            saving.quick_load(app, play)
        elif app.ui.ctrl and key == pygame.K_z:
            play.undo()
        elif key == pygame.K_ESCAPE and play.aiming:
            play.aiming = None
        elif pygame.K_1 <= key < pygame.K_1 + len(play.game.world.party):
            self.view.select([play.game.world.party[key - pygame.K_1]], toggle=app.ui.shift)
        elif action := "menu" if key == pygame.K_ESCAPE else app.keymap.action(key):
            self._shortcuts.acts[action]()
