"""What the party does when it has no orders."""

from dataclasses import replace
from functools import cache

from game.ai.tactics import MAX_TACTICS, Tactics
from game.campaign.commands import Command, Denied, SetTactics
from game.campaign.state import Game
from game.engine import clock
from game.engine.commands import Give, March
from game.engine.orders import Move
from game.engine.rules import REACH
from game.rules.seng.creation import HERO

# How long, in peace, a companion waits where it was sent before it may follow again.
PATIENCE = clock.ticks(20)


def tactics_of(game: Game, actor: str) -> Tactics:
    if actor in game.tactics:
        return game.tactics[actor]
    follows = actor != HERO and HERO in game.world.party
    return game.stage.own.playbook["balanced" if follows else game.world.actors[actor].tactics]


def set_tactics(game: Game, command: SetTactics) -> None:
    if command.actor not in game.world.party:
        raise Denied("Only a member of the party can do that.")
    if len(command.tactics) > MAX_TACTICS:
        raise Denied(f"Nobody can keep more than {MAX_TACTICS} rules in mind.")
    game.tactics[command.actor] = tuple(command.tactics)


def note_posts(game: Game, command: Command) -> None:
    """One who is sent somewhere without the hero is to stay there."""
    if isinstance(command, Give | March):
        sent = command.actors if isinstance(command, March) else (command.actor,)
        for actor in (member for member in game.world.members if member.id in sent and HERO not in sent):
            if actor.orders and isinstance(actor.orders[-1], Move):
                actor.orders[-1] = replace(actor.orders[-1], post=True)


def keep_posts(game: Game) -> None:
    """Only as time runs, so that an order which is taken back while paused leaves no trace."""
    world, posted = game.world, game.story.posted
    for actor in world.members:
        match actor.orders:
            case [*_, Move(post=True)]:
                posted[actor.id] = world.tick
            case [_, *_]:
                posted.pop(actor.id, None)
    for actor in [member for member in world.members if member.id in posted]:
        if world.in_battle:
            posted[actor.id] = world.tick
        elif world.tick > posted[actor.id] + PATIENCE and HERO in world.party and world.actors[HERO].route:
            del posted[actor.id]


def standing_orders(game: Game) -> dict[str, Tactics]:
    lists = ((actor, tactics_of(game, actor)) for actor in game.world.party)
    return {actor: _rooted(tactics) if actor in game.story.posted else tactics for actor, tactics in lists}


@cache
def _rooted(tactics: Tactics) -> Tactics:
    """The same rules, for one who is to stay within a step of its post."""
    kept = (tactic for tactic in tactics if tactic.do not in ("follow", "kite", "flee"))
    return tuple(tactic.model_copy(update={"within": REACH}) for tactic in kept)
