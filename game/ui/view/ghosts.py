"""Foresight on screen: while the game is paused, ghosts walk the next six seconds over and over."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.danger import announced
from game.engine import clock
from game.engine.actor import Actor
from game.engine.foresight import HORIZON, Blow, Forecast
from game.engine.geometry import Point, distance
from game.engine.sight import caught
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.figures import ghost
from game.ui.view.labels import clear_part
from game.ui.view.scenery import Standing
from game.ui.view.shapes import outline_of, ring, stamp, wash
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui

# Ticks for which the last moment is held before the walk starts again.
HOLD = 16
# A ghost this near its owner would only blur it.
APART = 2.0


class Ghosts:
    def __init__(self) -> None:
        self._forecast: Forecast | None = None
        self._since = 0.0

    def _ticks(self, play: Play, seconds: float) -> int:
        if self._forecast is not play.sight.forecast:
            self._forecast, self._since = play.sight.forecast, seconds
        return min(HORIZON, int((seconds - self._since) * clock.TICKS_PER_REAL_SECOND) % (HORIZON + HOLD))

    def standing(self, play: Play, camera: Camera, seconds: float) -> Iterator[Standing]:
        ticks = self._ticks(play, seconds)
        for actor in play.seen:
            track = play.sight.forecast.tracks.get(actor.id)
            if track and distance(actor.pos, track[ticks].pos) > APART:
                walked = ticks if track[ticks].pos != track[ticks - 1].pos else None
                yield ghost(actor, tuple(play.sight.describe(actor).gear), camera, track[ticks], walked)

    def draw_blasts(self, ui: Ui, play: Play, camera: Camera) -> None:
        """Each area that will land, and a ring wherever someone will be standing in it."""
        forecast, actors = play.sight.forecast, play.game.world.actors
        for blow in forecast.blows:
            if blow.action.shape.kind in ("circle", "line", "cone"):
                colour = theme.signal.bad if actors[blow.actor].side == "enemy" else theme.signal.cool
                outline = outline_of(blow.action.shape, blow.origin, blow.at, play.game.world.grid)
                wash(ui.surface, camera, outline, colour, 28)
                for struck in blow.struck:
                    size = round(camera.pixels(actors[struck].radius + 1.2))
                    image = ring(size, theme.GOLD, max(1, round(ui.scale)))
                    stamp(ui.surface, image, camera.to_screen(forecast.tracks[struck][blow.ticks].pos))

    def draw_times(self, ui: Ui, play: Play, camera: Camera) -> None:
        """When each selected hero gets to where it stops, and who of the party a blast will catch."""
        forecast, world = play.sight.forecast, play.game.world
        for actor in play.selected[:1] if len(play.selected) > 2 else play.selected:
            track = forecast.tracks.get(actor.id, [])
            if track and distance(actor.pos, track[-1].pos) > 2 * APART:
                arrives = next(ticks for ticks, moment in enumerate(track) if moment.pos == track[-1].pos)
                when = f"{arrives / clock.TICKS_PER_SECOND:.1f} s"
                ui.tag(when, _below(ui, camera, track[-1].pos, 10), anchor="midtop")
        for blow in forecast.blows:
            doer, action = world.actors[blow.actor], blow.action
            if action.shape.kind != "single" and not _is_threat(doer) and _hurts(play, doer.id, action.label):
                _warn(ui, camera, play, blow)

    def draw_threats(self, ui: Ui, play: Play, camera: Camera, *, foreseen: bool) -> None:
        """Who stands in each announced attack, however far off it is, and even if its maker is unseen."""
        world, tracks = play.game.world, play.sight.forecast.tracks if foreseen else {}
        for foe in filter(_is_threat, world.living):
            if (action := foe.action) and (aim := world.locate(action.order.target)):
                ticks = action.lands - world.tick
                then = {
                    it.id: replace(it, pos=tracks[it.id][min(ticks, HORIZON)].pos) if it.id in tracks else it
                    for it in play.seen
                }
                struck = caught(replace(world, actors=then), foe, action.order.target, action.shape)
                _warn(
                    ui, camera, play, Blow(ticks, foe.id, action, foe.pos, aim, tuple(it.id for it in struck))
                )


def _is_threat(actor: Actor) -> bool:
    return actor.side == "enemy" and announced(actor) is not None


def _warn(ui: Ui, camera: Camera, play: Play, blow: Blow) -> None:
    struck, shape = (play.game.world.actors[it] for it in blow.struck if it != blow.actor), blow.action.shape
    if names := [it.name for it in struck if it.team in ("party", "ally")]:
        when = f"{blow.action.label} in {blow.ticks / clock.TICKS_PER_SECOND:.1f} s"
        drop = max(26, camera.pixels(shape.size) / 2 / ui.scale + 4) if shape.kind == "circle" else 26
        words, at = f"{when} catches {', '.join(names)}", _below(ui, camera, blow.at, drop)
        hostile = play.game.world.actors[blow.actor].side == "enemy"
        ui.tag(words, at, theme.signal.bad if hostile else theme.GOLD, "midtop", within=clear_part(ui))


def _hurts(play: Play, actor_id: str, label: str) -> bool:
    """Whether an actor's ability of this name does harm to the party."""
    actor = play.game.world.actors[actor_id]
    ability = next((it for it in play.game.rules.abilities(actor) if it.name == label), None)
    if ability is None or ability.intent not in ("harm", "hinder", "dispel"):
        return False
    return actor.side == "enemy" or ability.friendly_fire


def _below(ui: Ui, camera: Camera, pos: Point, drop: float) -> tuple[float, float]:
    x, y = camera.to_screen(pos)
    return x / ui.scale, y / ui.scale + drop
