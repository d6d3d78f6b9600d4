"""What the picture remembers of recent events: flinches, sparks and floating words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.events import Said
from game.engine import events as ev
from game.engine.actor import Actor
from game.engine.geometry import Point, distance
from game.ui.play import Play
from game.ui.view.auras import tint_of
from game.ui.view.camera import Camera
from game.ui.view.figures import EDGE, Figure, is_giant, silhouette
from game.ui.view.floaters import Floaters
from game.ui.view.scenery import Standing
from game.ui.view.sparks import Sparks
from game.ui.widgets import theme

GIANT_NEAR, HEADROOM = 60, 13  # feet
BIG = 3  # the radius of a body that can hide a hero
BIG_BLAST = 8
# What flies from a wound, where it is not blood.
BLOOD = {
    **dict.fromkeys(("skeleton", "skeleton-archer", "barrow-king", "clay-guardian"), "rock"),
    **dict.fromkeys(("spider", "spiderling", "spider-queen", "egg"), "venom"),
    **dict.fromkeys(("wight", "ancestor", "spirit-wolf", "dragon"), "frost"),
    **dict.fromkeys(("imp", "hell-imp", "demon", "demon-knight", "demon-lord"), "fire"),
}
SHAKING = ("fire", "rock", "matter")


class Costume(NamedTuple):
    gear: tuple[str, ...]
    tint: tuple[int, ...]
    hidden: bool


class Cast:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._figures: dict[str, Figure] = {}
        self._costumes: dict[str, tuple[object, Costume]] = {}
        self.sparks, self.floaters = Sparks(), Floaters()

    def figure(self, actor: Actor) -> Figure:
        if actor.id not in self._figures:
            self._figures[actor.id] = Figure(actor.pos)
        return self._figures[actor.id]

    def costume(self, actor: Actor) -> Costume:
        """Kept until what it is made from changes, since describing a whole crowd takes a frame."""
        source, kept = (actor.sheet, actor.pack, actor.conditions), self._costumes.get(actor.id)
        if kept is None or kept[0] != source:
            told = self._play.sight.describe(actor)
            costume = Costume(tuple(told.gear), tint_of(told.conditions), "hidden" in told.conditions)
            kept = self._costumes[actor.id] = source, costume
        return kept[1]

    def with_headroom(self, focus: Point) -> Point:
        """Near a giant the camera looks higher, so that its head is in the picture."""
        near = any(
            it.alive and is_giant(it) and distance(it.pos, focus) < GIANT_NEAR for it in self._play.seen
        )
        return (focus[0] - HEADROOM, focus[1] - HEADROOM) if near else focus

    def place(self, actor: Actor) -> None:
        play, figure = self._play, self.figure(actor)
        figure.move_to(play.position(actor))
        figure.soar(play.now, flying=actor.alive and play.game.rules.fitness(actor).flying)

    def round_the_big(self, drawn: Sequence[Standing], camera: Camera) -> list[Standing]:
        """Giants' shadows, and whoever a much bigger body hides, drawn again in outline in front of it.

        `drawn` has a picture for each actor who is seen.
        """
        living = [(actor, it) for actor, it in zip(self._play.seen, drawn, strict=True) if actor.alive]
        return [self.figure(actor).shadow(actor, camera) for actor, _ in living if is_giant(actor)] + [
            Standing(
                front.depth,
                silhouette(back.image, theme.signal.side(actor.side)),
                back.rect.move(-EDGE, -EDGE),
            )
            for big, front in living
            if big.radius >= BIG
            for actor, back in living
            if actor.radius < big.radius
            and back.depth < front.depth
            and front.rect.collidepoint(back.rect.center)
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
                sparks.burst(actor.pos, BLOOD.get(actor.look.body, "blood"), now, radius=1.2)
                colour = theme.TEXT if actor.side == "enemy" else theme.signal.bad
                floaters.add(actor.id, "" if event.amount else "0", colour, now, event.amount)
            case ev.Healed() if event.amount:
                floaters.add(event.actor, "+", theme.signal.good, now, event.amount)
            case ev.Rolled() if event.word:
                floaters.add(event.target, event.word, theme.signal.cool, now)
            case ev.Died() if actor:
                self.figure(actor).died_at = now
                floaters.hush(actor.id)
            case ev.Arrived() if actor:
                sparks.burst(actor.pos, "void" if actor.side == "enemy" else "spirit", now, radius=4)
            case ev.Departed():
                sparks.burst(event.at, "void", now, radius=4)
            case ev.Interacted() if (
                (bell := world.fixtures.get(event.fixture)) and bell.art == "bell" and bell.used
            ):
                sparks.burst(bell.pos, "spirit", now, radius=14, height=80)
            case Said() if actor and not event.in_scene:
                floaters.say(actor.id, event.text, now)
        return False
