"""The Actor Displays."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.actor import Actor
from game.engine.commands import Promote
from game.engine.rules import Badge
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button, plate, stacked
from game.ui.widgets.ui import Spot, Ui

WIDTH, HEIGHT = 112, 91
MOST_BADGES = 4


def display_name(actor: Actor) -> str:
    return f"member:{actor.id}"


def draw_party(
    ui: Ui, view: WorldView, choose: Callable[[Actor], None], inspect: Callable[[Actor], None] | None
) -> None:
    """Without `inspect` they are only for looking at and selecting."""
    play = view.play
    first = FRect(ui.area.right - WIDTH - theme.GAP, theme.GAP, WIDTH, HEIGHT)
    for rect, (place, actor) in zip(stacked(first, 5), enumerate(view.world.members), strict=False):
        more = partial(inspect, actor) if inspect else None
        spot = Spot(display_name(actor), rect.copy(), partial(choose, actor), more, more)
        plate(ui, spot, on=actor.alive and actor in play.selected, rest=theme.PANEL)
        _draw_member(ui, view, rect, actor)
        if more and view.describe(actor).can_level:
            tip = "Click to spend them."
            button(
                ui,
                FRect(rect.x - 30, rect.y + 30, 28, 28),
                "Level points",
                more,
                icon="ui-level",
                tip=tip,
                on=True,
                name=f"level:{actor.id}",
            )
        if more and place and rect.collidepoint(ui.mouse):
            promote = partial(play.send, Promote(actor.id))
            button(
                ui,
                FRect(rect.x + 4, rect.y + 12, 22, 22),
                "Move up the order",
                promote,
                icon="ui-up",
                name=f"up:{actor.id}",
            )


def _draw_member(ui: Ui, view: WorldView, rect: FRect, actor: Actor) -> None:
    description, fitness = view.describe(actor), view.play.game.rules.fitness(actor)
    ui.portrait(actor.look, FRect(rect.centerx - 28, rect.y + 10, 56, 56), faded=not actor.alive)
    if not actor.alive:
        ui.icon("ui-skull", FRect(rect.centerx - 16, rect.y + 22, 32, 32))
    ui.bar(FRect(rect.x + 5, rect.y + 5, rect.width - 10, 6), actor.health / fitness.health, theme.HEALTH)
    if most := fitness.pools.get("energy"):
        ui.bar(
            FRect(rect.x + 5, rect.bottom - 10, rect.width - 10, 5),
            actor.pools["energy"] / most,
            theme.ENERGY,
        )
    for badge, x in ((description.class_badge, rect.x + 4), (description.gender_badge, rect.right - 20)):
        if badge:
            ui.icon(badge.icon, FRect(x, rect.bottom - 29, 16, 16))
    badges = [Badge("ui-hold", "Holding")] * actor.holding
    badges += sorted(description.conditions.values(), key=lambda badge: not badge.harmful)
    for number, badge in enumerate(badges[:MOST_BADGES]):
        ui.icon(
            badge.icon,
            FRect(rect.x + 4 if number % 2 else rect.right - 22, rect.y + 15 + number // 2 * 20, 18, 18),
        )
    name = ui.shorten(actor.name, rect.width - 44, theme.SMALL)
    ui.text(name, (rect.centerx, rect.bottom - 8), theme.SMALL, anchor="midbottom", outlined=True)
