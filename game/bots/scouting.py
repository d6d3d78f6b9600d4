"""The expert's way past sentries: one hero goes on alone, hidden."""

from game.campaign.commands import Command
from game.campaign.objectives import markers
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.commands import Give
from game.engine.orders import Cast, Interact
from game.engine.rules import Plan
from game.rules.seng.stealth import HIDE


def scouting(game: Game, heroes: list[Actor]) -> list[Command] | None:
    """None, unless there is a gong to reach, nobody is roused yet, and someone can hide."""
    world, rules = game.world, game.rules
    marked = (world.fixtures.get(marker.id) for marker in markers(game))
    gong = next((fixture for fixture in marked if fixture and fixture.art == "gong"), None)
    if gong is None or world.in_battle:
        return None
    for hero in heroes:
        if rules.fitness(hero).hidden:
            return [] if hero.orders else [Give(hero.id, Interact(gong.id))]
    for hero in heroes:
        if isinstance(rules.plan(world, hero, Cast(HIDE, hero.id)), Plan):
            return [Give(hero.id, Cast(HIDE, hero.id))]
    return None
