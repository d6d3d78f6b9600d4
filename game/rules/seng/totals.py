"""A derived number that remembers what it is made of."""

from collections.abc import Iterable

Part = tuple[str, int]


class Total:
    __slots__ = ("parts", "value")

    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts: list[Part] = []
        self.value = 0
        for part in parts:
            if part[1]:
                self.parts.append(part)
                self.value += part[1]

    def at_least(self, floor: int) -> "Total":
        return self if self.value >= floor else Total([*self.parts, ("Minimum", floor - self.value)])
