"""Endir behind the rule-system protocol."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from game.content.files import DATA, by_id, read_toml, refuse, unknown
from game.content.place import Role
from game.engine import clock
from game.engine.actor import Actor, Look
from game.engine.effects import Damage, Effect
from game.engine.events import Event, Rolled
from game.engine.orders import Attack, Deed
from game.engine.rules import ATTACK, Ability, Description, Fact, Fitness, Knack, Plan, Refusal, Start
from game.engine.world import World
from game.rules.endir import battle
from game.rules.endir.sheet import Bestiary, Sheet

_VERBS = {"hit": "hits", "caught": "is caught by", "miss": "misses"}


@lru_cache(maxsize=256)
def _attack_plan(attacker: Sheet, defender: Sheet) -> Plan:
    hit = battle.damage(attacker, defender, "hit")
    plan = Plan("Attack", chance=float(battle.odds(attacker, defender, "hit")), amount=(hit, hit))
    return _landing_at(plan, battle.windup(attacker, 0))


def _landing_at(plan: Plan, windup: int) -> Plan:
    return plan._replace(windup=windup, recovery=battle.CYCLE - clock.DELAY - windup)


class Endir:
    sheet_type = Sheet

    def __init__(self) -> None:
        path = DATA / "endir" / "creatures.toml"
        self._bestiary = read_toml(path, Bestiary)
        self._creatures = by_id(self._bestiary.creatures, path.name)
        wanted = (*self._bestiary.party, *self._bestiary.roles.values())
        refuse(path, unknown("party and roles", "creature", wanted, self._creatures))

    def plan(self, world: World[Sheet], actor: Actor[Sheet], deed: Deed) -> Plan | Refusal:
        if not isinstance(deed, Attack):
            return Refusal("Endir has no spells or items.")
        target = world.actor(deed.target)
        if target is None or not target.alive or actor.sides_with(target):
            return Refusal("That is no target for an attack.")
        return _attack_plan(actor.sheet, target.sheet)

    def begin(self, world: World[Sheet], actor: Actor[Sheet], deed: Deed, plan: Plan) -> Start:
        rival, tie_break = world.actors[str(deed.target)], world.dice.between(0, 1)
        if rival.sheet.speed == actor.sheet.speed and rival.action and rival.action.began == world.tick:
            # The rival's die has already settled this tie.
            tie_break = int(rival.action.lands == world.tick + battle.windup(rival.sheet, 0))
        return Start(_landing_at(plan, battle.windup(actor.sheet, tie_break)))

    def resolve(self, world: World[Sheet], actor: Actor[Sheet], deed: Deed) -> Sequence[Effect]:
        target = world.actors[str(deed.target)]
        if not target.alive:
            return ()
        attacker, defender = actor.sheet, target.sheet
        attack_roll, defense_roll = (
            world.dice.roll(attacker.attack_die),
            world.dice.roll(defender.defense_die),
        )
        result = battle.result(attacker, defender, attack_roll, defense_roll)
        amount = battle.damage(attacker, defender, result)
        edge = attacker.speed - defender.speed
        arithmetic = f"{attack_roll} {edge:+} against {defense_roll} {-edge:+}"
        text = f"{actor.name} {_VERBS[result]} {target.name}."
        rolled = Rolled(target.id, text, arithmetic, "" if amount else result)
        powers = f"Attack power {attacker.attack_power} against defense power {defender.defense_power}"
        return [rolled, Damage(target.id, amount, actor.id, "Attack", powers)] if amount else [rolled]

    def react(self, world: World[Sheet], event: Event) -> Sequence[Effect]:
        return ()

    def notices(self, observer: Actor[Sheet], other: Actor[Sheet]) -> bool:
        return True  # nobody hides in Endir

    def passes(self, actor: Actor[Sheet], knack: Knack, difficulty: int) -> bool:
        return False  # nor picks locks

    def fitness(self, actor: Actor[Sheet]) -> Fitness:
        return Fitness(actor.sheet.health)

    def abilities(self, actor: Actor[Sheet]) -> Sequence[Ability]:
        return (ATTACK,)

    def describe(self, world: World[Sheet], actor: Actor[Sheet]) -> Description:
        sheet = actor.sheet
        attack = [("Strength", sheet.strength), ("Weapon", sheet.weapon_rating)]
        defense = [("Speed", sheet.speed), ("Armor", sheet.armor_rating)]
        facts = [
            Fact("Speed", str(sheet.speed)),
            Fact("Attack power", str(sheet.attack_power), attack),
            Fact("Defense power", str(sheet.defense_power), defense),
        ]
        return Description(sheet.title, facts, gear=[sheet.weapon] if sheet.weapon else [])

    @property
    def creatures(self) -> Collection[str]:
        return self._creatures

    def create(self, creature: str, actor_id: str, levels: int = 0) -> Actor[Sheet]:
        entry = self._creatures[creature]
        return Actor(
            actor_id, entry.name, Look(entry.body, entry.dye), entry.sheet, health=entry.sheet.health
        )

    def stand_in(self, role: Role) -> str:
        return self._bestiary.roles[role]

    def default_party(self, size: int, level: int) -> list[Actor[Sheet]]:
        return [self.create(creature, creature) for creature in self._bestiary.party[:size]]

    def problems(self, actor: Actor[Sheet]) -> Iterator[str]:
        yield from unknown(actor.id, "item", [stack.item for stack in actor.pack], ())
