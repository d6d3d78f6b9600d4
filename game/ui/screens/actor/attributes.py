"""Raising and lowering attributes, for a new hero or a new level."""

from collections.abc import Callable

from pygame import FRect

from game.rules.seng.glossary import MEANINGS
from game.rules.seng.tables import ATTRIBUTES, Attribute, modifier
from game.ui.widgets import theme
from game.ui.widgets.controls import button, stacked
from game.ui.widgets.ui import Act, Spot, Tip, Ui


def draw_attributes(
    ui: Ui, first: FRect, score: Callable[[Attribute], int], step: Callable[[Attribute, int], Act | None]
) -> None:
    """`step` gives what a press of minus or plus would do, or None if it may not. Tall rows show the uses."""
    for row, attribute in zip(stacked(first, 4), ATTRIBUTES, strict=False):
        use = MEANINGS[attribute.capitalize()]
        ui.box(row, theme.WELL, theme.EDGE)
        if row.height > 50:
            ui.text(attribute.capitalize(), (row.x + 12, row.y + 6), theme.HEADING, theme.GOLD)
            ui.text(use, (row.x + 12, row.y + 34), theme.SMALL, theme.DIM, wrap=row.width - 190)
        else:
            ui.add(Spot(attribute, row.copy(), tip=Tip(attribute.capitalize(), use)))
            ui.text(attribute.capitalize(), (row.x + 10, row.centery), anchor="midleft")
        ui.text(
            f"{score(attribute)} ({modifier(score(attribute)):+})",
            (row.right - 72, row.centery),
            anchor="center",
        )
        for sign, label, x in ((-1, "-", row.right - 138), (1, "+", row.right - 32)):
            button(
                ui,
                FRect(x, row.centery - 13, 26, 26),
                label,
                step(attribute, sign),
                name=f"{attribute}{label}",
            )
