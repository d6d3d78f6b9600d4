"""A derived number that remembers what it is made of."""

from collections.abc import Iterable

Part = tuple[str, int]


class Total:
    __slots__ = ("parts", "value")

    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts = [part for part in parts if part[1]]
        self.value = sum(amount for _, amount in self.parts)

    def at_least(self, floor: int) -> "Total":
        return Total([*self.parts, ("Minimum", max(0, floor - self.value))])
