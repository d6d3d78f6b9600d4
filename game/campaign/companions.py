"""What the party does when it has no orders."""

from dataclasses import replace
from functools import cache

from game.ai.tactics import MAX_TACTICS, Tactics
from game.campaign.commands import Command, Denied, SetTactics
from game.campaign.state import Game
from game.engine import clock
from game.engine.actor import Actor
from game.engine.commands import Give, March, Suggest
from game.engine.orders import Cast, Move
from game.engine.outcomes import apply
from game.engine.rules import REACH, Ability, Simulation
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


def note_power(game: Game, suggestion: Suggest) -> None:
    order, actor = suggestion.order, game.world.actors[suggestion.actor]
    if isinstance(order, Cast) and actor.id in game.world.party and _power(game, actor, order.ability):
        game.story.kindled.append((actor.id, order.ability))


def tend_powers(game: Game, sim: Simulation) -> None:
    """What tactics switched on they switch off, as it falls due in peace or would eat into the reserve."""
    for entry in game.story.kindled[:]:
        actor = game.world.actors.get(entry[0])
        power, held = actor and _power(game, actor, entry[1]), actor and actor.condition(entry[1])
        if not (actor and power and held and held.period):
            game.story.kindled.remove(entry)
        elif (game.world.tick + 1 - held.since) % held.period == 0 and not _worth_upkeep(game, actor, power):
            apply(sim, game.rules.resolve(game.world, actor, Cast(power.id, actor.id)))


def _power(game: Game, actor: Actor, ability: str) -> Ability | None:
    return next((it for it in game.rules.abilities(actor) if it.id == ability and it.intent == "power"), None)


def _worth_upkeep(game: Game, actor: Actor, power: Ability) -> bool:
    left, pool = actor.pools["energy"] - power.cost, game.rules.fitness(actor).pools["energy"]
    rules = (tactic for tactic in tactics_of(game, actor.id) if tactic.do == "power")
    return game.world.in_battle and any(left >= tactic.reserve * pool for tactic in rules)


def standing_orders(game: Game) -> dict[str, Tactics]:
    lists = ((actor, tactics_of(game, actor)) for actor in game.world.party)
    return {actor: _rooted(tactics) if actor in game.story.posted else tactics for actor, tactics in lists}


@cache
def _rooted(tactics: Tactics) -> Tactics:
    """The same rules, for one who is to stay within a step of its post."""
    kept = (tactic for tactic in tactics if tactic.do not in ("follow", "kite", "flee"))
    return tuple(tactic.model_copy(update={"within": REACH}) for tactic in kept)
