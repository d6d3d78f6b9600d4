"""The only source of chance in a fight. Its state is saved with the world."""

import random
import struct
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Annotated, TypeVar

from pydantic import PlainSerializer, PlainValidator

T = TypeVar("T")

_STATE = struct.Struct("<625I")


class Dice:
    def __init__(self, seed: int | str = 0) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        return self.between(1, sides)

    def between(self, low: int, high: int) -> int:
        # random() is the one method whose stream Python promises never to change.
        return low + int(self._random.random() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(len(choices)) - 1]

    def dump(self) -> str:
        return b64encode(_STATE.pack(*self._random.getstate()[1])).decode()

    @classmethod
    def restore(cls, text: object) -> "Dice":
        state = b64decode(str(text))
        if len(state) != _STATE.size:
            raise ValueError("the dice state is damaged")
        dice = cls()
        dice._random.setstate((3, _STATE.unpack(state), None))
        return dice


SavedDice = Annotated[Dice, PlainValidator(Dice.restore), PlainSerializer(Dice.dump)]
