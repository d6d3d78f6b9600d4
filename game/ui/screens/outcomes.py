"""Victory, the wipe, and the ending."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.campaign.commands import Leave, Retry
from game.campaign.events import Won
from game.campaign.record import record
from game.campaign.stages import FIGHTS
from game.ui import art
from game.ui.app import App, Screen
from game.ui.fronts import front
from game.ui.keys import CONFIRM
from game.ui.play import Play
from game.ui.screens.debrief import DebriefScreen
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.rewind import Rewind
from game.ui.screens.skirmish.screen import back_to_setup
from game.ui.screens.slots import LoadScreen
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons
from game.ui.widgets.ui import Act, Ui


def way_on(app: App, play: Play) -> Mapping[str, Act]:
    """After a fight outside the campaign."""
    if play.game.setup:
        return {"Back to the set-up": partial(back_to_setup, app, play.game)}
    return front(play.game.system).way_on(app, play)


def draw_bells(ui: Ui, left: float, top: float, rung: int) -> None:
    for number in range(FIGHTS):
        ui.icon("ui-bell", FRect(left + 44 * number, top, 36, 36), faded=number >= rung)


def draw_company(ui: Ui, play: Play, left: float, top: float) -> None:
    game = play.game
    for number, member in enumerate(game.world.members):
        face = FRect(left + 84 * number, top, 72, 72)
        ui.box(face, theme.WELL, theme.EDGE)
        ui.portrait(member.look, face.inflate(-4, -4), faded=not member.alive and game.where != "ending")
        ui.text(
            ui.shorten(member.name, 80, theme.SMALL),
            face.midbottom,
            theme.SMALL,
            anchor="midtop",
            outlined=True,
        )
        if level := game.rules.describe(game.world, member).level:
            ui.text(
                f"Level {level}", face.move(0, 17).midbottom, theme.SMALL, theme.GOLD, "midtop", outlined=True
            )


class Victory(Dialog):
    title, size = "Victory", (620, 440)

    def __init__(self, app: App, play: Play, won: Won) -> None:
        super().__init__(app)
        self._play, self._won = play, won
        app.sound.cue("victory")

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        game = self._play.game
        acts: dict[str, Act | None] = {
            "Debrief": lambda: self.app.open(DebriefScreen(self.app, self._play)),
            "Look around": self.close,
        }
        if game.where == "map":
            acts |= way_on(self.app, self._play) or {"Quit to title": self.app.show_title}
        else:
            draw_bells(ui, rect.centerx - 216, rect.y, game.bells)
            acts["To the ending" if game.fight == FIGHTS else "To the inn"] = self.closing(
                partial(self._play.send, Leave())
            )
        ui.text(
            game.journal[-1].text if game.journal else "The field is yours.",
            (rect.x, rect.y + 50),
            theme.STORY,
            wrap=rect.width,
        )
        draw_company(ui, self._play, rect.centerx - 42 * len(game.world.party) + 6, rect.y + 136)
        if self._won.experience:
            spoils = f"{self._won.experience:,} experience each" + f", and {self._won.gold:,} gold" * bool(
                self._won.gold
            )
            ui.text(spoils, (rect.centerx, rect.y + 256), theme.HEADING, theme.signal.good, "midtop")
        if left := sum(bool(fixture.items) for fixture in game.world.fixtures.values()):
            places = "one place" if left == 1 else f"{left} places"
            ui.text(
                f"There is still loot in {places}. Hold Ctrl to see where.",
                (rect.centerx, rect.y + 288),
                theme.BODY,
                theme.GOLD,
                "midtop",
            )
        buttons(ui, footer(rect), acts)

    def press(self, key: int) -> None:
        self.close() if key in CONFIRM else super().press(key)


class Wipe(Dialog):
    title, size, closable = "Defeat", (620, 310), False

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view, self._play = view, view.play
        app.sound.cue("defeat")

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, game = self.app, self._play.game
        ui.icon("ui-skull", FRect(rect.x, rect.y + 6, 84, 84))
        y = ui.text(game.defeat, (rect.x + 104, rect.y), theme.STORY, wrap=rect.width - 104).bottom
        comfort = "Nothing is lost. The party wakes with all that it carried in, and the fight starts afresh."
        ui.text(comfort, (rect.x + 104, y + 8), colour=theme.DIM, wrap=rect.width - 104)
        acts: dict[str, Act | None] = {"Rewind": self.closing(lambda: app.open(Rewind(app, self._view)))}
        if game.where != "inn":
            acts["Try again"] = self.closing(partial(self._play.send, Retry()))
        if game.where != "map":
            acts["Wake at the inn"] = self.closing(partial(self._play.send, Leave()))
        else:
            acts |= way_on(app, self._play)
        buttons(ui, footer(rect).move(0, -44), acts)
        others = {
            "Debrief": lambda: app.open(DebriefScreen(app, self._play)),
            "Load": lambda: app.open(LoadScreen(app)),
        }
        buttons(ui, footer(rect), {**others, "Quit to title": app.show_title})


class Ending(Screen):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play = play

    def draw(self, ui: Ui) -> None:
        game = self._play.game
        ui.surface.blit(art.picture("ending", ui.surface.size))
        rect = FRect(50, ui.area.centery - 290, 548, 580)
        ui.panel(rect)
        x = rect.x + 28
        ui.text("Ten bells", (x, rect.y + 12), theme.BANNER, theme.GOLD)
        draw_bells(ui, x, rect.y + 128, FIGHTS)
        story = (
            f"{game.journal[-1].text}\n\n"
            "That morning all ten ring together, and everybody in the valley complains about the noise."
        )
        ui.text(story, (x, rect.y + 182), theme.STORY, wrap=rect.width - 56)
        draw_company(ui, self._play, x, rect.y + 370)
        self._draw_record(ui, FRect(ui.area.right - 450, 0, 400, 0), rect.bottom)
        button(
            ui,
            FRect(x, rect.bottom - 66, 220, 44),
            "Back to the title",
            self.app.show_title,
            style=theme.HEADING,
        )

    def _draw_record(self, ui: Ui, rect: FRect, bottom: float) -> None:
        lines = record(self._play.game)
        rect.height = 56 + 22 * len(lines)
        rect.bottom = bottom
        ui.panel(rect)
        ui.text("The record", (rect.x + 16, rect.y + 10), theme.HEADING, theme.GOLD)
        for number, (heading, fact) in enumerate(lines):
            y = rect.y + 44 + 22 * number
            ui.text(heading, (rect.x + 16, y), colour=theme.DIM)
            ui.text(ui.shorten(fact, rect.width - 150), (rect.right - 16, y), anchor="topright")
