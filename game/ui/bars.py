"""Each actor's ten action buttons."""

from collections import Counter
from collections.abc import Sequence

from game.engine.rules import Ability

SLOTS = 10


class Bar:
    def __init__(self, slots: Sequence[str | None] = (), offered: Sequence[str] = ()) -> None:
        self.slots = [*slots, *[None] * SLOTS][:SLOTS]
        self.offered = list(offered)  # so that what the player took off does not come back

    def assign(self, slot: int, key: str | None) -> None:
        """One that is already on the bar changes places."""
        if key is not None and key in self.slots:
            self.slots[self.slots.index(key)] = self.slots[slot]
        self.slots[slot] = key

    def refresh(self, abilities: Sequence[Ability]) -> list[Ability | None]:
        """Drop what is gone, and put what is new in a free or outgrown slot."""
        known = {ability.key: ability for ability in abilities}
        if list(known) != self.offered:
            self.slots = [key if key in known else None for key in self.slots]
            for ability in sorted(abilities, key=lambda it: (it.kind == "cast", it.rank)):
                if ability.key not in self.offered and ability.key not in self.slots:
                    self._place(ability, known)
            self.offered = list(known)
        return [known.get(key or "") for key in self.slots]

    def _place(self, new: Ability, known: dict[str, Ability]) -> None:
        if None in self.slots:
            self.slots[self.slots.index(None)] = new.key
            return
        held = [known[key] for key in self.slots if key and known[key].kind in ("cast", "use")]
        kinds = Counter((ability.kind, ability.intent) for ability in held)
        # The cheapest way to harm is never outgrown: it is what is left when energy runs low.
        cantrip = min((it for it in held if it.intent == "harm"), key=lambda it: it.cost, default=None)
        held = [it for it in held if it is not cantrip]
        if kinds[new.kind, new.intent] > (new.intent == "harm"):
            outgrown = [
                it for it in held if (it.kind, it.intent) == (new.kind, new.intent) and it.rank < new.rank
            ]
        else:
            # Something of a new kind is worth more than a second of any other.
            outgrown = [it for it in held if kinds[it.kind, it.intent] > 1 + (it.intent == "harm")]
        # Failing that, a spell takes the place of what tactics would never use, such as Hide.
        outgrown = outgrown or [it for it in held if it.intent == "none" and new.intent != "none"]
        if outgrown:
            self.slots[self.slots.index(min(outgrown, key=lambda it: it.rank).key)] = new.key
