"""A Dark Saga character's whole sheet."""

from functools import partial

from pygame import FRect

from game.engine.rules import Fact
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import ATTRIBUTES, Character, Item, Talent
from game.ui.app import App
from game.ui.keys import PAGES
from game.ui.play import Play
from game.ui.screens import roster
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.dark_saga.parts import talents
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.tactics import TacticsScreen
from game.ui.widgets import theme
from game.ui.widgets.controls import button, card, columns, fact_rows, listing
from game.ui.widgets.ui import Spot, Ui


class SagaInformation(Dialog):
    size = (1120, 660)

    def __init__(self, app: App, play: Play, member: Character, page: str = "") -> None:
        super().__init__(app)
        self._play = play
        self._show(member)

    def _show(self, member: Character) -> None:
        self._hero, self.title = member, member.name

    def press(self, key: int) -> None:
        self.close() if self.app.keymap.action(key) in PAGES else super().press(key)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        hero, sheet, description = self._hero, self._hero.sheet, self._play.sight.describe(self._hero)
        draw_doll(ui, FRect(rect.topleft, (240, 250)), hero.look, tuple(description.gear))
        ui.text(description.title, (rect.x + 10, rect.y + 6), theme.SMALL, theme.DIM, outlined=True)
        scores = [Fact(it.capitalize(), str(getattr(sheet, it))) for it in ATTRIBUTES[:-1]]
        scores += [
            Fact("Endurance", f"{hero.health} of {sheet.endurance}"),
            Fact("Height", f"{sheet.height} ft"),
        ]
        y = fact_rows(ui, FRect(rect.x, rect.y + 260, 240, 0), scores, 24)
        ui.rule(rect.x, y + 6, 240)
        fact_rows(ui, FRect(rect.x, y + 12, 240, 0), description.facts, 24)
        tactics = partial(TacticsScreen, self.app, self._play, hero)
        button(ui, footer(rect, 240).move_to(left=rect.x), "Tactics", lambda: self.app.open(tactics()))
        lists: dict[str, list[Talent | Item]] = {
            "Skills and traits": [*talents(hero)],
            "Items": [book().items[stack.item] for stack in hero.pack],
        }
        page = FRect(rect.x + 260, rect.y, rect.width - 268 - roster.WIDTH, rect.height - 32)
        for column, (heading, entries) in zip(columns(page, 2), lists.items(), strict=True):
            ui.text(heading, column.topleft, theme.HEADING, theme.GOLD)
            listing(ui, heading, column.move(0, 32), entries, partial(self._draw_entry, ui))
        roster.draw_roster(ui, rect, self._play, hero, self._show)

    def _draw_entry(self, ui: Ui, entry: Talent | Item, row: FRect) -> float:
        count, castings = self._hero.count(entry.id), self._hero.pools.get(entry.id)
        note = (
            f"x {count}"
            if isinstance(entry, Item) and count > 1
            else ""
            if castings is None
            else f"{castings} left"
        )
        return card(ui, Spot(entry.name, row), entry.icon, entry.name, entry.text, note=note)
