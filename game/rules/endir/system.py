"""Endir behind the rule-system protocol."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.content.files import Model, unknown
from game.content.place import Role
from game.engine.actor import Actor
from game.engine.effects import Damage, Effect
from game.engine.events import Event, Rolled
from game.engine.initiative import break_tie, landing_at
from game.engine.orders import Attack, Deed
from game.engine.rules import ATTACK, REACH, Ability, Description, Fact, Fitness, Knack, Plan, Refusal, Start
from game.engine.world import World
from game.rules.endir import battle
from game.rules.endir.creation import ready_made, typical
from game.rules.endir.muster import EndirMuster
from game.rules.endir.sheet import Sheet
from game.rules.endir.tables import Tables, tables
from game.rules.system import RuleSystem

_VERBS = {"hit": "hits", "caught": "is caught by", "miss": "misses"}


@lru_cache(maxsize=256)
def _attack_plan(attacker: Sheet, defender: Sheet) -> Plan:
    hit = battle.damage(attacker, defender, "hit")
    plan = Plan("Attack", chance=float(battle.odds(attacker, defender, "hit")), amount=(hit, hit))
    if attacker.weapon.reach > REACH:
        plan = plan._replace(gesture="shoot", reach=attacker.weapon.reach, art="arrow")
    return landing_at(plan, battle.windup(attacker))


class Endir:
    sheet_type = Sheet

    def __init__(self) -> None:
        self.muster, self.creatures = EndirMuster(self), tables().callings()
        self.data_files: dict[str, type[Model]] = {"eras": Tables}

    def plan(self, world: World[Sheet], actor: Actor[Sheet], deed: Deed) -> Plan | Refusal:
        if not isinstance(deed, Attack):
            return Refusal("Endir has no spells or items.")
        target = world.actor(deed.target)
        if target is None or not target.alive or actor.sides_with(target):
            return Refusal("That is no target for an attack.")
        return _attack_plan(actor.sheet, target.sheet)

    def begin(self, world: World[Sheet], actor: Actor[Sheet], deed: Deed, plan: Plan) -> Start:
        return break_tie(world, deed, plan)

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
        arithmetic = f"Rolled {attack_roll}, {edge:+} by Speed, against {defense_roll}, {-edge:+} by Speed"
        text = f"{actor.name} {_VERBS[result]} {target.name}."
        rolled = Rolled(target.id, text, arithmetic, "" if amount else result)
        powers = f"Attack power {attacker.attack_power} against defense power {defender.defense_power}"
        wound = Damage(target.id, amount, actor.id, attacker.weapon.name, powers)
        return [rolled, wound] if amount else [rolled]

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
        return describe(actor.sheet)

    def create(self, creature: str, actor_id: str, levels: int = 0) -> Actor[Sheet]:
        return typical(self.creatures[creature], levels).actor(actor_id)

    def stand_in(self, role: Role) -> str:
        return tables().roles[role]

    def default_party(self, size: int, level: int) -> list[Actor[Sheet]]:
        return [ready_made(entry).actor(entry.id) for entry in tables().party[:size]]

    def problems(self, actor: Actor[Sheet]) -> Iterator[str]:
        yield from unknown(actor.id, "item", [stack.item for stack in actor.pack], ())


def describe(sheet: Sheet) -> Description:
    facts = [
        Fact("Speed", str(sheet.speed)),
        Fact("Attack power", str(sheet.attack_power), sheet.attack_parts),
        Fact("Defense power", str(sheet.defense_power), sheet.defense_parts),
        Fact("Attack and defense dice", f"d{sheet.attack_die}, d{sheet.defense_die}"),
    ]
    return Description(
        sheet.title, facts, gear=[it.sprite for it in (sheet.armor, sheet.weapon) if it.sprite]
    )


def load() -> RuleSystem[Sheet]:
    return Endir()
