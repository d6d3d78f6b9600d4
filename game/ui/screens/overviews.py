"""The full map, the full log, and what is known of a stranger."""

from functools import partial

from pygame import FRect

from game.engine.actor import Actor
from game.engine.rules import Fact
from game.ui.app import App
from game.ui.hud.chart import draw_chart
from game.ui.hud.messages import draw_message
from game.ui.play import Play
from game.ui.screens.dialog import Dialog
from game.ui.view.marks import EXIT
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import buttons, fact_rows, listing
from game.ui.widgets.ui import Spot, Ui

FILTERS = {
    "All": (),
    "Story": ("speech",),
    "Rolls": ("roll",),
    "Damage": ("hit", "bad"),
    "Our losses": ("bad", "refusal"),
}


class FullMap(Dialog):
    size = (1040, 690)

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self.title, self._view = view.play.game.stage.script.title, view

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        draw_chart(ui, rect, self._view, "chart")
        side = theme.signal.side
        legend = {"Party": side("party"), "Allies": side("ally"), "Enemies": side("enemy"), "Exit": EXIT}
        for number, (label, colour) in enumerate((legend | {"Objective, door or chest": theme.GOLD}).items()):
            ui.text(label, (rect.x, rect.y + 20 * number), theme.SMALL, colour)


class FullLog(Dialog):
    title = "Messages"
    LINES = 27

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._messages = play.messages
        self._opened: set[int] = set()
        self._show("All")

    def _show(self, name: str) -> None:
        tones = FILTERS[name]
        self._filter = name
        self.shown = [number for number, it in enumerate(self._messages) if not tones or it.tone in tones]
        self.app.ui.scrolls["log"] = len(self.shown) - self.LINES

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        buttons(
            ui,
            FRect(rect.x, rect.y, 520, 30),
            {name: partial(self._show, name) for name in FILTERS},
            self._filter,
        )
        ui.text(
            "Click a combat line for its arithmetic.",
            (rect.right, rect.y + 6),
            theme.SMALL,
            theme.DIM,
            "topright",
        )
        listing(
            ui,
            "log",
            FRect(rect.x, rect.y + 40, rect.width, rect.height - 40),
            self.shown,
            partial(self._draw_line, ui),
        )

    def _draw_line(self, ui: Ui, number: int, row: FRect) -> float:
        message, opened = self._messages[number], number in self._opened
        line = draw_message(ui, message, row.move(16, 0).inflate(-16, 0))
        if message.arithmetic:
            toggle = partial(self._opened.symmetric_difference_update, {number})
            hovered = ui.add(Spot(f"line:{number}", FRect(row.topleft, (row.width, line.height)), toggle))
            ui.text("-" if opened else "+", row.topleft, theme.SMALL, theme.GOLD if hovered else theme.FAINT)
        if opened:
            line = ui.text(
                message.arithmetic,
                (row.x + 44, line.bottom),
                theme.SMALL,
                theme.signal.cool,
                wrap=row.width - 44,
            )
        return line.bottom - row.y + 1


class Stranger(Dialog):
    def __init__(self, app: App, view: WorldView, actor: Actor) -> None:
        super().__init__(app)
        self.title, self._actor, self._description = actor.name, actor, view.describe(actor)
        self._most = view.play.game.rules.fitness(actor).health
        self.size = (520, 190 + 21 * max(3, len(self._description.facts)))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        actor, description = self._actor, self._description
        face = FRect(rect.x, rect.y, 140, 140)
        ui.box(face, theme.WELL, theme.signal.side(actor.side))
        ui.portrait(actor.look, face.inflate(-6, -6))
        column = FRect(rect.x + 158, rect.y + 30, rect.width - 158, 0)
        ui.text(description.title, (column.x, rect.y), theme.HEADING)
        facts = [Fact(description.health_word, f"{actor.health} of {self._most}"), *description.facts]
        y = fact_rows(ui, column, facts) + 6
        if description.conditions:
            names = ", ".join(badge.name for badge in description.conditions.values())
            y = ui.text(names, (column.x, y), theme.SMALL, theme.GOLD, wrap=column.width).bottom
        if not description.facts:
            ui.text(
                "A hero with better Observation would see more.",
                (column.x, y),
                theme.SMALL,
                theme.FAINT,
                wrap=column.width,
            )
