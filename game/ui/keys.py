"""The keyboard."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame


class Binding(NamedTuple):
    does: str
    key: int


BINDINGS = {
    "pause": Binding("Pause and resume", pygame.K_SPACE),
    "next event": Binding("Run until something happens", pygame.K_n),
    "slower": Binding("Slower", pygame.K_COMMA),
    "faster": Binding("Faster", pygame.K_PERIOD),
    "rewind": Binding("Rewind", pygame.K_BACKSPACE),
    "party": Binding("Select the party", pygame.K_0),
    "next hero": Binding("Select the next hero", pygame.K_TAB),
    "stop": Binding("Stop", pygame.K_x),
    "hold": Binding("Hold position", pygame.K_h),
    "formation": Binding("Next formation", pygame.K_g),
    "fastmove": Binding("Fastmove", pygame.K_f),
    "return": Binding("Return", pygame.K_r),
    "exit": Binding("Exit", pygame.K_e),
    "centre": Binding("Centre on the selection", pygame.K_c),
    "zoom in": Binding("Zoom in", pygame.K_EQUALS),
    "zoom out": Binding("Zoom out", pygame.K_MINUS),
    "Statistics": Binding("Statistics", pygame.K_p),
    "Possessions": Binding("Possessions", pygame.K_i),
    "Journal": Binding("Journal", pygame.K_j),
    "Spells and powers": Binding("Spells and powers", pygame.K_b),
    "tactics": Binding("Tactics", pygame.K_t),
    "map": Binding("Map", pygame.K_m),
    "messages": Binding("Messages", pygame.K_l),
    "codex": Binding("Codex", pygame.K_k),
    "controls": Binding("All the controls", pygame.K_F12),
    **{f"action {n}": Binding(f"Action button {n}", getattr(pygame, f"K_F{n}")) for n in range(1, 11)},
}
PAGES = ("Statistics", "Possessions", "Journal", "Spells and powers")
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER)
# By position, so that they lie in a cross on every layout.
PANS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
    pygame.KSCAN_A: (-1, 0),
    pygame.KSCAN_D: (1, 0),
    pygame.KSCAN_W: (0, -1),
    pygame.KSCAN_S: (0, 1),
}
FIXED = {
    "Click": "Select, move, attack, talk or open",
    "Shift+click": "Queue an order, or add to the selection",
    "Drag": "Select the heroes in a box",
    "Right drag": "Move, and face the way you drag",
    "Right or double click": "Information about an actor",
    "Drag a numbered step": "Move that waypoint",
    "Right-click a step": "Remove it from the queue",
    "Ctrl+Z": "Undo an order, while paused",
    "1-6": "Select one hero",
    "Ctrl": "Show names, health, doors and loot",
    "Arrows, WASD, middle drag": "Pan",
    "Wheel": "Zoom",
    "Ctrl+S, Ctrl+L": "Quick-save, quick-load",
    "Esc": "Cancel, close, or open the Game menu",
    "F11": "Full screen",
}
RESERVED = (
    *(pygame.K_ESCAPE, pygame.K_F11, pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL),
    *range(pygame.K_1, pygame.K_7),
)
_KEYPAD = {
    pygame.K_KP_PLUS: pygame.K_EQUALS,
    pygame.K_PLUS: pygame.K_EQUALS,
    pygame.K_KP_MINUS: pygame.K_MINUS,
}


class Keymap:
    def __init__(self, rebound: Mapping[str, int]) -> None:
        self.keys = {action: rebound.get(action, binding.key) for action, binding in BINDINGS.items()}

    def action(self, key: int) -> str | None:
        return next((action for action, bound in self.keys.items() if bound == key), None)

    def name(self, action: str) -> str:
        return pygame.key.name(self.keys[action]).title() or "?"

    def rebound(self, action: str, key: int) -> dict[str, int]:
        """What differs from the defaults once an action has a key. Its last owner takes the one given up."""
        keys = self.keys | {self.action(key) or action: self.keys[action]} | {action: key}
        return {action: key for action, key in keys.items() if key != BINDINGS[action].key}


def key_of(event: pygame.Event) -> int:
    """The key as bound: the number row by position, and letters too where the layout has no Latin ones."""
    scancode: int = event.scancode
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return pygame.K_0 + (scancode - pygame.KSCAN_1 + 1) % 10
    if event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return _KEYPAD.get(event.key, int(event.key))
