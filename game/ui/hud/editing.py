"""Editing a queue where it lies on the ground."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.commands import SetQueue
from game.engine.geometry import Point
from game.engine.orders import Move
from game.engine.spots import spot_near
from game.ui.play import Play
from game.ui.view.queues import DISC, Step, steps
from game.ui.view.world_view import WorldView
from game.ui.widgets.ui import Act, Cargo, Spot, Tip, Ui


def add_steps(ui: Ui, view: WorldView, click: Act) -> None:
    """A plain click on a step is still a click on what is under it."""
    for step in steps(view.play, view.camera, ui.scale):
        rect = FRect(0, 0, 2 * DISC + 2, 2 * DISC + 2).move_to(center=step.centre / ui.scale)
        moves = isinstance(step.order, Move)
        who = ", ".join(actor.name for actor in step.actors)
        tip = Tip(f"{who}: {step.order.kind}", "Drag to move it. " * moves + "Right-click to remove it.")
        # With Shift, a right-click queues, as it does anywhere.
        remove = click if ui.shift else partial(_replace, view.play, step, None)
        cargo = Cargo(step, "action-move") if moves else None
        ui.add(Spot(f"step:{step.actors[0].id}:{step.number}", rect, click, remove, tip=tip, cargo=cargo))


def move_step(play: Play, step: Step, point: Point, complain: Callable[[str], None]) -> None:
    if spot := spot_near(play.game.world, step.actors[0], point):
        _replace(play, step, Move(spot))
    else:
        complain("There is no way there.")


def _replace(play: Play, step: Step, order: Move | None) -> None:
    """Found again by what it is, since the queue may have moved on while the button was down."""
    edits = []
    for actor in step.actors:
        places = [place for place, queued in enumerate(actor.orders[: step.number]) if queued == step.order]
        if places:
            before, after = actor.orders[: places[-1]], actor.orders[places[-1] + 1 :]
            edits.append(SetQueue(actor.id, (*before, *([order] if order else []), *after)))
    play.send(*edits)
