"""Composes one world's picture, and finds what is under the pointer."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.campaign.history import Moment
from game.engine.actor import Actor
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.rules import Description, Plan
from game.engine.world import Fixture, World
from game.ui import art
from game.ui.play import Play
from game.ui.settings import Settings
from game.ui.sound import Sound
from game.ui.view import labels, marks, queues
from game.ui.view.auras import draw_auras
from game.ui.view.camera import Camera
from game.ui.view.cast import Cast
from game.ui.view.figures import POINTED_AT, Figure, is_giant
from game.ui.view.ghosts import Ghosts
from game.ui.view.ground import Ground
from game.ui.view.scenery import Scenery, Standing, fixture_standing
from game.ui.view.shade import Shade
from game.ui.view.shapes import ring, stamp
from game.ui.view.sparks import draw_action
from game.ui.view.vitals import draw_vitals
from game.ui.view.weather import Weather
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui

SHAKE = 7.0


class Pointed(NamedTuple):
    ground: Point
    actor: Actor | None = None
    fixture: Fixture | None = None


class Highlight(NamedTuple):
    """What the pointer is about to do, for the picture to show."""

    things: Sequence[Actor | Fixture] = ()
    aim: tuple[Actor, Plan, Point] | None = None
    endangered: Sequence[Actor] = ()  # friends who would be caught
    way: Sequence[Point] = ()
    places: Sequence[Point] = ()  # where a formation would stand


class WorldView:
    def __init__(self, play: Play, camera: Camera, settings: Callable[[], Settings]) -> None:
        art.forget_the_place()
        self.play, self.camera, self._settings = play, camera, settings
        place = play.game.stage.place
        self._scenery, self._shade = Scenery(place), Shade(place, self.world)
        self._ground = Ground(place, self._scenery, self._shade)
        self._weather, self._ghosts = Weather(place), Ghosts()
        self.cast = Cast(play)
        self._foresight = False
        self.seconds = 0.0  # real time, for flames
        camera.centre()
        camera.focus = Vector2(self._middle())
        # Now, and not as a stutter when a dragon first comes into sight.
        for actor in self.world.actors.values():
            art.sheet("bodies", actor.look.body).load()

    @property
    def world(self) -> World:
        return self.play.game.world

    def describe(self, actor: Actor) -> Description:
        return self.play.sight.describe(actor)

    def figure(self, actor: Actor) -> Figure:
        return self.cast.figure(actor)

    def select(self, actor_ids: Iterable[str], *, toggle: bool = False) -> None:
        self.play.select(actor_ids, toggle=toggle)
        self.camera.centre()
        if self.play.paused:
            # What the player means to click next must not slide away from the pointer.
            self.camera.glance = Vector2(self.camera.focus)
            self.play.to_show = [self.play.position(actor) for actor in self.play.selected]

    def follow(self, seconds: float) -> None:
        self.camera.follow(self.cast.with_headroom(self._middle()), seconds)

    def _middle(self) -> Point:
        spots = [self.play.position(actor) for actor in self.play.selected]
        return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)

    def jump_to(self, moment: Moment) -> None:
        self.play.look_at(moment)
        self.cast = Cast(self.play)

    def show_news(self, seconds: float, sound: Sound) -> list[Event]:
        """Turn what has happened since the last frame into sights and sounds, and hand it on."""
        self.seconds += seconds
        news, self.play.news = self.play.news, []
        for event in news:
            if self.cast.hear(event, calm=self._settings().calm):
                self.camera.shake = SHAKE
            sound.hear(self.play.game, event, self._pan(event))
        return news

    def _pan(self, event: Event) -> float | None:
        actor = self.world.actor(getattr(event, "actor", None) or getattr(event, "target", ""))
        if actor is None:
            return 0.0
        across = (
            self.camera.project(actor.pos)[0]
            - self.camera.project((self.camera.focus.x, self.camera.focus.y))[0]
        )
        return min(max(across / (12 * self.camera.tile), -1), 1) if actor in self.play.seen else None

    def pointed(self, pixel: Vector2, *, fallen: bool = False) -> Pointed:
        """An actor before a giant before a fixture, and of several the one whose middle is nearest."""
        ground, camera = self.camera.to_ground(pixel), self.camera
        boxes: list[tuple[Rect, Actor | Fixture]] = [
            (self.figure(actor).core(actor, camera), actor)
            for actor in self.play.seen
            if actor.alive or (fallen and actor.team == "party")
        ]
        boxes += [(self._fixture_box(fixture), fixture) for fixture in self._fixtures()]
        hits = [
            (
                isinstance(thing, Fixture),
                isinstance(thing, Actor) and is_giant(thing),
                pixel.distance_to(box.center),
                n,
            )
            for n, (box, thing) in enumerate(boxes)
            if box.collidepoint(pixel)
        ]
        thing = boxes[min(hits)[-1]][1] if hits else None
        return Pointed(ground, thing) if isinstance(thing, Actor) else Pointed(ground, fixture=thing)

    def _fixtures(self) -> list[Fixture]:
        return [
            it for it in self.world.fixtures.values() if self.world.grid.among(self.world.explored, it.pos)
        ]

    def _fixture_box(self, fixture: Fixture) -> Rect:
        box = fixture_standing(self.play.game, fixture, self.camera, self._shade, 0, lit=False).rect
        x, y = self.camera.to_screen(fixture.pos)
        half = self.camera.tile * 0.42
        # An open door is found by its lintel, so that a click through it is a move.
        bottom = box.top + box.height * 0.35 if fixture.is_door and fixture.used else y + half / 2
        return Rect(x - half, box.top, 2 * half, bottom - box.top)

    def draw(self, ui: Ui, highlight: Highlight, *, foresight: bool = False) -> None:
        play, camera, surface = self.play, self.camera, ui.surface
        self._foresight = foresight and play.paused and self._settings().foresight
        camera.fit(surface.size, ui.window_scale)
        self._shade.refresh(self.world)
        for actor in play.seen:
            self.cast.place(actor)
        self._ground.draw(surface, camera)
        self._weather.draw_liquids(surface, camera, self._shade, self.seconds)
        self._draw_marks(ui, highlight)
        standing = self._standing(surface.get_rect(), highlight)
        if self._foresight:
            standing += self._ghosts.standing(play, camera, self.seconds)
        self._scenery.draw(surface, camera, standing)
        seen = set(play.seen)
        for actor in self.world.living:
            if actor.action and (actor in seen or actor.action.art == "arrow"):
                draw_action(surface, camera, self.world, actor, play.now)
        for actor in play.sight.prominent:
            if actor.conditions:
                body = self.figure(actor).core(actor, camera)
                draw_auras(surface, body, self.describe(actor).conditions, camera.scale, play.now)
        self.cast.sparks.draw(surface, camera, play.now, 0.45 if self._settings().calm else 1)
        self._weather.draw_air(surface, camera, self.seconds)

    def draw_labels(self, ui: Ui) -> None:
        play, camera = self.play, self.camera
        bodies = {actor.id: self.figure(actor).labelled(actor, camera, ui.scale) for actor in play.seen}
        queues.draw_numbers(ui, camera, play)
        if self._foresight:
            self._ghosts.draw_times(ui, play, camera)
        vitals = draw_vitals(ui, play, bodies)
        if ui.ctrl:
            labels.draw_names(ui, camera, play)
        labels.draw_pointers(ui, camera, play)
        self.cast.floaters.draw(ui, bodies, vitals, play.now)
        self._ghosts.draw_threats(ui, play, camera, foreseen=self._foresight)

    def _draw_marks(self, ui: Ui, highlight: Highlight) -> None:
        play, camera, selected = self.play, self.camera, self.play.selected
        prominent = play.sight.prominent
        marks.draw_ground_marks(ui.surface, camera, play)
        if self._foresight:
            self._ghosts.draw_blasts(ui, play, camera)
        if highlight.aim:
            marks.draw_aim(ui.surface, camera, self.world.grid, *highlight.aim)
        marks.draw_intentions(
            ui,
            camera,
            play,
            [it for it in play.seen if it in highlight.things or (play.paused and it in prominent)],
        )
        queues.draw_way(ui, camera, list(highlight.way), theme.TEXT)
        queues.draw_lines(ui, camera, play)
        for place in highlight.places:
            stamp(ui.surface, ring(round(camera.pixels(1.5)), theme.TEXT, 1), camera.to_screen(place))
        for actor in (actor for actor in self.play.seen if actor.alive):
            strong = actor in selected or actor in highlight.things
            colour = theme.signal.side(actor.side) if strong or actor.side == "enemy" else None
            if actor in highlight.endangered:
                colour = theme.GOLD
            size = round(self.camera.pixels(actor.radius + 0.5))
            image = ring(size, colour, max(1, round(ui.scale * (2 if strong else 0.8))))
            stamp(ui.surface, image, self.camera.to_screen(self.figure(actor).pos))

    def _standing(self, window: Rect, highlight: Highlight) -> list[Standing]:
        play, camera, standing, cores = self.play, self.camera, [], []
        now, tick = play.now, self.world.tick
        for actor in play.seen:
            figure, (gear, tint, hidden) = self.figure(actor), self.cast.costume(actor)
            tint = POINTED_AT if actor in highlight.things else tint
            standing.append(drawn := figure.standing(actor, gear, camera, now, tick, tint=tint, ghost=hidden))
            if actor.alive:
                cores.append(Standing(drawn.depth, drawn.image, figure.core(actor, camera).scale_by(0.5)))
        standing += self.cast.round_the_big(standing, camera)
        for fixture in self.world.fixtures.values():
            if fixture.is_door or self.world.grid.among(self.world.explored, fixture.pos):
                lit = fixture in highlight.things
                standing.append(
                    fixture_standing(self.play.game, fixture, camera, self._shade, self.seconds, lit=lit)
                )
        return [*standing, *self._scenery.moving(window, camera, self._shade, self.seconds, cores)]
