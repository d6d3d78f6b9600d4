"""Powers and songs: switched on at once, and paid for every ten seconds."""

from game.engine import clock
from game.engine.actor import Condition
from game.engine.effects import Adjust, Afflict, Effect, Lift
from game.engine.events import Noted
from game.engine.rules import Plan, Refusal
from game.engine.world import World
from game.rules.seng.codex import codex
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
        return _end(world, actor, power)
    sustained = Condition(power.id, actor.id, world.tick, period=UPKEEP)
    return [Afflict(actor.id, sustained), *_pay(world, actor, power)]


def renew(world: World[Sheet], actor: SengActor, power: Power) -> list[Effect]:
    """A pulse comes at the end of its ten seconds, or flicking the power would heal without taking time."""
    effects: list[Effect] = []
    if pulse := power.aura.pulse:
        effects += [
            deal(pulse, world.dice.between(*pulse.roll), hearer, actor.id, power.name)
            for hearer in _hearers(world, actor, power)
        ]
    if why := _cannot_pay(actor, power):
        return [*effects, *_end(world, actor, power), Noted(f"{power.name} ends. {why}")]
    return [*effects, *_pay(world, actor, power)]


def end_songs(world: World[Sheet], actor: SengActor) -> list[Effect]:
    songs = [power for power in codex().powers.values() if power.is_song and sustains(actor, power)]
    return [effect for song in songs for effect in _end(world, actor, song)]


def _hearers(world: World[Sheet], actor: SengActor, power: Power) -> list[SengActor]:
    return [other for other in world.living if actor.sides_with(other)] if power.is_song else [actor]


def _pay(world: World[Sheet], actor: SengActor, power: Power) -> list[Effect]:
    heard = Condition(power.id, actor.id, world.tick, until=world.tick + UPKEEP + 1)
    others = [o for o in _hearers(world, actor, power) if o is not actor and not sustains(o, power)]
    return [Adjust(actor.id, "energy", -power.energy), *(Afflict(other.id, heard) for other in others)]


def _end(world: World[Sheet], actor: SengActor, power: Power) -> list[Effect]:
    bearers = [o for o in world.living if (held := o.condition(power.id)) and held.source == actor.id]
    return [Lift(bearer.id, power.id) for bearer in bearers]


def _cannot_pay(actor: SengActor, power: Power) -> str | None:
    stats = stats_of(actor)
    if power not in powers_of(stats):
        return f"{actor.name} does not have {power.name}."
    if power.is_song and "mute" in stats.marks:
        return f"{actor.name} is silenced."
    if actor.pools.get("energy", 0) < power.energy:
        return f"{actor.name} needs {power.energy} energy."
    return None
