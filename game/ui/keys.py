"""The keyboard."""

from typing import NamedTuple

import pygame

ACTION_KEYS = (
    *(pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F5),
    *(pygame.K_F6, pygame.K_F7, pygame.K_F8, pygame.K_F9, pygame.K_F10),
)
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER)
PAGES = {pygame.K_p: "Statistics", pygame.K_i: "Possessions", pygame.K_j: "Journal", pygame.K_b: "Spells and powers"}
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


class Control(NamedTuple):
    keys: str
    does: str


CONTROLS = (
    Control("Click", "Select, move, attack, talk or open"),
    Control("Shift+click", "Queue an order, or add to the selection"),
    Control("Drag", "Select the heroes in a box"),
    Control("Right or double click", "Information about an actor"),
    Control("Space", "Pause and unpause"),
    Control("F1-F10", "Action buttons"),
    Control("Esc", "Cancel, close, or open the Game menu"),
    Control("1-6, 0", "Select one hero, or the whole party"),
    Control("Ctrl", "Show names, health, doors and loot"),
    Control("X, H", "Stop; hold position"),
    Control("F, R, E", "Fastmove, Return, Exit"),
    Control("Arrows, WASD, middle drag", "Pan"),
    Control("C", "Centre on the selection"),
    Control("Wheel, + and -", "Zoom"),
    Control("P, I, J, B", "Statistics, possessions, journal, spells"),
    Control("M, L, K", "Map, messages, codex"),
    Control("Ctrl+S, Ctrl+L", "Quick-save, quick-load"),
    Control("F11", "Full screen"),
)


def key_of(event: pygame.Event) -> int:
    """The key as bound: the number row by position, and letters too where the layout has no Latin ones."""
    scancode: int = event.scancode
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return pygame.K_0 + (scancode - pygame.KSCAN_1 + 1) % 10
    if event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return int(event.key)
