"""Hiding and observation."""

from collections.abc import Sequence

from game.engine.actor import Condition
from game.engine.effects import Afflict, Effect, Lift
from game.engine.events import Noted
from game.engine.rules import Plan, Refusal
from game.engine.world import World
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import observer_bonus

HIDE, HIDDEN, SPOTTED = "hide", "hidden", "spotted"
WARY_RANGE = 150.0
BLIND_RANGE = 10.0
WATCH_PERIOD = 2


def observation_lead(observer: SengActor, other: SengActor) -> int:
    return stats_of(observer).specials["observation"].value - stats_of(other).specials["stealth"].value


def notices(observer: SengActor, other: SengActor) -> bool:
    if not observer.conditions and not other.conditions:
        return True
    marks = stats_of(observer).marks
    if "blind" in marks and ("helpless" in marks or observer.gap(other) > BLIND_RANGE):
        return observer.sides_with(other)
    if other.condition(HIDDEN) is None or observer.sides_with(other):
        return True
    return observation_lead(observer, other) + observer_bonus(observer.gap(other)) >= 0


def unseen_by(attacker: SengActor, target: SengActor) -> bool:
    return "blind" in stats_of(target).marks or not notices(target, attacker)


def plan_hide(world: World[Sheet], actor: SengActor) -> Plan | Refusal:
    if actor.condition(HIDDEN):
        return Plan("Stop hiding", windup=0)
    if world.in_battle:
        return Refusal("There is no hiding in the middle of a battle.")
    if actor.condition(SPOTTED):
        return Refusal(f"{actor.name} has been spotted, and must get out of sight first.")
    foes = [other for other in world.living if actor.opposes(other) and actor.gap(other) <= WARY_RANGE]
    if any(observation_lead(foe, actor) > 0 for foe in foes):
        return Refusal("Someone nearby is too watchful to hide from.")
    return Plan("Hide", windup=0)


def toggle_hiding(world: World[Sheet], actor: SengActor) -> Sequence[Effect]:
    hidden = Condition(HIDDEN, actor.id, world.tick, period=WATCH_PERIOD)
    return reveal(actor) or [Afflict(actor.id, hidden)]


def reveal(actor: SengActor) -> list[Effect]:
    return [Lift(actor.id, HIDDEN)] if actor.condition(HIDDEN) else []


def keep_hidden(world: World[Sheet], actor: SengActor) -> Sequence[Effect]:
    if watcher := _watcher(world, actor):
        spotted = Condition(SPOTTED, watcher.id, world.tick, period=WATCH_PERIOD)
        return [Noted(f"{watcher.name} spots {actor.name}."), *reveal(actor), Afflict(actor.id, spotted)]
    return ()


def slip_away(world: World[Sheet], actor: SengActor) -> Sequence[Effect]:
    return () if world.in_battle or _watcher(world, actor) else [Lift(actor.id, SPOTTED)]


def _watcher(world: World[Sheet], actor: SengActor) -> SengActor | None:
    foes = (other for other in world.living if actor.opposes(other))
    return next((foe for foe in foes if world.grid.sees(foe.pos, actor.pos) and notices(foe, actor)), None)
