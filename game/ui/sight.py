"""What is worked out from the game for the screen, and kept until the game next changes."""

from functools import cached_property

from game.campaign.objectives import watch_rings
from game.campaign.state import Game
from game.engine.acting import plan_order, within_reach
from game.engine.actor import Actor
from game.engine.foresight import Forecast, foresee
from game.engine.geometry import Point, distance
from game.engine.rules import Description, Plan
from game.engine.sight import seen_by_party

# In a crowd only this many wear more than a health bar, or nothing could be read at all.
MOST_PROMINENT = 28


class Sight:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.actors = seen_by_party(game.simulation())
        self.in_battle = game.world.in_battle
        self._described: dict[str, Description] = {}

    def describe(self, actor: Actor) -> Description:
        if actor.id not in self._described:
            self._described[actor.id] = self._game.rules.describe(self._game.world, actor)
        return self._described[actor.id]

    @cached_property
    def by_interest(self) -> list[Actor]:
        """The living: the party, then the biggest, then the nearest to its leader."""
        living = [actor for actor in self.actors if actor.alive]
        leader = next((actor.pos for actor in living if actor.team == "party"), (0, 0))
        return sorted(
            living, key=lambda it: (it.team != "party", -(it.radius // 4), distance(leader, it.pos))
        )

    @cached_property
    def prominent(self) -> list[Actor]:
        return self.by_interest[:MOST_PROMINENT]

    @cached_property
    def poised(self) -> dict[str, Plan]:
        """The plans of those prominent ones who stand within reach of their targets."""
        sim = self._game.simulation()
        plans = ((it, order, plan_order(sim, it, order)) for it in self.prominent if (order := it.order))
        return {
            actor.id: plan
            for actor, order, plan in plans
            if isinstance(plan, Plan) and within_reach(sim.world, actor, order, plan)
        }

    @cached_property
    def watch_rings(self) -> list[tuple[Point, float]]:
        return watch_rings(self._game)

    @cached_property
    def forecast(self) -> Forecast:
        return foresee(self._game.simulation())
