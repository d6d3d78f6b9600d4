"""The Action Screen, where abilities are dragged onto F1-F10."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.actor import Actor
from game.engine.rules import Ability
from game.ui.app import App
from game.ui.hud.actions import ability_tip, draw_action, key_label
from game.ui.play import Play
from game.ui.screens.dialog import Dialog, Information
from game.ui.widgets import theme
from game.ui.widgets.controls import columns, in_rows, listing
from game.ui.widgets.ui import Cargo, Spot, Ui

CELL, ACROSS = 52, 13


class ActionScreen(Dialog):
    size = (800, 620)

    def __init__(self, app: App, play: Play, actor: Actor) -> None:
        super().__init__(app)
        self.title, self._play, self._actor = f"{actor.name}'s actions", play, actor

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        actor, bar = self._actor, self._play.bar(self._actor)
        ui.spots.insert(0, Spot("off the bar", ui.area.copy(), drop=self._take_off))  # under everything
        cells = columns(FRect(rect.x, rect.y, rect.width, 69), len(bar.slots))
        for number, (cell, ability) in enumerate(zip(cells, self._play.buttons(actor), strict=True)):
            spot = self._spot(f"F{number + 1}", cell, ability, number)
            spot.drop = partial(self._put_on, number)
            draw_action(ui, spot, actor, ability)
            key_label(ui, cell, self.app.keymap.name(f"action {number + 1}"))
        ui.text(
            "Drag anything below onto a button. Drag a button away to clear it.",
            (rect.x, rect.y + 76),
            theme.SMALL,
            theme.DIM,
        )
        abilities = self._play.game.rules.abilities(actor)
        self._section(
            ui,
            FRect(rect.x, rect.y + 104, rect.width, 146),
            "Backpack",
            [it for it in abilities if it.kind == "use"],
        )
        self._section(
            ui,
            FRect(rect.x, rect.y + 254, rect.width, rect.height - 254),
            "Abilities",
            [it for it in abilities if it.kind != "use"],
        )

    def _section(self, ui: Ui, rect: FRect, heading: str, abilities: list[Ability]) -> None:
        def draw_row(row: Sequence[Ability], at: FRect) -> float:
            for number, ability in enumerate(row):
                cell = FRect(at.x + number * (CELL + 5), at.y, CELL, CELL)
                draw_action(ui, self._spot(ability.key, cell, ability, None), self._actor, ability)
            return CELL + 5

        ui.text(heading, rect.topleft, theme.HEADING, theme.GOLD)
        listing(
            ui,
            heading,
            FRect(rect.x, rect.y + 30, rect.width, rect.height - 30),
            in_rows(abilities, ACROSS),
            draw_row,
        )

    def _spot(self, name: str, cell: FRect, ability: Ability | None, number: int | None) -> Spot:
        if ability is None:
            return Spot(name, cell.copy())
        inform = partial(self._inform, ability)
        cargo = Cargo((ability.key, number), ability.icon)
        return Spot(name, cell.copy(), more=inform, again=inform, tip=ability_tip(ability), cargo=cargo)

    def _inform(self, ability: Ability) -> None:
        self.app.open(Information(self.app, ability.name, ability.icon, ability.text))

    def _put_on(self, number: int, load: tuple[str, int | None]) -> None:
        self._play.bar(self._actor).assign(number, load[0])

    def _take_off(self, load: tuple[str, int | None]) -> None:
        if load[1] is not None:
            self._play.bar(self._actor).assign(load[1], None)
