"""Dark Saga in a skirmish. It has no levels, so what the party can afford stands in for them."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.dice import Dice
from game.engine.rules import Rules
from game.rules.dark_saga import creation
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import Character, Sheet
from game.rules.muster import Foe, Option, Terms, sparring

GEAR, STARTING, EARNED = "Gear", "Starting kit", "A saga's worth"
# `sparring` knows nothing of morale, potions or miracles, and counts a spell as if it never ran out.
THREAT_SCALE = 0.74


def outfitted(hero: Character) -> Character:
    """With everything from the shop that it has a use for."""
    pack = (*hero.pack, *creation.pack_of(item.id for item in creation.wants(hero)))
    return creation.rested(replace(hero, pack=pack))


class DarkSagaMuster:
    name, text = "Dark Saga", "Spend 80 points. A blow or two kills, and enemies would rather live."
    options = (
        Option(GEAR, (STARTING, EARNED), STARTING, "A saga's worth adds mail, steel and spell books."),
    )

    def __init__(self, rules: Rules[Sheet]) -> None:
        self._rules = rules

    def roll(self, terms: Terms, dice: Dice, beside: Sequence[Character]) -> Character:
        return creation.hero(creation.rolled(dice, [it.name for it in beside]), "recruit")

    def ready(self, recruit: Character, terms: Terms) -> Character:
        return outfitted(recruit) if terms[GEAR] == EARNED else recruit

    def foes(self, terms: Terms) -> Sequence[Foe]:
        return [Foe(it.id, it.kind, it.role) for it in book().monsters.values() if it.role != "bystander"]

    def threat(self, foe: Character, party: Sequence[Character]) -> float:
        # Even an ogre, who cannot hit the nimble, is in the way.
        return max(THREAT_SCALE * sparring(self._rules, foe, party), 0.1 / len(party))
