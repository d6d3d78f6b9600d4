"""The buttons that control the game, at the top left, and the prompt to leave."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.campaign.stages import FIGHTS, fight_script
from game.campaign.state import Game
from game.campaign.travel import cannot_leave
from game.ui.keys import Keymap
from game.ui.play import Play
from game.ui.widgets import theme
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


def draw_way_out(ui: Ui, midbottom: tuple[float, float], game: Game, leave: Act, key: str) -> None:
    """The Exit button again, in words, for as long as it would work."""
    if cannot_leave(game) or (game.world.in_battle and game.outcome is None):
        return
    if game.where == "inn":
        label = f"Set out for {fight_script(game.fight).title}"
    elif game.outcome == "won":
        label = "On to the ending" if game.fight == FIGHTS else "Back to the inn"
    else:
        label = "Give up, and go back to the inn"
    label += f"  ({key})"
    rect = FRect(0, 0, ui.measure(label, theme.HEADING)[0] + 44, 40).move_to(midbottom=midbottom)
    onward = game.where == "inn" or game.outcome == "won"
    button(ui, rect, label, leave, on=onward, name="way out", style=theme.HEADING)
