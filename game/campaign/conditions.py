"""The "when" of a script."""

from collections.abc import Sequence

from game.campaign.state import Game
from game.content.script import Choice, Test, Trigger
from game.engine import clock
from game.engine.actor import Actor
from game.engine.events import Event, Interacted, Talked


def named(game: Game, name: str) -> list[Actor]:
    """The actor with an id, the members of a group, or the party."""
    if name == "party":
        return game.world.members
    return [actor for actor in game.world.actors.values() if name in (actor.id, actor.group)]


def allowed(
    game: Game, guarded: Trigger | Choice, events: Sequence[Event], talker: Actor | None = None
) -> bool:
    return holds(game, guarded.when, events, talker) and not (
        guarded.unless and holds(game, guarded.unless, events, talker)
    )


def holds(game: Game, test: Test, events: Sequence[Event], talker: Actor | None = None) -> bool:
    world, flags = game.world, game.story.flags
    if any(flag not in flags and flag not in game.remembered for flag in test.flags):
        return False
    if test.after and world.tick < max((flags.get(f, 0) for f in test.flags), default=0) + clock.ticks(
        test.after
    ):
        return False
    if (test.uses or test.talks) and cause(game, test, events) is None:
        return False
    area = game.stage.place.areas.get(test.enters or "")
    fixture = world.fixtures.get(test.opened or "")
    return (
        (test.bells is None or game.bells == test.bells)
        and (area is None or any(member.alive and area.holds(member.pos) for member in world.members))
        and (fixture is None or fixture.used)
        and (not test.present or any(actor.alive for actor in named(game, test.present)))
        and (not test.awake or any(actor.alive and actor.awake for actor in named(game, test.awake)))
        and all(_has_fallen(game, name) for name in test.fallen)
        and (not test.hurt or any(_under(game, actor, test.below) for actor in named(game, test.hurt)))
        and (test.peace is None or test.peace != world.in_battle)
        and (not test.carries or any(member.count(test.carries) for member in world.members))
        and (not test.member_of or (talker is not None and talker.sheet.faction == test.member_of))
    )


def cause(game: Game, test: Test, events: Sequence[Event]) -> Actor | None:
    """Whoever has just done the handling or talking that a test waits for."""
    for event in events:
        if isinstance(event, Talked) and event.other == test.talks:
            return game.world.actors.get(event.actor)
        if isinstance(event, Interacted) and event.fixture == test.uses:
            actor = game.world.actors.get(event.actor)
            if actor and actor.side == test.by:
                return actor
    return None


def _has_fallen(game: Game, name: str) -> bool:
    """An enemy that was talked round is as good as fallen. A group not yet called is not."""
    actors = named(game, name)
    foes = any(name in (spawn.id, spawn.group) and spawn.team == "enemy" for spawn in game.stage.place.spawns)
    return bool(actors) and not any(actor.alive and (actor.team == "enemy" or not foes) for actor in actors)


def _under(game: Game, actor: Actor, share: float) -> bool:
    return 0 < actor.health < share * game.rules.fitness(actor).health
