"""One timeline for both sides: what lands next."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.ai.danger import announced
from game.engine import clock
from game.engine.actor import Actor
from game.engine.orders import Aim, Attack, Cast, Use
from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.ui import Spot, Tip, Ui

SECONDS = 8
HEIGHT, FACE = 58, 24


class Landing(NamedTuple):
    ticks: float  # from now
    actor: Actor
    label: str
    target: Aim
    begun: bool


def landings(play: Play) -> Iterator[Landing]:
    """Each actor's next. One who must first walk is known only while paused, from Foresight."""
    foreseen = {blow.actor: blow for blow in reversed(play.sight.forecast.blows)} if play.paused else {}
    for actor in play.sight.prominent:
        action, order = actor.action, actor.order
        if not isinstance(order, Attack | Cast | Use):
            continue
        if action and not action.landed and action.order == order:
            yield Landing(action.lands - play.now, actor, action.label, order.target, begun=True)
        elif blow := foreseen.get(actor.id):
            yield Landing(blow.ticks, actor, blow.action.label, blow.action.order.target, begun=False)
        elif plan := play.sight.poised.get(actor.id):
            wait = max(1, action.ready_at - play.now) if action and action.landed else 1
            yield Landing(wait + plan.windup, actor, plan.label, order.target, begun=False)


def draw_timeline(ui: Ui, rect: FRect, play: Play) -> None:
    ui.box(rect, theme.PANEL, theme.EDGE)
    ui.add(Spot("timeline", rect.copy(), tip=Tip("What lands next", "Your side above, the enemy below.")))
    axis = FRect(rect.x + 40, rect.centery, rect.width - 62, 1)
    ui.rule(axis.x, axis.y, axis.width)
    ui.text("now", (rect.x + 6, axis.y), theme.TINY, theme.GOLD, "midleft")
    warnings = []
    free = {True: 0.0, False: 0.0}  # in each lane, so that those who land together stand side by side
    for ticks, actor, label, aim, begun in sorted(landings(play), key=lambda landing: landing.ticks):
        seconds, enemy = max(0, ticks / clock.TICKS_PER_SECOND), actor.side == "enemy"
        face = FRect(0, 0, FACE, FACE)
        face.center = (axis.x + axis.width * min(1, seconds / SECONDS), axis.y + (14 if enemy else -14))
        face.left = min(max(face.left, free[enemy]), rect.right - FACE - 2)
        free[enemy] = face.right - FACE / 3
        target = play.game.world.actor(aim)
        what = label + (f" on {target.name}" if target and target is not actor else "")
        ui.add(Spot(f"lands:{actor.id}", face.copy(), tip=Tip(actor.name, f"{what}, in {seconds:.1f} s.")))
        special = not isinstance(actor.order, Attack)
        ui.box(
            face,
            theme.WELL,
            theme.GOLD if special else theme.signal.side(actor.side) if begun else theme.EDGE,
        )
        ui.portrait(actor.look, face.inflate(-3, -3))
        if announced(actor):
            warnings.append((label, theme.signal.side(actor.side)))
    for second in range(2, SECONDS + 1, 2):
        mark = axis.x + axis.width * second / SECONDS, axis.y
        ui.text(f"{second} s", mark, theme.TINY, theme.DIM, "center", outlined=True)
    # Above it, where they cover no face.
    left = rect.x
    for (label, colour), count in Counter(warnings).items():
        left = ui.tag(label + f" x{count}" * (count > 1), (left, rect.y - 2), colour, "bottomleft").right + 4
