"""The will to live: holding, flight, surrender, and fighting on when there is no way out."""

import numpy as np

from game.engine.actor import Condition
from game.engine.effects import Afflict, Dismiss, Drive, Effect, Lift
from game.engine.events import Noted, Rolled
from game.engine.geometry import TILE, Point, cell_of
from game.engine.grid import Lanes
from game.engine.rules import REACH
from game.engine.spots import nearest_cells
from game.engine.world import World
from game.rules.dark_saga.rolls import D10
from game.rules.dark_saga.schema import Character, Sheet
from game.rules.dark_saga.stats import agility

# The strength of STEADY is how many of the group will have fallen at its bearer's next check.
STEADY, FLEEING, SURRENDERED, DESPERATE = "steady", "fleeing", "surrendered", "desperate"
# Feet from every enemy at which one has got away: out of their sight, and in it.
HIDDEN_AT, GONE_AT = 30.0, 60.0
GLANCE_EVERY = 5


def broken(actor: Character) -> bool:
    return any(held.id in (FLEEING, SURRENDERED) for held in actor.conditions)


def after_death(world: World[Sheet], victim: Character) -> list[Effect]:
    group = [it for it in world.actors.values() if (it.team, it.group) == (victim.team, victim.group)]
    fallen = sum(not it.alive for it in group)
    fighting = [it for it in group if it.alive and not broken(it)]
    effects: list[Effect] = []
    for actor in fighting:
        morale, steady = actor.sheet.morale, actor.condition(STEADY)
        due = steady.strength if steady else _half(len(group))
        if morale is None or fallen < due or actor.condition(DESPERATE) or not _enemies(world, actor):
            continue
        die = world.dice.roll(D10)
        sums = f"{die} must not be over Morale {morale}"
        if die <= morale:
            held = Condition(STEADY, actor.id, world.tick, strength=fallen + _half(len(fighting)))
            effects += [
                Rolled(actor.id, f"{actor.name} stands firm.", sums, "holds"),
                Afflict(actor.id, held),
            ]
        else:
            effects += _lose_heart(world, actor, sums)
    return effects


def _half(count: int) -> int:
    return (count + 1) // 2


def _enemies(world: World[Sheet], actor: Character) -> list[Character]:
    """By team, since one who has broken is on no side."""
    teams = ("party", "ally") if actor.team == "enemy" else ("enemy",)
    return [other for other in world.living if other.side in teams]


def _lose_heart(world: World[Sheet], actor: Character, sums: str) -> list[Effect]:
    if agility(actor) <= agility(min(_enemies(world, actor), key=actor.gap)):
        yielded = Condition(SURRENDERED, actor.id, world.tick, team="neutral")
        return [Rolled(actor.id, f"{actor.name} loses heart.", sums, "yields"), Afflict(actor.id, yielded)]
    refuge = _refuge(world, actor)
    if refuge is None:
        cornered = Rolled(actor.id, f"{actor.name} loses heart, but is cornered.", sums, "cornered")
        return [cornered, *fight_on(world, actor)]
    flight = Condition(FLEEING, actor.id, world.tick, period=GLANCE_EVERY, team="neutral")
    flees = Rolled(actor.id, f"{actor.name} loses heart.", sums, "flees")
    return [flees, Afflict(actor.id, flight), Drive(actor.id, refuge)]


def _refuge(world: World[Sheet], actor: Character) -> Point | None:
    """The nearest safety that can be had without passing an enemy."""
    grid, here = world.grid, cell_of(actor.pos)
    passable = grid.lanes(actor.radius).open.copy()
    safe = passable.copy()
    xs, ys = (np.indices(passable.shape) + 0.5) * TILE
    for enemy in _enemies(world, actor):
        squares = (xs - enemy.pos[0]) ** 2 + (ys - enemy.pos[1]) ** 2
        in_sight = grid.unpack(grid.view(cell_of(enemy.pos)))
        passable &= squares > (REACH + enemy.radius) ** 2
        safe &= squares > np.where(in_sight, GONE_AT, HIDDEN_AT) ** 2
    passable[here] = True
    return next(nearest_cells(Lanes(passable).region(here) & safe, actor.pos), None)


def keep_running(world: World[Sheet], actor: Character) -> list[Effect]:
    """Whoever has stopped has either got away or been headed off."""
    if actor.impulse:
        return []
    enemies = _enemies(world, actor)
    if any(actor.gap(it) <= HIDDEN_AT and world.grid.sees(it.pos, actor.pos) for it in enemies):
        return [Noted(f"{actor.name} is cornered."), *fight_on(world, actor)]
    return [Noted(f"{actor.name} gets away."), Dismiss(actor.id)]


def fight_on(world: World[Sheet], actor: Character) -> list[Effect]:
    desperate = Condition(DESPERATE, actor.id, world.tick)
    return [Lift(actor.id, FLEEING), Lift(actor.id, SURRENDERED), Afflict(actor.id, desperate)]
