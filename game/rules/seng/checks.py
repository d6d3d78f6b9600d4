"""The D100 check."""

from typing import NamedTuple

from game.engine.dice import Dice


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

    def roll(self, dice: Dice) -> tuple[bool, str]:
        """Whether it passed, and the arithmetic."""
        roll = dice.roll(100)
        natural = "" if 5 < roll <= 95 else f", and a {roll} always {'succeeds' if roll > 95 else 'fails'}"
        return self.passes(
            roll
        ), f"{roll} {self.bonus:+} = {roll + self.bonus} against {self.difficulty}{natural}"
