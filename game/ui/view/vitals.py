"""What each actor wears over its head: health, what it is doing, and its conditions."""

from collections.abc import Mapping

from pygame import FRect

from game.engine.actor import Action, Actor
from game.engine.orders import Attack
from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui

BADGE = 15
HIGHEST_CLIMB = 36  # any further from its bar, and a caption would seem to be somebody else's


def draw_vitals(ui: Ui, play: Play, bodies: Mapping[str, FRect]) -> list[FRect]:
    """Returns the room they take. Heroes' bars are drawn last, so that nothing hides them."""
    party, crowd = play.game.world.party, play.sight.by_interest[len(play.sight.prominent) :]
    for actor in crowd:
        _draw_health(ui, play, actor, _bar_over(actor, bodies[actor.id]))
    bars = [(actor, _bar_over(actor, bodies[actor.id])) for actor in reversed(play.sight.prominent)]
    taken = [bar.inflate(0, 6).move(0, 1) for _, bar in bars]
    taken += [_key_cap(bar).inflate(0, -3).move(0, 1) for actor, bar in bars if actor.id in party]
    for actor, bar in bars:
        _draw_caption(ui, play, actor, bar, taken)
    for actor, bar in bars:
        _draw_bar(ui, play, actor, bar)
    return taken


def _bar_over(actor: Actor, body: FRect) -> FRect:
    width = 22 + 6 * actor.radius
    return FRect(body.centerx - width / 2, body.top - 10, width, 3)


def _key_cap(bar: FRect) -> FRect:
    return FRect(0, 0, 13, 14).move_to(midright=(bar.x - 1, bar.centery + 2))


def _draw_health(ui: Ui, play: Play, actor: Actor, bar: FRect) -> None:
    most, side = play.game.rules.fitness(actor).health, actor.side
    if ui.ctrl or actor.health < most or (actor.awake and side != "neutral" and play.sight.in_battle):
        ui.bar(bar, actor.health / most, theme.signal.side(side))


def _draw_bar(ui: Ui, play: Play, actor: Actor, bar: FRect) -> None:
    world = play.game.world
    _draw_health(ui, play, actor, bar)
    if actor.id in world.party and len(world.party) > 1 and play.sight.in_battle:
        # The key that selects it, so that a hero can be found in any crowd.
        ui.box(key := _key_cap(bar), theme.signal.good, theme.INK)
        ui.text(str(world.party.index(actor.id) + 1), key.center, theme.WORD, theme.INK, "center")
    if actor.action and actor.phase(world.tick) != "ready":
        _draw_phases(ui, FRect(bar.x, bar.bottom + 2, bar.width, 2), actor.action, play.now)


def _draw_caption(ui: Ui, play: Play, actor: Actor, bar: FRect, taken: list[FRect]) -> None:
    action, top, text, style, colour = actor.action, bar.top - 2.1, "", theme.WORD, theme.TEXT
    if ui.ctrl:
        text = f"{actor.name} {actor.health}/{play.game.rules.fitness(actor).health}"
        style, colour = theme.SMALL, theme.signal.side(actor.side)
    elif action and not action.landed and not isinstance(action.order, Attack):
        text = action.label
    elif actor.side == "neutral" and not play.sight.in_battle:
        text, colour = actor.name, theme.GOLD
    if text:
        room = _free(FRect(0, 0, ui.measure(text, style)[0], 13).move_to(midbottom=(bar.centerx, top)), taken)
        # In a crush only an enemy's is worth covering something for.
        if ui.ctrl or actor.side == "enemy" or room.collidelist(taken) < 0:
            ui.text(text, room.center, style, colour, "center", outlined=True)
            taken.append(room)
            top = room.top - 0.1
    # An enemy's blessings can be dispelled; a friend's would only be clutter.
    conditions = play.sight.describe(actor).conditions.values()
    if badges := [it for it in conditions if it.harmful or actor.side == "enemy"]:
        room = _free(FRect(0, 0, len(badges) * BADGE, BADGE).move_to(midbottom=(bar.centerx, top)), taken)
        taken.append(room)
        for number, badge in enumerate(badges):
            ui.icon(badge.icon, FRect(room.x + number * BADGE, room.y, BADGE - 1, BADGE - 1))


def _free(wanted: FRect, taken: list[FRect]) -> FRect:
    """The lowest free room at or a little above what is wanted, if there is any."""
    places = (wanted.move(0, -climb) for climb in range(0, HIGHEST_CLIMB + 1, 4))
    return next((it for it in places if it.collidelist(taken) < 0), wanted)


def _draw_phases(ui: Ui, rect: FRect, action: Action, now: float) -> None:
    """The wind-up fills in white. Then the delay, in gold, and the recovery, in grey, drain away."""
    if not action.landed:
        ui.bar(rect, (now - action.began) / max(1, action.lands - action.began), theme.TEXT)
    else:
        colour = theme.GOLD if now < action.lands + action.delay else theme.FAINT
        ui.bar(rect, (action.ready_at - now) / max(1, action.ready_at - action.lands), colour)
