"""Endir's attack and initiative."""

from fractions import Fraction
from typing import Literal

from game.rules.endir.sheet import Sheet

Result = Literal["hit", "caught", "miss"]


def result(attacker: Sheet, defender: Sheet, attack_roll: int, defense_roll: int) -> Result:
    margin = 2 * (attacker.speed - defender.speed) + attack_roll - defense_roll
    return "hit" if margin > 0 else "caught" if margin == 0 else "miss"


def odds(attacker: Sheet, defender: Sheet, wanted: Result) -> Fraction:
    results = [
        result(attacker, defender, attack_roll, defense_roll)
        for attack_roll in range(1, attacker.attack_die + 1)
        for defense_roll in range(1, defender.defense_die + 1)
    ]
    return Fraction(results.count(wanted), len(results))


def damage(attacker: Sheet, defender: Sheet, outcome: Result) -> int:
    excess = attacker.attack_power - defender.defense_power
    return {"hit": max(1, excess), "caught": max(0, excess - defender.speed), "miss": 0}[outcome]


def windup(attacker: Sheet) -> int:
    """Ticks into the cycle at which a blow lands. A point of Speed is two, so the die only breaks ties."""
    return max(6, 34 - 2 * attacker.speed)
