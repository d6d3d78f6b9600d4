"""The expert, the novice and the idle."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.tactics import playbook
from game.ai.thinking import mind_of
from game.bots.errands import errands
from game.bots.scouting import scouting
from game.campaign import dialogue
from game.campaign.commands import Command, Reply, SetTactics
from game.campaign.companions import tactics_of
from game.campaign.objectives import markers
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.commands import Give
from game.engine.geometry import distance
from game.engine.orders import Attack, Cast, Interact, Order, Use
from game.engine.rules import Plan, Simulation
from game.engine.sight import seen_by_party
from game.rules.seng.creation import HERO

Bot = Callable[[Game], list[Command]]

# About as often as a busy player looks.
LOOK_EVERY = 5


def _idle(game: Game) -> list[Command]:
    return [Reply(0)] if game.story.conversations else _take_charge(game)


def _take_charge(game: Game) -> list[Command]:
    plain = playbook()["hero"]
    return [SetTactics(member, plain) for member in game.world.party if tactics_of(game, member) != plain]


def _player(tactics: str, game: Game, *, hero_only: bool = False) -> list[Command]:
    if game.story.conversations:
        return [_answer(game) if tactics == "expert" else Reply(0)]
    if not hero_only and (changes := _take_charge(game)):
        return changes
    if game.world.tick % LOOK_EVERY:
        return []
    sim = game.simulation()
    foes = [actor for actor in seen_by_party(sim) if actor.alive and actor.side == "enemy"]
    heroes = [actor for actor in game.world.living if actor.side == "party"]
    if hero_only:
        heroes = [actor for actor in heroes if actor.id == HERO] or heroes[:1]
    if not heroes:
        return []
    if tactics == "expert" and (sneaking := scouting(game, heroes)) is not None:
        return sneaking
    runners = list(_runners(game, heroes)) if foes else []
    busy = [runner.actor for runner in runners]
    foes = [foe for foe in foes if foe.awake] or foes
    orders = list(_fight(game, sim, tactics, [hero for hero in heroes if hero.id not in busy], foes))
    if foes or orders or any(isinstance(hero.order, Attack | Cast | Use) for hero in heroes):
        return [*runners, *orders]
    if tactics == "expert":
        heroes.sort(key=partial(_marches_behind, game))
    return errands(game, heroes)


def _marches_behind(game: Game, hero: Actor) -> bool:
    casts = any(it.intent == "harm" and it.cost for it in game.rules.abilities(hero))
    return casts or hero.id not in game.world.party


def _answer(game: Game) -> Reply:
    offered = dialogue.choices(game)
    return Reply(next((n for n, choice in enumerate(offered) if dialogue.persuades(game, choice)), 0))


def _runners(game: Game, heroes: list[Actor]) -> Iterator[Give]:
    """Send the nearest hero to each thing that the objective wants handled under fire."""
    free = list(heroes)
    for marker in markers(game):
        fixture = game.world.fixtures.get(marker.id)
        if fixture and free and not fixture.is_container and not fixture.is_door:
            errand = Interact(marker.id)
            runner = min(free, key=lambda hero: (hero.order != errand, distance(hero.pos, marker.pos)))
            free.remove(runner)
            yield Give(runner.id, errand)


def _fight(
    game: Game, sim: Simulation, tactics: str, heroes: list[Actor], foes: list[Actor]
) -> Iterator[Give]:
    marked = [marker.id for marker in markers(game)] if tactics == "expert" else []
    helping = set()
    for hero in heroes:
        mind = mind_of(sim, hero, foes)
        # Only danger is worth abandoning a wind-up for.
        winding_up = hero.action is not None and not hero.action.landed
        targets = [foe for foe in mind.foes if not winding_up and _can_be_hurt(sim, hero, foe)]
        mind.targets = [foe for foe in targets if foe.id in marked] or targets
        order = mind.choose([t for t in playbook()[tactics] if t.do == "dodge" or not winding_up])
        if order and (not hero.orders or order != hero.order):
            # A second caster of the same help waits a look, and then sees that it is on its way.
            help_ = _help_in(sim, hero, order)
            if help_ is None or help_ not in helping:
                helping.add(help_)
                yield Give(hero.id, order)


def _help_in(sim: Simulation, hero: Actor, order: Order) -> str | None:
    helpful = (
        it.id
        for it in sim.rules.abilities(hero)
        if it.intent in ("boost", "cure", "heal") or (it.intent, it.aimed_at) == ("hinder", "ground")
    )
    return order.ability if isinstance(order, Cast) and order.ability in helpful else None


def _can_be_hurt(sim: Simulation, hero: Actor, foe: Actor) -> bool:
    plan = sim.rules.plan(sim.world, hero, Attack(foe.id))
    if isinstance(plan, Plan):
        return plan.amount != (0, 0)
    casts = (ability for ability in sim.rules.abilities(hero) if ability.intent == "harm")
    return sim.rules.fitness(foe).flying and any(casts)


BOTS: dict[str, Bot] = {
    "expert": partial(_player, "expert"),
    "novice": partial(_player, "novice"),
    # A novice who leaves the companions to their own tactics.
    "leader": partial(_player, "novice", hero_only=True),
    "idle": _idle,
}
