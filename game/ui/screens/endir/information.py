"""An Endir character's whole sheet, and the odds against each enemy in sight."""

from functools import partial

from pygame import FRect

from game.engine.actor import Actor
from game.engine.rules import Fact
from game.rules.endir import battle
from game.rules.endir.sheet import Sheet
from game.rules.endir.tables import ATTRIBUTES
from game.ui.app import App
from game.ui.keys import PAGES
from game.ui.play import Play
from game.ui.screens import roster
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.tactics import TacticsScreen
from game.ui.widgets import theme
from game.ui.widgets.controls import button, columns, fact_rows, listing
from game.ui.widgets.ui import Ui

HEADINGS = ("Hits it", "Is caught", "Damage", "Is hit", "Takes")


class EndirInformation(Dialog):
    size = (1000, 660)

    def __init__(self, app: App, play: Play, member: Actor[Sheet], page: str) -> None:
        """Every page's key opens the one sheet."""
        super().__init__(app)
        self._play = play
        self._choose(member)

    def _choose(self, member: Actor[Sheet]) -> None:
        self._member, self.title = member, member.name

    def press(self, key: int) -> None:
        self.close() if self.app.keymap.action(key) in PAGES else super().press(key)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, play, member, sheet = self.app, self._play, self._member, self._member.sheet
        page, description = (
            FRect(rect.topleft, (rect.width - roster.WIDTH - 16, rect.height)),
            play.sight.describe(member),
        )
        doll, first, second = columns(FRect(page.topleft, (page.width, 200)), 3, 24)
        draw_doll(ui, doll, member.look, tuple(description.gear))
        y = ui.text(description.title, (page.x, doll.bottom + 6), theme.HEADING).bottom
        ui.text(sheet.subclass.text if sheet.subclass else "", (page.x, y), theme.SMALL, theme.DIM)
        health = f"{max(0, member.health)} of {sheet.health}"
        scores = (sheet.strength, sheet.speed, health, sheet.magical_tendency, sheet.intelligence)
        kit = [Fact(it.name, f"{it.rating:+}") for it in (sheet.weapon, sheet.armor)]
        for column, heading, facts in (
            (first, "Attributes", [Fact(name, str(it)) for name, it in zip(ATTRIBUTES, scores, strict=True)]),
            (second, "Battle", [*description.facts[1:], *kit]),
        ):
            ui.text(heading, column.topleft, theme.HEADING, theme.GOLD)
            fact_rows(ui, column.move(0, 30), facts, 26)
        self._draw_odds(ui, FRect(page.x, page.y + 268, page.width, page.height - 314))
        button(ui, footer(page, 200), "Tactics", lambda: app.open(TacticsScreen(app, play, member)))
        roster.draw_roster(ui, rect, play, member, self._choose)

    def _draw_odds(self, ui: Ui, rect: FRect) -> None:
        foes = [it for it in self._play.seen if it.alive and self._member.opposes(it)]
        ui.text("Against those in sight", rect.topleft, theme.HEADING, theme.GOLD)
        if foes:
            _draw_cells(ui, FRect(rect.x, rect.y + 4, rect.width - 14, 24), HEADINGS, theme.DIM)
        else:
            ui.text("No enemy is in sight.", (rect.x, rect.y + 34), colour=theme.DIM)
        listing(
            ui,
            "odds",
            FRect(rect.x, rect.y + 32, rect.width, rect.height - 32),
            foes,
            partial(self._draw_foe, ui),
        )

    def _draw_foe(self, ui: Ui, foe: Actor[Sheet], row: FRect) -> float:
        own, other, row.height = self._member.sheet, foe.sheet, 34
        ui.rule(row.x, row.y, row.width)
        ui.portrait(foe.look, FRect(row.x, row.y + 2, 30, 30))
        ui.text(foe.name, (row.x + 40, row.centery), anchor="midleft")
        cells = (
            f"{float(battle.odds(own, other, 'hit')):.0%}",
            f"{float(battle.odds(own, other, 'caught')):.0%}",
            str(battle.damage(own, other, "hit")),
            f"{float(battle.odds(other, own, 'hit')):.0%}",
            str(battle.damage(other, own, "hit")),
        )
        _draw_cells(ui, row, cells, theme.TEXT)
        return row.height


def _draw_cells(ui: Ui, row: FRect, cells: tuple[str, ...], colour: theme.Rgb) -> None:
    for number, cell in enumerate(reversed(cells)):
        ui.text(cell, (row.right - 84 * number, row.centery), colour=colour, anchor="midright")
