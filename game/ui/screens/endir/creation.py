"""An Endir character on one page: race, class, subclass and the dice, within the skirmish's era."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.engine.actor import Actor
from game.engine.dice import Dice
from game.rules.endir.creation import MAX_NAME, Draft, absence
from game.rules.endir.muster import era_in
from game.rules.endir.system import describe
from game.rules.endir.tables import ATTRIBUTES, Class, Race, tables
from game.rules.muster import Terms
from game.ui.app import App
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.endir.dice import ALL_REST, draw_dice
from game.ui.widgets import theme
from game.ui.widgets.controls import TextField, button, columns, fact_rows, plate
from game.ui.widgets.ui import Spot, Tip, Ui


class EndirCreation(Dialog):
    title, size = "A character of Endir", (1120, 680)

    def __init__(self, app: App, terms: Terms, done: Callable[[Actor], object]) -> None:
        super().__init__(app)
        self._era, self._done, self._dice = era_in(terms), done, Dice(secrets.randbits(32))
        self._name, self._since_throw = TextField("", MAX_NAME), ALL_REST
        self._choose(tables().races_of(self._era)[0], tables().classes[0])

    @property
    def idle_ms(self) -> int:
        return 0 if self._since_throw < ALL_REST else super().idle_ms

    def update(self, seconds: float) -> None:
        self._since_throw += seconds

    def handle(self, event: pygame.Event) -> None:
        if self._name.handle(event):
            self._change(name=self._name.text)
        else:
            super().handle(event)

    def _change(self, **choices: Any) -> None:
        self._draft: Draft = replace(self._draft, **choices)

    def _choose(self, race: Race, class_: Class) -> None:
        """The dice are the class's, so they are thrown after it is chosen."""
        if self._name.fresh and self._name.text not in race.names:
            self._name.text = self._dice.pick(race.names)
        class_ = class_ if class_.admits(race) else tables().classes_of(race)[0]
        self._draft = Draft.of(race, class_, self._name.text)

    def _choose_anew(self, race: Race, class_: Class) -> None:
        if (race, class_) != (self._draft.race, self._draft.class_):
            self._choose(race, class_)

    def _throw(self) -> None:
        self._draft, self._since_throw = self._draft.rolled(self._dice), 0.0

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        page, era = FRect(rect.topleft, (rect.width - 310, rect.height)), self._era
        sections = (
            ("Race", f"{era.name}: {tables().span(era)}", 92, self._draw_races),
            ("Class", "Some are for certain races only. Endir has no spells", 68, self._draw_classes),
            ("Subclass", "A title, if you want one", 68, self._draw_subclasses),
            (
                "Attributes",
                "Each is at least 1",
                112,
                partial(draw_dice, draft=self._draft, since_throw=self._since_throw),
            ),
        )
        y = page.y - 4
        for heading, note, height, draw in sections:
            ui.text(heading, (page.x, y), theme.HEADING, theme.GOLD)
            ui.text(note, (page.right, y + 7), theme.SMALL, theme.DIM, "topright")
            draw(ui, FRect(page.x, y + 32, page.width, height))
            y += height + 52
        rolled, resting = bool(self._draft.rolls), self._since_throw >= ALL_REST
        label = "Roll again" if rolled else "Roll the dice"
        button(ui, footer(page, 200), label, self._throw, on=not rolled, name="Roll")
        problem = self._draft.problem(era)
        ui.text(problem or "", (page.x, rect.bottom - 18), colour=theme.DIM, anchor="midleft")
        self._draw_character(ui, FRect(rect.right - 290, rect.y, 290, rect.height), rolled and resting)
        join = self.closing(lambda: self._done(self._draft.actor("recruit")))
        ready = resting and not problem
        button(ui, footer(rect, 290), "Join the party", join if ready else None, on=ready)

    def _draw_races(self, ui: Ui, rect: FRect) -> None:
        draft, races = self._draft, tables().races
        for cell, race in zip(columns(rect, len(races)), races, strict=True):
            absent = absence(race.name, self._era)
            modifiers = [it for it in zip(ATTRIBUTES, race.modifiers, strict=True) if it[1]]
            tip = Tip(race.name, absent or ("" if modifiers else "No modifiers."), modifiers)
            choose = None if absent else partial(self._choose_anew, race, draft.class_)
            plate(ui, Spot(race.name, cell.copy(), choose, tip=tip), on=race == draft.race, rest=theme.WELL)
            look = Draft.of(race, tables().classes[0], "").look
            ui.portrait(look, FRect(cell.x + 4, cell.y + 10, 76, 76), faded=bool(absent))
            colour = theme.FAINT if absent else theme.TEXT
            ui.text(race.name, (cell.right - 36, cell.centery), theme.HEADING, colour, "center")

    def _draw_classes(self, ui: Ui, rect: FRect) -> None:
        draft = self._draft
        for cell, class_ in zip(_two_rows(rect, 7), tables().classes, strict=False):
            races = " and ".join(race.plural for race in tables().races if race.id in class_.races)
            dice = f"Attacks with a d{class_.attack_die} and defends with a d{class_.defense_die}."
            choose = partial(self._choose_anew, draft.race, class_) if class_.admits(draft.race) else None
            tip = f"{races} only. {dice}" if races else dice
            button(ui, cell, class_.name, choose, tip=tip, on=class_ == draft.class_, style=theme.SMALL)

    def _draw_subclasses(self, ui: Ui, rect: FRect) -> None:
        draft = self._draft
        for cell, it in zip(_two_rows(rect, 4), [None, *draft.class_.subclasses], strict=False):
            allowed = it is None or it in draft.class_.open_to(draft.race)
            choose = partial(self._change, subclass=it) if allowed else None
            label, tip = (it.name, it.text) if it else ("None", "")
            button(ui, cell, label, choose, tip=tip, on=it == draft.subclass, style=theme.SMALL)

    def _draw_character(self, ui: Ui, rect: FRect, rolled: bool) -> None:
        draft = self._draft
        actor = (draft if rolled else replace(draft, rolls=draft.class_.dice)).actor("recruit")
        description = describe(actor.sheet)
        self._name.draw(ui, FRect(rect.topleft, (rect.width, 40)))
        draw_doll(ui, FRect(rect.x, rect.y + 48, rect.width, 230), draft.look, tuple(description.gear))
        for number, body in enumerate(draft.race.bodies):
            cell, look = FRect(rect.x + 49 * number, rect.y + 286, 45, 45), replace(draft.look, body=body)
            plate(
                ui, Spot(f"look:{body}", cell.copy(), partial(self._change, look=look)), on=look == draft.look
            )
            ui.portrait(look, cell.inflate(-4, -4))
        ui.text(description.title, (rect.x, rect.y + 342), theme.HEADING, theme.GOLD)
        kit = f"{actor.sheet.weapon.name}, {actor.sheet.armor.name.lower()}"
        ui.text(kit, (rect.x, rect.y + 370), theme.SMALL, theme.DIM)
        # Only the last fact, the class's dice, is known before the throw.
        *thrown, dice = description.facts
        facts = thrown if rolled else [fact._replace(value="?", parts=()) for fact in thrown]
        fact_rows(ui, FRect(rect.x, rect.y + 398, rect.width, 0), [*facts, dice], 24)


def _two_rows(rect: FRect, across: int) -> list[FRect]:
    row = FRect(rect.topleft, (rect.width, rect.height / 2 - 3))
    return [*columns(row, across, 6), *columns(row.move_to(bottom=rect.bottom), across, 6)]
