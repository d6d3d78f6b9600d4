"""For rules in which everyone acts once a cycle, and the quicker lands earlier within it."""

from game.engine import clock
from game.engine.orders import Deed
from game.engine.rules import Plan, Start
from game.engine.world import World

CYCLE = clock.ACTION + clock.DELAY + clock.RECOVERY


def landing_at(plan: Plan, windup: int) -> Plan:
    return plan._replace(windup=windup, recovery=CYCLE - clock.DELAY - windup)


def break_tie(world: World, deed: Deed, plan: Plan) -> Start:
    """A die makes it one tick late, or not. Wind-ups that are no tie must be at least two ticks apart."""
    rival, late = world.actor(deed.target), world.dice.between(0, 1)
    answer = rival.action if rival else None
    if answer and answer.began == world.tick and answer.lands - answer.began - plan.windup in (0, 1):
        # The rival's die has already settled this tie.
        late = int(answer.lands - answer.began == plan.windup)
    return Start(landing_at(plan, plan.windup + late))
