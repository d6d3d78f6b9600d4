"""A new saga: a goal, and those who share it."""

import secrets
from functools import partial

from pygame import FRect

from game.campaign.dark_saga.commands import new_saga
from game.campaign.dark_saga.state import MAX_PARTY, goals
from game.rules.dark_saga import creation
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import Draft
from game.ui.app import App
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.dark_saga.creation import SagaCreation
from game.ui.screens.dark_saga.parts import by_daylight, draw_goals, draw_talents
from game.ui.screens.dialog import Dialog, footer
from game.ui.widgets import theme
from game.ui.widgets.controls import button, columns
from game.ui.widgets.ui import Ui


class NewSaga(Dialog):
    title, size = "Dark Saga", (1120, 680)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._goal, self._drafts = next(iter(goals())), list(book().heroes[:MAX_PARTY])

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        cards = FRect(rect.x, rect.y, rect.width, 190)
        draw_goals(ui, cards, self._goal, lambda goal: partial(setattr, self, "_goal", goal))
        for place, cell in enumerate(
            columns(FRect(rect.x, cards.bottom + 16, rect.width, 340), MAX_PARTY, 16)
        ):
            if place < len(self._drafts):
                self._draw_member(ui, cell, place)
            else:
                create = partial(self._create, place, None)
                button(ui, cell, "Make a character", create, name=f"make:{place}", style=theme.HEADING)
        advice = "Choose a goal, and make these four your own. A blow or two kills, and the dead stay dead."
        ui.text(advice, (rect.x, rect.bottom - 18), colour=theme.DIM, anchor="midleft")
        button(ui, footer(rect, 259), "Begin", self._begin if self._drafts else None, on=bool(self._drafts))

    def _draw_member(self, ui: Ui, rect: FRect, place: int) -> None:
        draft = self._drafts[place]
        hero = creation.hero(draft, f"recruit-{place}")
        draw_doll(ui, FRect(rect.topleft, (rect.width, 210)), hero.look, tuple(by_daylight(hero).gear))
        name = ui.shorten(hero.name, rect.width - 50, theme.HEADING)
        ui.text(name, (rect.x + 10, rect.y + 4), theme.HEADING, theme.GOLD, outlined=True)
        dismiss, corner = partial(self._drafts.pop, place), FRect(rect.right - 30, rect.y + 6, 24, 24)
        button(ui, corner, "Leave behind", dismiss, icon="ui-close", name=f"dismiss:{place}")
        for cell, (attribute, score) in zip(
            columns(FRect(rect.x, rect.y + 216, rect.width, 0), 4), draft.attributes.items(), strict=True
        ):
            label = attribute.capitalize().replace("Coordination", "Coord.")
            ui.text(str(score), cell.midtop, theme.HEADING, anchor="midtop")
            ui.text(
                label,
                (cell.centerx, cell.y + 24),
                theme.TINY,
                theme.DIM,
                "midtop",
            )
        draw_talents(ui, FRect(rect.x, rect.y + 266, rect.width, 0), hero, 21.5)
        button(ui, footer(rect), "Change", partial(self._create, place, draft), name=f"change:{place}")

    def _create(self, place: int, draft: Draft | None) -> None:
        def seat(made: Draft) -> None:
            self._drafts[place : place + 1] = [made]

        self.app.open(SagaCreation(self.app, seat, draft))

    def _begin(self) -> None:
        self.app.begin(new_saga(self._drafts, self._goal, secrets.randbits(32))).arrive()
