"""The D100 check."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.events import Rolled, Secret
from game.rules.seng.totals import Part


class Check(NamedTuple):
    bonus: int
    difficulty: int

    def passes(self, roll: int) -> bool:
        return roll > 95 or (roll > 5 and roll + self.bonus > self.difficulty)

    @property
    def chance(self) -> float:
        return min(95, max(5, 100 + self.bonus - self.difficulty)) / 100

    @property
    def static(self) -> bool:
        return self.passes(50)


class Side(NamedTuple):
    """One number in a check: what it is called, whose it is, and what it is made of."""

    name: str
    actor: str
    parts: Sequence[Part]

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.parts)

    @property
    def words(self) -> str:
        parts = [f"{label} {amount:+}" for label, amount in self.parts if amount]
        return self.name + f" ({', '.join(parts)})" * (len(parts) > 1)


class Throw(NamedTuple):
    passed: bool
    arithmetic: str
    secrets: tuple[Secret, ...] = ()

    def told(self, target: str, text: str, word: str = "") -> Rolled:
        return Rolled(target, text, self.arithmetic, word, self.secrets)


class Contest(NamedTuple):
    """A check that can explain itself."""

    bonus: Side
    difficulty: Side

    @property
    def check(self) -> Check:
        return Check(self.bonus.value, self.difficulty.value)

    def roll(self, dice: Dice) -> Throw:
        roll, (bonus, difficulty) = dice.roll(100), self
        added = f", {bonus.value:+} {bonus.words} = {roll + bonus.value}"
        against = f"against {difficulty.value} {difficulty.words}"
        natural = " So high a roll always succeeds." * (roll > 95) + " So low a roll always fails." * (
            roll <= 5
        )
        secrets = (
            Secret(bonus.actor, added, f", plus a hidden {bonus.name}"),
            Secret(difficulty.actor, against, f"against a hidden {difficulty.name}"),
        )
        return Throw(self.check.passes(roll), f"Rolled {roll}{added}, {against}.{natural}", secrets)
