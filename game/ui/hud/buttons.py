"""The buttons that control the game, at the top left."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.campaign.travel import cannot_leave
from game.ui.keys import Keymap
from game.ui.play import Play
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Act, Spot, Ui

PANEL = FRect(GAP, GAP, 276, 44)


class _Button(NamedTuple):
    action: str
    label: str
    icon: str
    tip: str
    enabled: bool = True
    on: bool = False


def draw_buttons(ui: Ui, play: Play, acts: Mapping[str, Act], keymap: Keymap) -> None:
    world, why_not = play.game.world, cannot_leave(play.game)
    peace, clock = not world.in_battle, "ui-paused" if play.paused else "ui-running"
    row = (
        _Button("pause", "Clock", clock, "Pause or resume.", on=play.paused),
        _Button(
            "fastmove",
            "Fastmove",
            "ui-fastmove",
            "Walk twice as fast, until attacked.",
            peace or world.fastmove,
            world.fastmove,
        ),
        _Button("party", "Select the party", "ui-party", "Everyone."),
        _Button("return", "Return", "ui-return", "Back to the start of the area, outside battle.", peace),
        _Button("exit", "Exit", "ui-exit", why_not or "Leave the area.", not why_not, not why_not),
    )
    ui.panel(PANEL)
    ui.add(Spot("buttons", PANEL.copy()))
    tip = f"Save, load, rewind, options or quit. Key: Esc. {keymap.name('controls')} shows all the controls."
    button(ui, FRect(PANEL.x + 5, PANEL.y + 5, 66, 34), "Game", acts["menu"], tip=tip)
    for number, it in enumerate(row):
        cell = FRect(PANEL.x + 76 + 39.5 * number, PANEL.y + 5, 36, 34)
        tip = f"{it.tip} Key: {keymap.name(it.action)}"
        button(ui, cell, it.label, acts[it.action] if it.enabled else None, icon=it.icon, on=it.on, tip=tip)
