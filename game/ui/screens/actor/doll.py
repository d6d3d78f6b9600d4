"""A hero's figure and numbers, and how a choice would change them."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.engine.actor import Look
from game.engine.rules import Fact
from game.rules.seng.reference import sheet_facts
from game.rules.seng.stats import Stats
from game.ui import art
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui

FACING = 1  # toward the player


@lru_cache(maxsize=16)
def _standing(look: Look, gear: tuple[str, ...], scale: float) -> art.Sprite:
    return art.figure(look, gear, "idle", FACING, 0).scaled(scale)


def draw_doll(ui: Ui, rect: FRect, look: Look, gear: tuple[str, ...]) -> None:
    ui.box(rect, theme.WELL, theme.EDGE)
    feet = FRect(0, 0, rect.height / 2, rect.height / 6).move_to(
        center=(rect.centerx, rect.bottom - rect.height / 7)
    )
    pygame.draw.ellipse(ui.surface, theme.RAISED, ui.px(feet))
    sprite = _standing(look, gear, min(look.scale, 1.2) * rect.height / 165 * ui.scale)
    ui.surface.blit(sprite.image, sprite.rect(ui.px(feet).center))


def changes(before: Stats, after: Stats) -> list[Fact]:
    """Every number that differs, as "old to new"."""
    old, new = (
        {fact.label: fact for facts in sheet_facts(stats).values() for fact in facts}
        for stats in (before, after)
    )
    none = Fact("", "none")
    return [
        Fact(
            label,
            f"{old.get(label, none).value}  \u203a  {new.get(label, none).value}",
            new.get(label, none).parts,
            new.get(label, none).meaning,
        )
        for label in old | new
        if old.get(label, none).value != new.get(label, none).value and label != "Carrying"
    ]
