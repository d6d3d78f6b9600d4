"""Actors. A pose is read from the actor's state, so that no rule ever waits on an animation."""

from dataclasses import dataclass
from math import atan2, tau

import pygame
from pygame import FRect, Rect, Surface

from game.engine.actor import Action, Actor, Look
from game.engine.foresight import Moment
from game.engine.geometry import Point, distance
from game.ui import art
from game.ui.view.camera import BAKED_TILE, Camera
from game.ui.view.motes import haze
from game.ui.view.scenery import Standing
from game.ui.widgets.theme import Rgb

# In ticks.
FLIGHT = 4
FLINCH = 4
FLASH = 1.5
DEATH_FRAME = 2
IDLE_FRAME = 3.5
WING_FRAME = 3
TAKE_OFF = 12

WOUNDED, POINTED_AT, GHOSTLY = (110, 40, 30), (45, 45, 35), (40, 80, 120)
CORPSE_DEPTH = -1000.0
ALOFT = 130  # baked pixels above the ground
EDGE = 2
GIANT_GIRTH = 1.3  # its body is this much wider than the ground it stands on
HIGHEST_LABEL = 135  # in layout units: below the panels at the top of the window


def _sprite(
    look: Look,
    gear: tuple[str, ...],
    pose: tuple[str, int, int],
    tile: int,
    glow: tuple[int, ...],
    ghost: bool,
) -> art.Sprite:
    baked = art.sheet("bodies", look.body).tile or BAKED_TILE
    sprite = art.figure(look, gear, *pose).scaled(look.scale * tile / baked)
    if glow:
        sprite.image.fill(glow, special_flags=pygame.BLEND_RGB_ADD)
    art.packed(sprite.image, 150 if ghost else 255)
    return sprite


_small_sprite, _giant_sprite = art.kept_in_this_place(2048)(_sprite), art.kept_in_this_place(32)(_sprite)


@art.kept_in_this_place(256)
def silhouette(image: Surface, colour: Rgb) -> Surface:
    """A figure, see-through and edged with a colour, and so `EDGE` pixels bigger all round."""
    faint = image.copy()
    body = pygame.mask.from_surface(faint)
    edge = body.convolve(pygame.Mask((2 * EDGE + 1, 2 * EDGE + 1), fill=True))
    edge.erase(body, (EDGE, EDGE))
    edged = edge.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    faint.set_alpha(175)
    edged.blit(faint, (EDGE, EDGE))
    return edged


def ghost(
    actor: Actor, gear: tuple[str, ...], camera: Camera, moment: Moment, walked: float | None
) -> Standing:
    """An actor as Foresight has it: walking, if it has walked so many feet and not yet stopped."""
    body, row = art.sheet("bodies", actor.look.body), round(_eighths(moment.facing)) % 8
    pose = ("idle", row, 0) if walked is None else ("walk", row, _stride_frame(body, walked))
    picture = _giant_sprite if body.giant else _small_sprite
    sprite = picture(actor.look, gear, pose, camera.tile, GHOSTLY, ghost=True)
    return Standing(sum(moment.pos), sprite.image, sprite.rect(camera.to_screen(moment.pos)))


def is_giant(actor: Actor) -> bool:
    return art.sheet("bodies", actor.look.body).giant


def _eighths(facing: Point) -> float:
    return atan2(facing[1], facing[0]) / tau * 8


def _stride_frame(body: art.Sheet, walked: float) -> int:
    return int(walked / body.stride * body.length("walk")) % body.length("walk")


def flies(action: Action) -> bool:
    """Whether something crosses the ground during the last ticks of the wind-up."""
    return bool(action.art) and action.gesture != "drink" and action.shape.kind in ("single", "circle")


@dataclass(slots=True)
class Figure:
    """What the picture remembers of an actor from frame to frame."""

    pos: Point
    walked: float = 0.0
    hurt_at: float = -99.0
    flashes: bool = True
    died_at: float = -99.0
    row: int | None = None
    risen: float = 0.0  # 0 on the ground, 1 in full flight
    risen_at: float = -99.0

    def standing(
        self,
        actor: Actor,
        gear: tuple[str, ...],
        camera: Camera,
        now: float,
        tick: int,
        *,
        tint: tuple[int, ...],
        ghost: bool,
    ) -> Standing:
        glow = WOUNDED if self.flashes and 0 <= now - self.hurt_at < FLASH else tint
        # Each tint of a giant would be one more huge picture to make.
        picture, glow = (_giant_sprite, ()) if is_giant(actor) else (_small_sprite, glow)
        animation, frame = self._pose(actor, now, tick)
        sprite = picture(actor.look, gear, (animation, self._facing(actor), frame), camera.tile, glow, ghost)
        fallen = not actor.alive and frame == art.sheet("bodies", actor.look.body).length("death") - 1
        depth = self.pos[0] + self.pos[1] + (CORPSE_DEPTH if fallen else 0)
        return Standing(depth, sprite.image, sprite.rect(self._anchor(camera)))

    def soar(self, now: float, *, flying: bool) -> None:
        climb = abs(now - self.risen_at) / TAKE_OFF
        self.risen, self.risen_at = pygame.math.clamp(self.risen + (climb if flying else -climb), 0, 1), now

    def _anchor(self, camera: Camera) -> Point:
        x, y = camera.to_screen(self.pos)
        return x, y - self.risen * ALOFT * camera.scale

    def shadow(self, actor: Actor, camera: Camera) -> Standing:
        """For a giant, which is far wider than its ring."""
        image = haze(round(camera.pixels(2.6 * actor.radius)), (10, 8, 24), 130)
        return Standing(CORPSE_DEPTH, image, image.get_rect(center=camera.to_screen(self.pos)))

    def move_to(self, pos: Point) -> None:
        self.walked += distance(self.pos, pos)
        self.pos = pos

    def core(self, actor: Actor, camera: Camera) -> Rect:
        """The box from head to feet that a click finds it by."""
        x, y = self._anchor(camera)
        half = camera.pixels(actor.radius) * (GIANT_GIRTH if is_giant(actor) else 1)
        standing = art.sheet("bodies", actor.look.body).height * actor.look.scale * camera.scale
        height = standing if actor.alive else half / 2
        return Rect(x - half, y - height, 2 * half, height + half / 2 + self.risen * ALOFT * camera.scale)

    def labelled(self, actor: Actor, camera: Camera, ui_scale: float) -> FRect:
        """The core in layout units, for labels to stand on. A giant wears them on its chest, in view."""
        box = FRect(*(edge / ui_scale for edge in self.core(actor, camera)))
        drop = min(max(0.4 * box.height, HIGHEST_LABEL - box.top), 0.7 * box.height) if is_giant(actor) else 0
        return FRect(box.x, box.y + drop, box.width, box.height - drop)

    def _facing(self, actor: Actor) -> int:
        turn = _eighths(actor.facing)
        # It turns only well past the halfway point, so that a heading between two does not flicker.
        if self.row is None or abs((turn - self.row + 4) % 8 - 4) > 0.65:
            self.row = round(turn) % 8
        return self.row

    def _pose(self, actor: Actor, now: float, tick: int) -> tuple[str, int]:
        body, action = art.sheet("bodies", actor.look.body), actor.action
        if not actor.alive:
            return "death", min(body.length("death") - 1, max(0, int((now - self.died_at) / DEATH_FRAME)))
        if self.risen and "fly" in body.animations:
            return "fly", int(now / WING_FRAME) % body.length("fly")
        if action and now < action.lands + action.delay and actor.moved_at < action.began:
            animation = "cast" if action.gesture == "drink" else action.gesture
            animation = animation if animation in body.animations else "attack"
            # The last two frames are the blow and the follow-through.
            blow, at = body.length(animation) - 2, action.lands - (FLIGHT if flies(action) else 0)
            if now < at:
                return animation, max(0, int(blow * (now - action.began) / max(1, at - action.began)))
            return animation, blow + (now - at > action.delay / 2)
        if actor.route or actor.moved_at >= tick:
            return "walk", _stride_frame(body, self.walked)
        if 0 <= now - self.hurt_at < FLINCH:
            return "flinch", int((now - self.hurt_at) / FLINCH * body.length("flinch"))
        return "idle", int(now / IDLE_FRAME + len(actor.id) + actor.pos[0]) % body.length("idle")
