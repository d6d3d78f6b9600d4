"""Powers and songs: switched on at once, and paid for every ten seconds."""

from game.engine import clock
from game.engine.actor import Condition
from game.engine.effects import Adjust, Afflict, Effect, Lift
from game.engine.events import Noted
from game.engine.rules import Plan, Refusal
from game.engine.world import World
from game.rules.seng.schema.magic import Power
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.spellbook import powers_of
from game.rules.seng.stats import stats_of
from game.rules.seng.works import deal

UPKEEP = clock.ticks(10)


def sustains(actor: SengActor, power: Power) -> bool:
    """True for the one who pays, not for those who only hear the song."""
    held = actor.condition(power.id)
    return held is not None and held.period > 0


def plan_power(actor: SengActor, power: Power) -> Plan | Refusal:
    if sustains(actor, power):
        return Plan(f"End {power.name}", windup=0)
    why = _cannot_pay(actor, power)
    return Refusal(why) if why else Plan(power.name, windup=0)


def toggle_power(world: World[Sheet], actor: SengActor, power: Power) -> list[Effect]:
    if sustains(actor, power):
        return [Lift(actor.id, power.id)]
    # The first ten seconds are paid for as every later ten are.
    return [
        Afflict(actor.id, Condition(power.id, actor.id, world.tick, period=UPKEEP)),
        *renew(world, actor, power),
    ]


def renew(world: World[Sheet], actor: SengActor, power: Power) -> list[Effect]:
    if why := _cannot_pay(actor, power):
        return [Lift(actor.id, power.id), Noted(f"{power.name} ends. {why}")]
    effects: list[Effect] = [Adjust(actor.id, "energy", -power.energy)]
    for hearer in [other for other in world.living if actor.sides_with(other)] if power.is_song else [actor]:
        if hearer is not actor and not sustains(hearer, power):
            heard = Condition(power.id, actor.id, world.tick, until=world.tick + UPKEEP + 1)
            effects.append(Afflict(hearer.id, heard))
        if pulse := power.aura.pulse:
            effects.append(deal(pulse, world.dice.between(*pulse.roll), hearer, actor.id, power.name))
    return effects


def _cannot_pay(actor: SengActor, power: Power) -> str | None:
    stats = stats_of(actor)
    if power not in powers_of(stats):
        return f"{actor.name} does not have {power.name}."
    if power.is_song and "mute" in stats.marks:
        return f"{actor.name} is silenced."
    if actor.pools.get("energy", 0) < power.energy:
        return f"{actor.name} needs {power.energy} energy."
    return None
