"""The full map, the full log, and what is known of a stranger."""

from pygame import FRect

from game.engine.actor import Actor
from game.engine.rules import Fact
from game.ui.app import App
from game.ui.hud.chart import draw_chart
from game.ui.hud.messages import draw_message
from game.ui.play import Play
from game.ui.screens.dialog import Dialog
from game.ui.view.labels import SIDES
from game.ui.view.marks import EXIT
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import fact_rows, listing
from game.ui.widgets.ui import Ui

_LEGEND = (("Party", SIDES["party"]), ("Allies", SIDES["ally"]), ("Enemies", SIDES["enemy"]), ("Objective, door or chest", theme.GOLD), ("Exit", EXIT))


class FullMap(Dialog):
    size = (1040, 690)

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self.title, self._view = view.play.game.stage.script.title, view

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        draw_chart(ui, rect, self._view, "chart")
        for number, (label, colour) in enumerate(_LEGEND):
            ui.text(label, (rect.x, rect.y + 20 * number), theme.SMALL, colour)


class FullLog(Dialog):
    title = "Messages"
    LINES = 26

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._messages = play.messages
        app.ui.scrolls["log"] = len(play.messages) - self.LINES

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        listing(ui, "log", rect, self._messages, lambda message, row: draw_message(ui, message, row) + 1)


class Stranger(Dialog):
    def __init__(self, app: App, view: WorldView, actor: Actor) -> None:
        super().__init__(app)
        self.title, self._actor, self._description = actor.name, actor, view.describe(actor)
        self._most = view.play.game.rules.fitness(actor).health
        self.size = (520, 190 + 21 * max(3, len(self._description.facts)))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        actor, description = self._actor, self._description
        face = FRect(rect.x, rect.y, 140, 140)
        ui.box(face, theme.WELL, SIDES[actor.side])
        ui.portrait(actor.look, face.inflate(-6, -6))
        column = FRect(rect.x + 158, rect.y + 30, rect.width - 158, 0)
        ui.text(description.title, (column.x, rect.y), theme.HEADING)
        facts = [Fact("Hit points", f"{actor.health} of {self._most}"), *description.facts]
        y = fact_rows(ui, column, facts) + 6
        if description.conditions:
            names = ", ".join(badge.name for badge in description.conditions.values())
            y = ui.text(names, (column.x, y), theme.SMALL, theme.GOLD, wrap=column.width).bottom
        if not description.facts:
            ui.text("A hero with better Observation would see more.", (column.x, y), theme.SMALL, theme.FAINT, wrap=column.width)
