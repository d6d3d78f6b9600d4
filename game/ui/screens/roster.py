"""The party down the right of a screen: click to switch, or drop to give."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.actor import Actor
from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.controls import plate, stacked
from game.ui.widgets.ui import Spot, Ui

WIDTH = 84


def draw_roster(
    ui: Ui,
    rect: FRect,
    play: Play,
    current: Actor,
    choose: Callable[[Actor], object],
    give: Callable[[str, Any], object] | None = None,
) -> None:
    game = play.game
    for cell, member in zip(
        stacked(FRect(rect.right - WIDTH, rect.y, WIDTH, 84), 6), game.world.members, strict=False
    ):
        drop = partial(give, member.id) if give else None
        plate(
            ui,
            Spot(f"member:{member.id}", cell.copy(), partial(choose, member), drop=drop),
            on=member is current,
            rest=theme.WELL,
        )
        ui.portrait(member.look, FRect(cell.centerx - 32, cell.y + 3, 64, 64), faded=not member.alive)
        ui.text(
            ui.shorten(member.name, WIDTH - 6, theme.SMALL), cell.midbottom, theme.SMALL, anchor="midbottom"
        )
        if game.rules.describe(game.world, member).can_level:
            ui.icon("ui-level", FRect(cell.x + 2, cell.y + 4, 18, 18))
