"""What the picture remembers of recent events: flinches, sparks and floating words."""

from collections.abc import Sequence

from game.campaign.events import Said
from game.engine import events as ev
from game.engine.actor import Actor
from game.engine.geometry import Point, distance
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.figures import Figure, is_giant
from game.ui.view.floaters import Floaters
from game.ui.view.scenery import Standing
from game.ui.view.sparks import Sparks
from game.ui.widgets import theme

GIANT_NEAR, HEADROOM = 60, 13  # feet
BIG_BLAST = 8
SHAKING = ("fire", "rock", "matter")


class Cast:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._figures: dict[str, Figure] = {}
        self.sparks, self.floaters = Sparks(), Floaters()

    def figure(self, actor: Actor) -> Figure:
        if actor.id not in self._figures:
            self._figures[actor.id] = Figure(actor.pos)
        return self._figures[actor.id]

    def with_headroom(self, focus: Point) -> Point:
        """Near a giant the camera looks higher, so that its head is in the picture."""
        near = any(
            it.alive and is_giant(it) and distance(it.pos, focus) < GIANT_NEAR for it in self._play.seen
        )
        return (focus[0] - HEADROOM, focus[1] - HEADROOM) if near else focus

    def through_giants(self, drawn: Sequence[Standing], camera: Camera) -> list[Standing]:
        """Whoever is behind a giant, drawn again faintly in front of it. `drawn` is all who are seen."""
        play = self._play
        living = [(actor, it) for actor, it in zip(play.seen, drawn, strict=True) if actor.alive]
        return [
            self.figure(actor)
            .standing(
                actor,
                tuple(play.sight.describe(actor).gear),
                camera,
                play.now,
                play.game.world.tick,
                tint=(),
                ghost=True,
            )
            ._replace(depth=giant.depth)
            for giant in (it for actor, it in living if is_giant(actor))
            for actor, small in living
            if small.depth < giant.depth and small.rect.colliderect(giant.rect) and not is_giant(actor)
        ]

    def hear(self, event: ev.Event, *, calm: bool) -> bool:
        """Returns whether it shakes the ground."""
        world, now, sparks, floaters = self._play.game.world, self._play.now, self.sparks, self.floaters
        actor = world.actor(getattr(event, "actor", None) or "")
        match event:
            case ev.Landed():
                sparks.landed(world, event, now)
                return not calm and event.action.shape.size >= BIG_BLAST and event.action.art in SHAKING
            case ev.Damaged() if actor:
                self.figure(actor).hurt_at, self.figure(actor).flashes = now, not calm
                sparks.burst(actor.pos, "blood", now, radius=1.2)
                colour = theme.TEXT if actor.side == "enemy" else theme.signal.bad
                floaters.add(actor.id, "" if event.amount else "0", colour, now, event.amount)
            case ev.Healed() if event.amount:
                floaters.add(event.actor, "+", theme.signal.good, now, event.amount)
            case ev.Rolled() if event.word:
                floaters.add(event.target, event.word, theme.signal.cool, now)
            case ev.Died() if actor:
                self.figure(actor).died_at = now
            case ev.Arrived() if actor:
                sparks.burst(actor.pos, "void" if actor.side == "enemy" else "life", now, radius=4)
            case ev.Departed():
                sparks.burst(event.at, "void", now, radius=4)
            case ev.Interacted() if (
                (bell := world.fixtures.get(event.fixture)) and bell.art == "bell" and bell.used
            ):
                sparks.burst(bell.pos, "spirit", now, radius=14, height=80)
            case Said() if actor and not event.in_scene:
                floaters.say(actor.id, event.text, now)
        return False
