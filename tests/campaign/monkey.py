"""A player who clicks at random, and what must stay true whatever it clicks."""

import random
from collections import Counter
from itertools import combinations

from game.bots.players import BOTS
from game.campaign import commands as c
from game.campaign.checking import game_problems
from game.campaign.stepping import step
from game.engine import commands as e
from game.engine.orders import Attack, Cast, Interact, Move, Talk, Use
from game.rules.seng.codex import codex

# Long enough for a wind-up and its delay, which nobody walks out of.
LONGEST_OVERLAP = 110


def any_command(game, dice):
    world, pick = game.world, dice.choice
    heroes = [actor for actor in world.actors.values() if actor.team == "party"]
    hero, flip = pick(heroes), dice.random() < 0.3
    near = pick([hero, *world.actors.values()]).pos
    point = (near[0] + dice.uniform(-25, 25), near[1] + dice.uniform(-25, 25))
    thing = pick([*world.actors, *world.fixtures, "nothing"])
    holder = pick([*world.party, *world.fixtures, hero.id])
    aim, item = pick([thing, thing, hero.id, point]), pick(list(codex().items))
    ability = pick(game.rules.abilities(hero))
    orders = [Move(point), Attack(thing), Talk(thing), Interact(thing), Use(item, aim)]
    orders += [Cast(pick(list(codex().spells)), aim), *[ability.order(aim)] * 6]
    slot = pick([None, None, "weapon", "hand", "armor", "helmet", "amulet"])
    commands = [
        e.March(tuple(actor.id for actor in heroes), point, flip),
        e.Stop(hero.id),
        e.Hold(hero.id, flip),
        e.Fastmove(flip),
        e.Promote(hero.id),
        c.Reply(pick([None, 0, 1, 2, 9])),
        pick([c.Return(), c.Leave(), c.Retry(), c.SetDifficulty("story"), c.Outfit()]),
        pick([c.Recommend(hero.id), c.SpendPoints(hero.id, (pick(list(codex().skills)),))]),
        c.MoveItem(holder, dice.randint(-1, 6), dice.randint(0, 2), pick([None, *world.party]), slot, flip),
        c.MoveItem(hero.id, dice.randint(0, 6), 1, holder, slot, flip),
        c.TakeAll(hero.id, holder),
        pick([c.Buy(hero.id, item, dice.randint(0, 2)), c.Sell(hero.id, dice.randint(-1, 6))]),
    ]
    return pick([pick(commands), e.Give(hero.id, pick(orders), flip)])


def belongings(world):
    packs = [*(member.pack for member in world.members), *(f.items for f in world.fixtures.values())]
    return sum((Counter({stack.item: stack.count}) for pack in packs for stack in pack), Counter())


def check_bodies(game, overlaps):
    world = game.world
    for actor in world.living:
        fitness = game.rules.fitness(actor)
        assert world.grid.fits(actor.pos, actor.radius - 1e-6), f"{actor.id} is inside a wall"
        assert actor.health <= fitness.health
        assert all(0 <= actor.pools[pool] <= most for pool, most in fitness.pools.items())
    fitnesses = {actor: game.rules.fitness(actor) for actor in world.living if actor.route is None}
    able = [actor for actor, fitness in fitnesses.items() if fitness.pace and not fitness.helpless]
    now = {(a, b): overlaps[a, b] + 1 for a, b in combinations(able, 2) if a.gap(b) < -0.5}
    assert max(now.values(), default=0) < LONGEST_OVERLAP, [(a.id, b.id) for a, b in now]
    return Counter(now)


def rampage(game, seed, steps):
    """The expert plays too, so that the monkey gets further than the first room."""
    dice, overlaps = random.Random(seed), Counter()
    for number in range(steps):
        if dice.random() < 0.3:
            command, before = any_command(game, dice), belongings(game.world)
            step(game, [command], paused=True)
            if isinstance(command, c.MoveItem | c.TakeAll | e.Give):
                assert belongings(game.world) == before, command
        step(game, BOTS["expert"](game) if number % 200 > 60 else [])
        overlaps = check_bodies(game, overlaps)
        assert game.gold >= 0
        if number % 100 == 0:
            assert list(game_problems(game)) == []
