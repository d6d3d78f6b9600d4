"""A Dark Saga character, a step at a time, with the figure and its numbers always in view."""

import secrets
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.actor import Actor, Look
from game.engine.dice import Dice
from game.engine.rules import Fact
from game.rules.dark_saga import creation
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import BUILDS, GENDERS, Draft
from game.rules.muster import Terms
from game.ui.app import App
from game.ui.screens.actor.creation import DYES
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.dark_saga import spending
from game.ui.screens.dark_saga.parts import by_daylight, talents
from game.ui.screens.dialog import Dialog, footer
from game.ui.widgets import theme
from game.ui.widgets.controls import TextField, button, buttons, columns, fact_rows, plate
from game.ui.widgets.ui import Spot, Tip, Ui

STEPS = ("1. Name and look", "2. Attributes and skills", "3. Traits and kit")


class SagaCreation(Dialog):
    title, size = "A new character", (1120, 680)

    def __init__(self, app: App, done: Callable[[Draft], object], draft: Draft | None = None) -> None:
        super().__init__(app)
        self._done, self._step, self._dice = done, 0, Dice(secrets.randbits(32))
        self._start_from(draft or creation.rolled(self._dice, ()))

    def _start_from(self, draft: Draft) -> None:
        self._draft, self._name = draft, TextField(draft.name, creation.MAX_NAME)

    def _change(self, draft: Draft) -> None:
        self._draft = draft

    def _christen(self, **changes: object) -> None:
        """The name follows gender and region until the player types one."""
        self._draft = self._draft.but(**changes)
        if self._name.fresh or not changes:
            others = [name for name in creation.names(self._draft) if name != self._draft.name]
            self._start_from(self._draft.but(name=self._dice.pick(others)))

    def handle(self, event: pygame.Event) -> None:
        if self._step == 0 and self._name.handle(event):
            self._change(self._draft.but(name=self._name.text))
        else:
            super().handle(event)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        page, draft = FRect(rect.x, rect.y + 46, rect.width - 310, rect.height - 96), self._draft
        tabs = {name: partial(setattr, self, "_step", step) for step, name in enumerate(STEPS)}
        buttons(ui, FRect(page.x, rect.y, page.width, 34), tabs, STEPS[self._step])
        if self._step == 0:
            self._draw_look(ui, page)
        else:
            (spending.draw_points, spending.draw_birthright)[self._step - 1](ui, page, draft, self._change)
        self._draw_figure(ui, FRect(rect.right - 290, rect.y, 290, rect.height))
        problem = creation.problem(draft)
        unspent = creation.points_left(draft) > 0 and "Points that are not spent now are lost."
        advice = problem or unspent or "Ready as they stand. Change whatever you like."
        colour = theme.signal.bad if problem else theme.GOLD if unspent else theme.DIM
        ui.text(advice, (page.x, rect.bottom - 18), theme.BODY, colour, "midleft")
        following = STEPS[self._step + 1 :]
        acts = {
            "Roll another": lambda: self._start_from(creation.rolled(self._dice, [draft.name])),
            "Next": tabs[following[0]] if following else None,
        }
        buttons(ui, footer(FRect(rect.topleft, (page.width, rect.height)), 260), acts)
        join = None if problem else self.closing(partial(self._done, draft))
        button(ui, footer(rect, 290), "Join the party", join, on=not problem)

    def _draw_look(self, ui: Ui, rect: FRect) -> None:
        draft = self._draft
        rows = [FRect(rect.x + 110, rect.y + 14 + 62 * number, rect.width - 110, 42) for number in range(4)]
        builds = FRect(rows[-1].x, rows[-1].bottom + 20, rows[-1].width, 190)
        for row, heading in zip(
            [*rows, builds], ("Gender", "Region", "Name", "Colour", "Dress"), strict=True
        ):
            ui.text(heading, (rect.x, row.y + 21), theme.HEADING, theme.GOLD, "midleft")
        genders = {it.capitalize(): partial(self._christen, gender=it) for it in GENDERS}
        buttons(ui, rows[0], genders, draft.gender.capitalize())
        regions = {it.name: partial(self._christen, region=it.id) for it in book().regions.values()}
        buttons(ui, rows[1], regions, book().regions[draft.region].name)
        self._name.draw(ui, FRect(rows[2].topleft, (rows[2].width - 168, 42)))
        button(ui, FRect(rows[2].right - 160, rows[2].y, 160, 42), "Suggest a name", self._christen)
        for cell, (name, dye) in zip(columns(rows[3], len(DYES)), DYES.items(), strict=True):
            spot = Spot(name, cell.copy(), partial(self._change, draft.but(dye=dye)), tip=Tip(name))
            plate(ui, spot, on=dye == draft.dye)
            ui.surface.fill(dye, ui.px(cell.inflate(-16, -16)))
        for cell, build in zip(columns(builds, len(BUILDS)), BUILDS, strict=True):
            spot = Spot(build, cell.copy(), partial(self._change, draft.but(build=build)))
            plate(ui, spot, on=build == draft.build, rest=theme.WELL)
            ui.portrait(Look(f"{build}-{draft.gender}", draft.dye), cell.inflate(-24, -24))
        ui.text("None of these changes a number.", (builds.x, builds.bottom + 12), colour=theme.DIM)

    def _draw_figure(self, ui: Ui, rect: FRect) -> None:
        hero = creation.hero(self._draft, "recruit")
        description = by_daylight(hero)
        draw_doll(ui, FRect(rect.topleft, (rect.width, 250)), hero.look, tuple(description.gear))
        name = ui.shorten(hero.name, rect.width - 20, theme.HEADING)
        y = ui.text(name, (rect.x + 10, rect.y + 4), theme.HEADING, theme.GOLD, outlined=True).bottom
        ui.text(description.title, (rect.x + 10, y - 2), theme.SMALL, theme.DIM, outlined=True)
        facts = [Fact("Endurance", str(hero.health))]
        y = fact_rows(ui, FRect(rect.x, rect.y + 258, rect.width, 0), [*facts, *description.facts]) + 6
        for heading, names in (
            ("Skills and traits", [talent.name for talent in talents(hero)]),
            ("Kit", [book().items[item].name for item in self._draft.kit]),
        ):
            if names:
                y = ui.text(
                    f"{heading}: {', '.join(names)}", (rect.x, y + 4), theme.SMALL, wrap=rect.width
                ).bottom


def for_a_skirmish(app: App, terms: Terms, done: Callable[[Actor], object]) -> SagaCreation:
    return SagaCreation(app, lambda draft: done(creation.hero(draft, "recruit")))
