"""Fires a script's triggers, and decides when a fight is over."""

from game.campaign.conditions import allowed, cause
from game.campaign.directing import lose, perform, win
from game.campaign.state import Game
from game.engine import clock
from game.engine.actor import Actor
from game.engine.rules import Simulation


def run(game: Game, sim: Simulation) -> None:
    world, fired = game.world, game.story.fired
    # A fight is lost before it is won, so that both sides falling at once has one outcome.
    if not any(member.alive for member in world.members):
        lose(game, "The whole party has fallen.")
    if game.outcome == "lost":
        return
    for number, trigger in enumerate(game.stage.script.triggers):
        if number in fired and (
            trigger.every is None or world.tick < fired[number] + clock.ticks(trigger.every)
        ):
            continue
        if allowed(game, trigger, sim.events):
            fired[number] = world.tick
            perform(game, sim, trigger.then, cause(game, trigger.when, sim.events) or world.members[0])
    # Where the script does not say what wins, the last enemy's fall does.
    if (
        game.where == "map"
        and game.outcome is None
        and not any(_unbeaten(game, actor) for actor in world.living)
        and not any(step.do == "win" for _, step in game.stage.script.steps())
    ):
        win(game, sim)


def _unbeaten(game: Game, actor: Actor) -> bool:
    """One who is running away may yet be cornered."""
    return actor.team == "enemy" and (actor.in_the_fight or game.rules.fitness(actor).afraid)
