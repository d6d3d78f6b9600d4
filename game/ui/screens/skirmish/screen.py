"""The skirmish screen: rules along the top, then map, party and enemies side by side."""

import secrets
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.campaign.skirmish.planning import Skirmish
from game.campaign.stages import fight_path
from game.campaign.state import Game
from game.campaign.systems import SYSTEMS, rule_system
from game.content.files import MAPS, ContentError
from game.engine.dice import Dice
from game.ui.app import App
from game.ui.screens.dialog import Dialog, Information
from game.ui.screens.skirmish.enemies import draw_enemies
from game.ui.screens.skirmish.maps import MapColumn
from game.ui.screens.skirmish.party import at_a_loss, draw_party
from game.ui.widgets import theme
from game.ui.widgets.controls import button, columns
from game.ui.widgets.ui import Ui

FIRST_MAP = 4
PROBLEMS_SHOWN, LONGEST_PROBLEM = 4, 240


class SkirmishScreen(Dialog):
    title, size = "Skirmish", (1200, 700)

    def __init__(self, app: App, played: Game | None = None) -> None:
        super().__init__(app)
        self._dice, self._maps = Dice(secrets.randbits(32)), MapColumn(self.choose_map)
        system, setup = (played.system, played.setup) if played else (SYSTEMS[0], None)
        self.skirmish = Skirmish(system, fight_path(FIRST_MAP), self._dice, setup)
        # Looking at other rules loses nobody.
        self._by_system = {system: self.skirmish}

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.choose_map(Path(event.file))
        super().handle(event)

    def close(self) -> None:
        created = [name for skirmish in self._by_system.values() for name in skirmish.created]
        at_a_loss(self.app, created, "Leave anyway", super().close)

    def choose_map(self, path: Path) -> None:
        try:
            self.skirmish.choose_map(path)
        except ContentError as error:
            problems = str(error).replace(str(path.parent / path.stem), path.stem).splitlines()
            lines = [problem[:LONGEST_PROBLEM] for problem in problems[:PROBLEMS_SHOWN]]
            lines += ["There is more, which ten-fights check will list."] * (len(problems) > PROBLEMS_SHOWN)
            self.app.open(Information(self.app, "This map cannot be played", "ui-skull", "\n".join(lines)))

    def _choose_system(self, system: str) -> None:
        path = self.skirmish.path
        if system not in self._by_system:
            self._by_system[system] = Skirmish(system, fight_path(FIRST_MAP), self._dice)
        self.skirmish = self._by_system[system]
        self.choose_map(path)

    def _fight(self) -> None:
        self.app.begin(self.skirmish.begin(secrets.randbits(32))).arrive()

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, skirmish = self.app, self.skirmish
        self._draw_rules(ui, FRect(rect.x + 364, rect.y - 50, 390, 30))
        self._draw_options(ui, FRect(rect.topleft, (rect.width, 30)))
        top, height = rect.y + 68, rect.height - 68
        maps, party = FRect(rect.x, top, 344, height), FRect(rect.x + 364, top, 390, height - 52)
        enemies = party.move_to(right=rect.right)
        for column, heading in ((maps, "Map"), (party, "Party"), (enemies, "Enemies")):
            ui.text(heading, (column.x, top - 31), theme.HEADING, theme.GOLD)
        self._maps.draw(ui, maps, skirmish)
        draw_party(ui, party, app, skirmish)
        draw_enemies(ui, enemies, app, skirmish)
        problem, go = skirmish.problem(), FRect(enemies.x, rect.bottom - 42, enemies.width, 42)
        colour = theme.signal.bad if problem else theme.DIM
        ui.text(
            problem or skirmish.muster.text, (party.x, go.centery), theme.BODY, colour, "midleft", wrap=390
        )
        button(ui, go, "Fight", None if problem else self._fight, on=not problem, style=theme.HEADING)

    def _draw_rules(self, ui: Ui, rect: FRect) -> None:
        ui.text("Rules", (rect.x - 14, rect.centery), colour=theme.DIM, anchor="midright")
        for cell, system in zip(columns(rect, len(SYSTEMS), 4), SYSTEMS, strict=True):
            name, choose = rule_system(system).muster.name, partial(self._choose_system, system)
            button(ui, cell, name, choose, on=system == self.skirmish.system)

    def _draw_options(self, ui: Ui, rect: FRect) -> None:
        skirmish, options = self.skirmish, self.skirmish.muster.options
        for share, option in zip(columns(rect, len(options) or 1, 24), options, strict=False):
            left = ui.text(option.name, share.midleft, theme.HEADING, theme.GOLD, "midleft").right + 14
            cells = columns(FRect(left, share.y, share.right - left, share.height), len(option.choices), 4)
            for cell, choice in zip(cells, option.choices, strict=True):
                choose, on = (
                    partial(skirmish.choose_term, option.name, choice),
                    skirmish.terms[option.name] == choice,
                )
                button(ui, cell, choice, choose, tip=option.text, on=on, name=f"{option.name}:{choice}")


def back_to_setup(app: App, played: Game) -> None:
    """The map is read again, so one that has been edited since is played as it now is."""
    assert played.setup
    app.show_title()
    screen = SkirmishScreen(app, played)
    app.open(screen)
    screen.choose_map(MAPS / played.setup.map)
