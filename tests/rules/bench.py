"""Loaded dice, a duel, and shorthands for the rule tests."""

import re

from game.campaign.commands import MoveItem
from game.engine.actor import Condition, Stack
from game.engine.dice import Dice
from game.engine.events import Damaged, Refused, Rolled
from game.engine.orders import Cast
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import DOMAINS
from tests.room import Room

EVERY_DOMAIN = [f"{domain}-magic" for domain in DOMAINS]
# Survives anything, and on a 50 is hit by everything and saves against nothing.
DUMMY = {"hit_points": 9000, "bonus": dict.fromkeys(("defense", "escape", "fortitude", "resolve"), -200)}
STURDY = {"hit_points": 9000}


class Loaded(Dice):
    """The D100s given, then 50s. Every other die comes up at its highest."""

    def __init__(self, *d100s):
        super().__init__()
        self.d100s, self.thrown = list(d100s), []

    def between(self, low, high):
        self.thrown.append((low, high))
        if (low, high) != (1, 100):
            return high
        return self.d100s.pop(0) if self.d100s else 50


def bench(drawing="Ab", *d100s, **cast):
    """One row of actors on open ground, with loaded dice. Neighbours stand 2 ft apart, edge to edge."""
    margin = "." * (len(drawing) + 4)
    room = Room(f"{margin} ..{drawing}.. {margin}", **cast)
    room.world.dice = Loaded(*d100s)
    return room


def mage(*spells, level=20, skills=(), **fields):
    entry = {"class": "spellcaster", "level": level, "skills": [*EVERY_DOMAIN, *skills], "equipment": []}
    return entry | {"spells": spells} | fields


def start(room, who, order):
    """Give an order and run until its wind-up has begun."""
    before = room[who].action
    assert not refusal(room, who, order)
    room.run_until(lambda: room[who].action not in (None, before))


def finish(room, who):
    """Run until the wind-up lands, and then stand still."""
    room.run_until(lambda: room[who].action.landed)
    room[who].orders = []


def do(room, who, order):
    """Carry an order out once. Returns what happened meanwhile."""
    since = len(room.events)
    start(room, who, order)
    finish(room, who)
    return room.events[since:]


def switch(room, who, ability):
    """A power or hiding, which take no time."""
    assert not refusal(room, who, Cast(ability, who))
    room.run(1)


def refusal(room, who, order):
    return reason(room.order(who, order))


def reason(events):
    return " ".join(event.reason for event in events if isinstance(event, Refused))


def plan(room, who, order):
    return room.rules.plan(room.world, room[who], order)


def damage(events, victim):
    return sum(event.amount for event in events if isinstance(event, Damaged) and event.actor == victim)


def rolls(events):
    """Each sum, without its labels."""
    sums = [re.sub(r"\([^=]*\)", "", event.arithmetic) for event in events if isinstance(event, Rolled)]
    return [" ".join(re.findall(r"[+-]?\d+|=|against", it)) for it in sums]


def bear(actor, condition, **fields):
    actor.conditions += (Condition(condition, "somebody", 0, **fields),)


def held(actor):
    return [condition.id for condition in actor.conditions]


def carry(actor, item, count=1):
    actor.pack += (Stack(item, count),)


def equip(room, who, item, slot):
    """Hand over an item and have it put on. Returns the reason, if that is refused."""
    carry(room[who], item)
    return reason(room.send(MoveItem(who, len(room[who].pack) - 1, 1, who, slot)))


def offered(room, who):
    return {ability.id for ability in room.rules.abilities(room[who])}


def stats(**fields):
    return stats_of(bench("A", A=fields)["A"])
