"""What a bot does when there is nobody to fight: loot, shop, follow the objective, explore."""

from game.campaign.commands import Command, Leave, Outfit, Recommend, TakeAll
from game.campaign.objectives import markers
from game.campaign.possessions import within_reach
from game.campaign.state import Game
from game.campaign.travel import at_exit
from game.engine.actor import Actor
from game.engine.commands import Give, March
from game.engine.geometry import Point, distance
from game.engine.orders import Interact
from game.engine.spots import nearest_cells, region_of
from game.engine.world import Fixture

# Near enough to a fixture for one hero to step up to it while the rest wait.
GATHERED = 25.0


def errands(game: Game, heroes: list[Actor]) -> list[Command]:
    world = game.world
    if game.where == "inn" and at_exit(game):
        return [*(Recommend(member) for member in world.party), Outfit(), Leave()]
    containers = [f for f in world.fixtures.values() if f.items and world.grid.among(world.explored, f.pos)]
    for container in containers:
        for hero in heroes:
            opened = container.used or container.is_pile
            if opened and hero.id in world.party and within_reach(game, hero, container):
                return [TakeAll(hero.id, container.id)]
    if any(hero.orders for hero in heroes):
        return []
    loot = [container for container in containers if _opener(game, heroes, container)]
    if game.outcome == "won":
        return _handle(game, heroes, loot[0]) if loot else [Leave()]
    goal = min(markers(game), key=lambda marker: distance(heroes[0].pos, marker.pos), default=None)
    if goal and goal.id in world.fixtures:
        # The key to what cannot be opened is in something that can.
        wanted = (world.fixtures[goal.id], *loot)
        return next((orders for fixture in wanted if (orders := _handle(game, heroes, fixture))), [])
    point = goal.pos if goal else None if game.story.objective else _frontier(game, heroes[0])
    return _march(heroes, point) if point else []


def _march(heroes: list[Actor], point: Point) -> list[Command]:
    return [March(tuple(hero.id for hero in heroes), point)]


def _opener(game: Game, heroes: list[Actor], fixture: Fixture) -> Actor | None:
    lock = fixture.lock
    has_key = lock is None or any(lock.key and member.count(lock.key) for member in game.world.members)
    able = [
        hero
        for hero in heroes
        if hero.id in game.world.party
        and game.rules.fitness(hero).pace > 0
        and (has_key or (lock and game.rules.passes(hero, "locks", lock.difficulty)))
    ]
    return min(able, key=lambda hero: distance(hero.pos, fixture.pos), default=None)


def _handle(game: Game, heroes: list[Actor], fixture: Fixture) -> list[Command]:
    opener = _opener(game, heroes, fixture)
    if opener is None:
        return []
    if distance(opener.pos, fixture.pos) > GATHERED:
        return _march(heroes, fixture.pos)
    return [Give(opener.id, Interact(fixture.id))]


def _frontier(game: Game, scout: Actor) -> Point | None:
    world = game.world
    return next(nearest_cells(region_of(world, scout) & ~world.grid.unpack(world.explored), scout.pos), None)
