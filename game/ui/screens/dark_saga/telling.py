"""The narrator's screens: arriving, winning, dying, achieving and retiring."""

from functools import partial

from pygame import FRect

from game.campaign.commands import Leave
from game.campaign.dark_saga.commands import Declare, Retire
from game.campaign.dark_saga.journeys import pay_for, spoils
from game.campaign.dark_saga.state import goals, listed, saga_of
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import pack_of
from game.ui.app import App
from game.ui.screens.card import OpeningCard
from game.ui.screens.dark_saga.beginning import NewSaga
from game.ui.screens.dark_saga.parts import draw_faces, draw_goals
from game.ui.screens.dark_saga.scene import Fireside, Scene, draw_chronicle
from game.ui.screens.debrief import DebriefScreen
from game.ui.screens.dialog import footer
from game.ui.screens.rewind import Rewind
from game.ui.screens.slots import LoadScreen
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import buttons, slot
from game.ui.widgets.ui import Spot, Tip, Ui


class Arrival(OpeningCard):
    def words(self) -> tuple[str, str]:
        game = self._view.play.game
        saga = saga_of(game)
        caption = (
            f"{saga.goal.name}: adventure {saga.chapter + 1} of {len(saga.goal.adventures)}, day {saga.day}"
        )
        return caption, game.journal[-1].text

    def draw_progress(self, ui: Ui, left: float, top: float) -> None:
        if self._view.world.dark:
            warning = "It is dark. Without Infravision, Attack is 2 lower and nothing is aimed past 20 ft."
            ui.text(warning, (left, top + 8), colour=theme.GOLD)


class Triumph(Scene):
    title, size = "Victory", (680, 430)

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app, view)
        app.sound.cue("victory")

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        party = self.game.world.members
        ui.text(self.saga.adventure.ending, rect.topleft, theme.STORY, wrap=rect.width)
        draw_faces(
            ui,
            rect.centerx - 42 * len(party) + 6,
            rect.y + 84,
            [(it.name, it.look, it.alive) for it in party],
        )
        ui.text(
            f"{pay_for(self.game)} silver is owed",
            (rect.centerx, rect.y + 192),
            theme.HEADING,
            theme.signal.good,
            "midtop",
        )
        found = pack_of(stack.item for stack in spoils(self.game) for _ in range(stack.count))
        for number, stack in enumerate(found):
            item, cell = (
                book().items[stack.item],
                FRect(rect.centerx + 52 * (number - len(found) / 2), rect.y + 232, 48, 48),
            )
            slot(ui, Spot(item.name, cell, tip=Tip(item.name, item.text)), item.icon, stack.count)
        acts = {
            "Debrief": lambda: self.app.open(DebriefScreen(self.app, self.play)),
            "Look around": self.close,
            "Go home": self.closing(self.sending(Leave())),
        }
        buttons(ui, footer(rect), acts, "Go home")


class Perished(Scene):
    title, size, closable = "Here the saga ends", (620, 400), False

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app, view)
        app.sound.cue("defeat")

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, saga, party = self.app, self.saga, self.game.world.members
        words = (
            f"On day {saga.day}, {listed([it.name for it in party])} did not come back. The innkeeper "
            "kept the table free for a month, and still tells it as if it had been close."
        )
        ui.text(words, rect.topleft, theme.STORY, wrap=rect.width)
        draw_faces(
            ui, rect.centerx - 42 * len(party) + 6, rect.y + 112, [(it.name, it.look, False) for it in party]
        )
        second_thoughts = {
            "Rewind": self.closing(lambda: app.open(Rewind(app, self.view))),
            "Debrief": lambda: app.open(DebriefScreen(app, self.play)),
            "Load": lambda: app.open(LoadScreen(app)),
        }
        buttons(ui, footer(rect).move(0, -44), second_thoughts)
        buttons(
            ui, footer(rect), {"A new saga": lambda: app.open(NewSaga(app)), "Quit to title": app.show_title}
        )


class Achieved(Fireside):
    size = (1120, 500)
    _next = ""

    def draw(self, ui: Ui) -> None:
        self.title = f"Achieved: {self.saga.goal.name}"
        super().draw(ui)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        saga, party = self.saga, self.game.world.members
        ui.text(saga.goal.achieved, rect.topleft, theme.STORY, wrap=rect.width - 360)
        draw_faces(ui, rect.right - 84 * len(party) + 12, rect.y, [(it.name, it.look, True) for it in party])
        more = len(saga.achieved) < len(goals())
        question = (
            "Settle down, or is there something else?" if more else "There is nothing left but to sit down."
        )
        ui.text(question, (rect.x, rect.y + 128), theme.HEADING, theme.GOLD)
        cards = FRect(rect.x, rect.y + 166, rect.width, 190)
        draw_goals(ui, cards, self._next, lambda goal: partial(setattr, self, "_next", goal), saga.achieved)
        acts = {
            "Game": self.open_menu,
            "Retire": self.closing(self.sending(Retire())),
            "Take up this goal": self.closing(self.sending(Declare(self._next))) if self._next else None,
        }
        buttons(ui, footer(rect), acts)


class Epilogue(Fireside):
    title, size = "The saga, as it is told", (1120, 640)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        saga, game = self.saga, self.game
        draw_chronicle(ui, FRect(rect.x + 380, rect.y, rect.width - 380, rect.height), game)
        y = ui.text(game.journal[-1].text, rect.topleft, theme.STORY, wrap=340).bottom + 14
        draw_faces(ui, rect.x, y, [(it.name, it.look, True) for it in game.world.members])
        lines = [f"{goals()[goal].name}: done." for goal in saga.achieved]
        lines.append(f"{saga.day} days, and {game.gold} silver to show for them.")
        lines += [f"{it.name} fell on day {it.day}, in {it.where}." for it in saga.graves[-8:]]
        ui.text("\n".join(lines), (rect.x, y + 110), colour=theme.DIM, wrap=340)
        buttons(ui, footer(rect, 340).move_to(left=rect.x), {"Back to the title": self._to_title})

    def _to_title(self) -> None:
        if self.app.screens[0].before_quit():
            self.app.show_title()
