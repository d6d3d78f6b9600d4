"""Turns tactics into an order, using the same plans that the player is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.ai.danger import may_stray, perilous, way_from, way_out
from game.ai.following import way_after
from game.ai.tactics import Tactic
from game.ai.targeting import ranked
from game.engine.actor import Actor
from game.engine.geometry import distance
from game.engine.orders import Aim, Attack, Cast, Order, Use
from game.engine.rules import REACH, Ability, Plan, Simulation
from game.engine.sight import caught
from game.engine.spots import spot_in_reach

FRIENDLY_FIRE = 2.0
# Casting a spell worth the whole pool must do this many times more than a free one.
THRIFT = 5.0
AIMS_TRIED = 4
# A curse that is less likely than this to take is not worth the energy.
LONG_ODDS = 0.35
# What comes later counts for this much, since its target may move, or fall first.
PATIENCE = 0.6
# One enchantment is kept on only so many friends, which leaves time for the others.
FRONT_LINE = 2


@dataclass(slots=True)
class Mind:
    """One actor, and whom it knows of."""

    sim: Simulation
    actor: Actor
    foes: Sequence[Actor]
    friends: Sequence[Actor]  # itself and the fallen included
    targets: Sequence[Actor]  # the foes that it is willing to go for
    wary: bool = False  # whether it keeps out of danger
    leader: Actor | None = None

    def choose(self, tactics: Sequence[Tactic]) -> Order | None:
        if self.sim.rules.fitness(self.actor).afraid:
            return way_from(self.sim.world, self.actor, self.foes)
        self.wary = any(tactic.do == "dodge" for tactic in tactics)
        for tactic in tactics:
            if order := self._follow(tactic):
                return order
        return None

    def _follow(self, tactic: Tactic) -> Order | None:
        if tactic.do == "dodge":
            return way_out(self.sim.world, self.actor, self.foes)
        if tactic.do == "follow":
            return way_after(self.sim, self.actor, self.leader)
        if tactic.do == "kite":
            return self._back_off(tactic)
        if tactic.do == "flee":
            near = [foe for foe in self.foes if tactic.within is None or self.actor.gap(foe) <= tactic.within]
            return way_from(self.sim.world, self.actor, near)
        if tactic.do == "attack":
            attacks = (Attack(foe.id) for foe in self._ranked(tactic))
            return next((attack for attack in attacks if self._plan(attack, tactic)), None)
        abilities = self._abilities(tactic)
        if not abilities:
            return None
        if tactic.do == "harm":
            return self._best_harm(tactic, abilities)
        abilities.sort(key=lambda ability: ability.cost if tactic.do == "cantrip" else -ability.rank)
        if tactic.do == "heal":
            return self._best_heal(tactic, abilities)
        orders = (ability.order(aim) for ability in abilities for aim in self._aims(tactic, ability))
        return next((order for order in orders if self._plan(order, tactic)), None)

    def _back_off(self, tactic: Tactic) -> Order | None:
        """Give ground while there is nothing else to do, which is all that one who shoots can afford."""
        actor, world = self.actor, self.sim.world
        near = [foe for foe in self.foes if actor.gap(foe) <= (tactic.within or REACH)]
        if not near or actor.holding or actor.phase(world.tick) == "ready":
            return None
        shot = self.sim.rules.plan(world, actor, Attack(near[0].id))
        shoots = self.sim.rules.fitness(actor).flying or (isinstance(shot, Plan) and shot.reach > 2 * REACH)
        return way_from(world, actor, near) if shoots else None

    def _abilities(self, tactic: Tactic) -> list[Ability]:
        intent = "harm" if tactic.do == "cantrip" else tactic.do
        abilities = [
            ability
            for ability in self.sim.rules.abilities(self.actor)
            if ability.intent == intent and (not tactic.only or ability.id in tactic.only)
        ]
        if not abilities:
            return abilities
        spare = self.actor.pools.get("energy", 0) - tactic.reserve * self._pool
        return [
            ability
            for ability in abilities
            if (tactic.items if ability.kind == "use" else tactic.spells and ability.cost <= max(spare, 0))
        ]

    @property
    def _pool(self) -> int:
        return self.sim.rules.fitness(self.actor).pools.get("energy", 0)

    def _plan(self, order: Order, tactic: Tactic) -> Plan | None:
        assert isinstance(order, Attack | Cast | Use)
        world = self.sim.world
        plan = self.sim.rules.plan(world, self.actor, order)
        # A monster that cannot hit anyone swings all the same.
        dogged = self.actor.team == "enemy" and isinstance(order, Attack)
        if not isinstance(plan, Plan) or (plan.chance == 0 and not dogged):
            return None
        actor, point, target = self.actor, world.locate(order.target), world.actor(order.target)
        if actor.thwarted_by and target and isinstance(order, Attack) and self._cut_off(target, plan):
            return None
        within = 0 if actor.holding else tactic.within
        if point is None or (within is None and not self.wary):
            return plan
        walk = (actor.gap(target) if target else distance(actor.pos, point) - actor.radius) - plan.reach
        in_sight = world.grid.sees(actor.pos, point)
        if walk <= 0 and in_sight:
            return plan
        if within is not None and (walk > within or not in_sight):
            return None
        return None if self.wary and perilous(world, actor, self.foes, point) else plan

    def _cut_off(self, foe: Actor, plan: Plan) -> bool:
        """Whether there is nowhere to stand and strike, as when one too big for a gap is shot from it."""
        actor, world = self.actor, self.sim.world
        far = actor.gap(foe) > plan.reach
        return far and spot_in_reach(world, actor, foe.pos, foe.radius, plan.reach, free=False) is None

    def _ranked(self, tactic: Tactic) -> list[Actor]:
        return ranked(self.sim, self.actor, self.targets, tactic, self.leader)

    def _aims(self, tactic: Tactic, ability: Ability) -> Iterator[Aim]:
        """Where an ability that is not a heal or a blast would do some good."""
        actor, intent = self.actor, ability.intent
        if intent == "energise":
            yield from [actor.id] * (actor.pools.get("energy", 0) < tactic.below * self._pool)
        elif intent == "revive":
            yield from (it.id for it in self.friends if not it.alive and it.id != actor.thwarted_by)
        elif intent == "summon":
            if self.foes and not any(it.leaves_at and it.name == ability.calls for it in self.friends):
                yield min(self.foes, key=actor.gap).pos
        elif intent in ("boost", "power", "cure"):
            friends = [actor] if ability.aimed_at == "self" else self._sturdiest()
            friends = friends[:FRONT_LINE] if intent == "boost" else friends
            if intent != "power":
                friends = [friend for friend in friends if not self._on_its_way(ability, friend)]
            yield from (f.id for f in friends if self.foes and _would_change(ability, f))
        elif not self._laid_down(ability):
            for foe in self._ranked(tactic)[:AIMS_TRIED]:
                if _would_change(ability, foe) and self._worth_casting(tactic, ability, foe):
                    yield _aim_at(ability, actor, foe)

    def _on_its_way(self, ability: Ability, friend: Actor) -> bool:
        """Whether someone else has already begun the same spell for them."""
        return any(
            order == Cast(ability.id, caster.id if ability.aimed_at == "self" else friend.id)
            for caster, order in self._begun()
        )

    def _laid_down(self, ability: Ability) -> bool:
        """Whether a friend has put this spell on the ground, or has begun to."""
        others = [friend.id for friend in self.friends if friend is not self.actor]
        return ability.aimed_at == "ground" and (
            any(zone.ability == ability.id and zone.source in others for zone in self.sim.world.zones)
            or any(order.ability == ability.id for _, order in self._begun())
        )

    def _begun(self) -> Iterator[tuple[Actor, Cast]]:
        """The spells that friends are winding up."""
        for other in self.friends:
            action = other.action
            if other is not self.actor and action and not action.landed and isinstance(action.order, Cast):
                yield other, action.order

    def _sturdiest(self) -> list[Actor]:
        """They are the ones in the thick of it."""
        standing = [friend for friend in self.friends if friend.alive]
        return sorted(standing, key=lambda it: (it.leaves_at is not None, -self.sim.rules.fitness(it).health))

    def _worth_casting(self, tactic: Tactic, ability: Ability, foe: Actor) -> bool:
        """Whether it is likely to take, and catches enough foes and no friend."""
        if ability.gags and not any(it.cost and it.intent == "harm" for it in self.sim.rules.abilities(foe)):
            return False
        odds = self.sim.rules.plan(self.sim.world, self.actor, Cast(ability.id, foe.id))
        if ability.cost and isinstance(odds, Plan) and odds.chance is not None and odds.chance < LONG_ODDS:
            return False
        aim = _aim_at(ability, self.actor, foe)
        plan = self._plan(ability.order(aim), Tactic(do="none"))
        if plan is None or self._reckless(ability, aim, plan):
            return False
        struck = caught(self.sim.world, self.actor, aim, plan.shape)
        if ability.friendly_fire and any(map(self.actor.sides_with, struck)):
            return False
        return foe in struck and sum(other in self.foes for other in struck) >= tactic.crowd

    def _best_heal(self, tactic: Tactic, abilities: list[Ability]) -> Order | None:
        fitness = self.sim.rules.fitness
        hurt = [f for f in self.friends if f.alive and f.health < tactic.below * fitness(f).health]
        best, most = None, 0.0
        for friend in (friend for friend in hurt if not self._seen_to(friend)):
            missing = fitness(friend).health - friend.health
            for ability in abilities:
                alone = ability.aimed_at == "self" and ability.kind == "use"
                if (alone and friend is not self.actor) or not _would_change(ability, friend):
                    continue
                order = ability.order(self.actor.id if ability.aimed_at == "self" else friend.id)
                if plan := self._plan(order, tactic):
                    struck = caught(self.sim.world, self.actor, order.target, plan.shape)
                    mended = _expected(plan) + PATIENCE * ability.later
                    good = min(missing, mended) * sum(other in struck for other in hurt)
                    good *= missing / fitness(friend).health / self._price(ability) ** 0.5
                    best, most = (order, good) if good > most else (best, most)
        return best

    def _seen_to(self, patient: Actor) -> bool:
        """Whether someone else has help on the way. Of two who only mean to, the first goes ahead."""
        senior = True
        for other in self.friends:
            senior &= other is not self.actor
            begun = other.action is not None and not other.action.landed
            if isinstance(other.order, Cast) and other.order.target == patient.id and (senior or begun):
                return True
        return False

    def _best_harm(self, tactic: Tactic, abilities: list[Ability]) -> Order | None:
        """The spell that does most for its energy, if that is more than a plain attack would do."""
        foes = self._ranked(tactic)[:AIMS_TRIED]
        swing = self._plan(Attack(foes[0].id), tactic) if foes else None
        best, most = None, _expected(swing) if swing else 0.0
        for ability in abilities:
            for foe in foes:
                order = ability.order(_aim_at(ability, self.actor, foe))
                if plan := self._plan(order, tactic):
                    good = self._harm_done(ability, order.target, plan) / self._price(ability)
                    best, most = (order, good) if good > most else (best, most)
                if ability.aimed_at != "ground":
                    break
        return best

    def _harm_done(self, ability: Ability, aim: Aim, plan: Plan) -> float:
        if self._reckless(ability, aim, plan):
            return 0.0
        each, total = _expected(plan) + PATIENCE * ability.later, 0.0
        for other in caught(self.sim.world, self.actor, aim, plan.shape):
            if other in self.foes:
                # A blast on the ground lands where a runner was. Monsters are left to make that mistake.
                gone = self.actor.team == "party" and not isinstance(aim, str) and other.route is not None
                gone = gone and distance(other.pos, other.berth) > plan.shape.size
                total += 0 if gone else min(each, other.health)
            elif ability.friendly_fire and self.actor.sides_with(other) and other.id != aim:
                total -= FRIENDLY_FIRE * each
        # An ability that costs nothing is limited by its cooldown, and is wasted by waiting.
        return total * (1 if ability.cost else THRIFT)

    def _reckless(self, ability: Ability, aim: Aim, plan: Plan) -> bool:
        careful = ability.lethal and self.actor.team != "enemy"
        return careful and may_stray(self.sim.world, self.actor, aim, plan)

    def _price(self, ability: Ability) -> float:
        return 1 + THRIFT * ability.cost / max(1, self.actor.pools.get("energy", 0))


def _aim_at(ability: Ability, actor: Actor, foe: Actor) -> Aim:
    return foe.pos if ability.aimed_at == "ground" else actor.id if ability.aimed_at == "self" else foe.id


def _would_change(ability: Ability, target: Actor) -> bool:
    if ability.lifts:
        return any(held.id in ability.lifts for held in target.conditions)
    return target.condition(ability.leaves) is None


def _expected(plan: Plan) -> float:
    average = sum(plan.amount) / 2 if plan.amount else 0.0
    return average * (1 if plan.chance is None else plan.chance)
