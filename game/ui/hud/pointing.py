"""What a click would do. The cursor, the Hover Display and the click itself all ask here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.campaign.commands import Command
from game.engine.acting import plan_order
from game.engine.actor import Actor
from game.engine.commands import Give, March
from game.engine.geometry import distance
from game.engine.orders import Attack, Interact, Order, Talk
from game.engine.rules import Ability, Plan, Refusal
from game.engine.sight import caught
from game.ui.play import Play
from game.ui.view.world_view import Highlight, Pointed


class Intention(NamedTuple):
    cursor: str
    commands: Sequence[Command] = ()
    selects: Actor | None = None
    doer: Actor | None = None
    plan: Plan | Refusal | None = None
    highlight: Highlight = Highlight()
    chances: Mapping[str, float] = {}  # of an area's full effect, on each that it would catch


def intention(play: Play, pointed: Pointed, *, append: bool) -> Intention:
    selected, actor, fixture = play.selected, pointed.actor, pointed.fixture
    if play.aiming and play.sole:
        return _aimed(play, play.sole, play.aiming, pointed, append)
    if actor and actor.side == "party":
        return Intention("select", selects=actor, highlight=Highlight([actor]))
    if actor and actor.side == "enemy":
        attack = Attack(actor.id)
        commands = [Give(attacker.id, attack, append) for attacker in selected]
        plan = plan_order(play.game.simulation(), selected[0], attack)
        aim = (selected[0], plan, actor.pos) if isinstance(plan, Plan) and play.sole else None
        return Intention("attack", commands, doer=selected[0], plan=plan, highlight=Highlight([actor], aim))
    if thing := actor or fixture:
        order: Order = Talk(thing.id) if actor else Interact(thing.id)
        lock, passes = fixture.lock if fixture else None, play.game.rules.passes
        # Whoever can pick its lock, or else the nearest. The first in the party does the talking.
        doer = min(
            selected[:1] if actor else selected,
            key=lambda it: (not (lock and passes(it, "locks", lock.difficulty)), distance(it.pos, thing.pos)),
        )
        return Intention("interact", [Give(doer.id, order, append)], highlight=Highlight([thing]))
    exits = any(box.holds(pointed.ground) for box in play.game.stage.place.exits)
    return Intention(
        "exit" if exits else "move",
        [March(tuple(it.id for it in selected), pointed.ground, append, play.formation)],
    )


def _aimed(play: Play, doer: Actor, ability: Ability, pointed: Pointed, append: bool) -> Intention:
    cursor = {"attack": "attack", "talk": "interact"}.get(ability.kind, "cast")
    point = pointed.actor.pos if pointed.actor else pointed.ground
    if pointed.actor is None and ability.aimed_at != "ground":
        return Intention(cursor, doer=doer, plan=Refusal(f"Choose a target for {ability.name}."))
    order = ability.order(pointed.actor.id if pointed.actor and ability.aimed_at != "ground" else point)
    plan, highlight = plan_order(play.game.simulation(), doer, order), Highlight()
    chances: dict[str, float] = {}
    if isinstance(plan, Plan):
        struck = [it for it in caught(play.game.world, doer, order.target, plan.shape) if it in play.seen]
        if ability.intent in ("harm", "hinder", "dispel") and not ability.friendly_fire:
            struck = [it for it in struck if not doer.sides_with(it)]
        friends = [it for it in struck if doer.sides_with(it) and it.id != order.target]
        highlight = Highlight(struck, (doer, plan, point), friends if ability.friendly_fire else ())
        if ability.aimed_at == "ground":
            chances = _chances(play, doer, ability, struck)
            plan = plan._replace(chance=chances.get(pointed.actor.id) if pointed.actor else None)
    return Intention(cursor, [Give(doer.id, order, append)], None, doer, plan, highlight, chances)


def _chances(play: Play, doer: Actor, ability: Ability, struck: Sequence[Actor]) -> dict[str, float]:
    plans = {it.id: plan_order(play.game.simulation(), doer, ability.order(it.id)) for it in struck}
    return {
        it: plan.chance for it, plan in plans.items() if isinstance(plan, Plan) and plan.chance is not None
    }
