"""Composes one world's picture, and finds what is under the pointer."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.campaign.events import Said
from game.engine import events as ev
from game.engine.actor import Actor
from game.engine.geometry import Point
from game.engine.rules import Description, Plan
from game.engine.world import Fixture
from game.ui import art
from game.ui.play import Play
from game.ui.view import labels, marks
from game.ui.view.camera import Camera
from game.ui.view.figures import Figure
from game.ui.view.floaters import Floaters
from game.ui.view.ground import Ground
from game.ui.view.scenery import Scenery, Standing, fixture_standing
from game.ui.view.shade import Shade
from game.ui.view.shapes import ring, stamp
from game.ui.view.sparks import Sparks, draw_action
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui


class Pointed(NamedTuple):
    ground: Point
    actor: Actor | None = None
    fixture: Fixture | None = None


class Highlight(NamedTuple):
    """What the pointer is about to do, for the picture to show."""

    things: Sequence[Actor | Fixture] = ()
    aim: tuple[Actor, Plan, Point] | None = None


class WorldView:
    def __init__(self, play: Play, camera: Camera) -> None:
        art.forget_atlases()
        self.play, self.camera, self.world = play, camera, play.game.world
        place = play.game.stage.place
        self._ground, self._scenery, self._shade = Ground(place), Scenery(place), Shade(place, self.world)
        self._sparks, self._floaters = Sparks(), Floaters()
        self._figures: dict[str, Figure] = {}
        self._described: tuple[object, dict[str, Description]] = (None, {})
        self.seconds = 0.0  # real time, for flames
        # Now, and not as a stutter when a dragon first comes into sight.
        for actor in self.world.actors.values():
            art.sheet("bodies", actor.look.body).load()

    def describe(self, actor: Actor) -> Description:
        """Asked for many times a frame, and the same until the game next changes."""
        if self._described[0] is not self.play.seen:
            self._described = (self.play.seen, {})
        known = self._described[1]
        if actor.id not in known:
            known[actor.id] = self.play.game.rules.describe(self.world, actor)
        return known[actor.id]

    def figure(self, actor: Actor) -> Figure:
        if actor.id not in self._figures:
            self._figures[actor.id] = Figure(actor.pos)
        return self._figures[actor.id]

    def hear(self, event: ev.Event) -> None:
        now = self.play.now
        actor = self.world.actors.get(getattr(event, "actor", None) or "")
        match event:
            case ev.Landed():
                self._sparks.landed(self.world, event, now)
            case ev.Damaged() if actor:
                self.figure(actor).hurt_at = now
                self._sparks.burst(actor.pos, "blood", now, radius=1.2)
                self._floaters.add(actor.id, str(event.amount), theme.TEXT if actor.side == "enemy" else theme.RED, now)
            case ev.Healed() if event.amount:
                self._floaters.add(event.actor, f"+{event.amount}", theme.GREEN, now)
            case ev.Rolled() if event.word:
                self._floaters.add(event.target, event.word, theme.DIM, now)
            case ev.Died() if actor:
                self.figure(actor).died_at = now
            case ev.Arrived() if actor:
                self._sparks.burst(actor.pos, "void" if actor.side == "enemy" else "life", now, radius=4)
            case ev.Departed():
                self._sparks.burst(event.at, "void", now, radius=4)
            case ev.Interacted() if (thing := self.world.fixtures.get(event.fixture)) and thing.art == "bell" and thing.used:
                self._sparks.burst(thing.pos, "spirit", now, radius=14, height=80)
            case Said() if actor and not event.in_scene:
                self._floaters.say(actor.id, event.text, now)

    def pointed(self, pixel: Vector2, *, fallen: bool = False) -> Pointed:
        """An actor before a fixture, and of several the one whose middle is nearest."""
        ground, camera = self.camera.to_ground(pixel), self.camera
        boxes: list[tuple[Rect, Actor | Fixture]] = [
            (self.figure(actor).core(actor, camera), actor)
            for actor in self.play.seen
            if actor.alive or (fallen and actor.team == "party")
        ]
        boxes += [(self._fixture_box(fixture), fixture) for fixture in self._fixtures()]
        hits = [(isinstance(thing, Fixture), pixel.distance_to(box.center), n) for n, (box, thing) in enumerate(boxes) if box.collidepoint(pixel)]
        thing = boxes[min(hits)[2]][1] if hits else None
        return Pointed(ground, thing) if isinstance(thing, Actor) else Pointed(ground, fixture=thing)

    def _fixtures(self) -> list[Fixture]:
        return [it for it in self.world.fixtures.values() if self.world.grid.among(self.world.explored, it.pos)]

    def _fixture_box(self, fixture: Fixture) -> Rect:
        box = fixture_standing(self.world, fixture, self.camera, self._shade, 0, lit=False).rect
        x, y = self.camera.to_screen(fixture.pos)
        half = self.camera.tile * 0.42
        # An open door is found by its lintel, so that a click through it is a move.
        bottom = box.top + box.height * 0.35 if fixture.is_door and fixture.used else y + half / 2
        return Rect(x - half, box.top, 2 * half, bottom - box.top)

    def draw(self, ui: Ui, highlight: Highlight) -> None:
        play, camera, surface = self.play, self.camera, ui.surface
        camera.fit(surface.size, ui.scale)
        self._shade.refresh(self.world)
        for actor in play.seen:
            self.figure(actor).move_to(play.position(actor))
        self._ground.draw(surface, camera, self._shade)
        marks.draw_ground_marks(surface, camera, play)
        if highlight.aim:
            marks.draw_aim(surface, camera, *highlight.aim)
        marks.draw_queue_lines(ui, camera, play)
        self._draw_rings(ui, highlight)
        standing = sorted(self._standing(surface.get_rect(), highlight), key=lambda it: it.depth)
        surface.fblits([(it.image, it.rect) for it in standing])
        for actor in self.world.living:
            if actor in play.seen or (actor.action and actor.action.art == "arrow"):
                draw_action(surface, camera, self.world, actor, play.now)
        self._sparks.draw(surface, camera, play.now)

    def draw_labels(self, ui: Ui) -> None:
        play, camera = self.play, self.camera
        heads = {actor.id: Vector2(self.figure(actor).core(actor, camera).midtop) / ui.scale for actor in play.seen}
        marks.draw_queue_numbers(ui, camera, play)
        for actor in play.seen:
            if actor.alive:
                labels.draw_vitals(ui, play, actor, self.describe(actor), heads[actor.id])
        if ui.ctrl:
            labels.draw_names(ui, camera, play)
        labels.draw_pointers(ui, camera, play)
        self._floaters.draw(ui, heads, play.now)

    def _draw_rings(self, ui: Ui, highlight: Highlight) -> None:
        selected = self.play.selected
        for actor in (actor for actor in self.play.seen if actor.alive):
            strong = actor in selected or actor in highlight.things
            colour = labels.SIDES[actor.side] if strong or actor.side == "enemy" else None
            size = round(self.camera.pixels(actor.radius + 0.5))
            image = ring(size, colour, max(1, round(ui.scale * (2 if strong else 0.8))))
            stamp(ui.surface, image, self.camera.to_screen(self.figure(actor).pos))

    def _standing(self, window: Rect, highlight: Highlight) -> list[Standing]:
        play, camera, standing, cores = self.play, self.camera, [], []
        for actor in play.seen:
            figure, description = self.figure(actor), self.describe(actor)
            lit, ghost = actor in highlight.things, "hidden" in description.conditions
            standing.append(figure.standing(actor, tuple(description.gear), camera, play.now, self.world.tick, lit=lit, ghost=ghost))
            if actor.alive:
                core = figure.core(actor, camera)
                cores.append(standing[-1]._replace(rect=core.inflate(-core.width / 2, -core.height / 2)))
        for fixture in self.world.fixtures.values():
            if fixture.is_door or self.world.grid.among(self.world.explored, fixture.pos):
                lit = fixture in highlight.things
                standing.append(fixture_standing(self.world, fixture, camera, self._shade, self.seconds, lit=lit))
        return [*standing, *self._scenery.props(window, camera, self._shade, self.seconds, cores)]
