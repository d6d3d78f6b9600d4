"""Endir in a skirmish: the era decides who can be in it, on either side."""

from collections.abc import Sequence

from game.engine.actor import Actor
from game.engine.dice import Dice
from game.engine.rules import Refusal, Rules
from game.rules.endir.creation import RANKS, absence, at_random
from game.rules.endir.sheet import Sheet
from game.rules.endir.tables import Era, tables
from game.rules.muster import Foe, Option, Terms, sparring

ERA = "Era"
# Fitted to the expert bot's wins: a party does better than sparring says, and a larger one better still.
EDGE, TEAMWORK = 1.2, 0.18


def era_in(terms: Terms) -> Era:
    return tables().era(terms[ERA])


class EndirMuster:
    name, text = "Endir", "Five dice make a character, and Speed decides nearly everything."

    def __init__(self, rules: Rules[Sheet]) -> None:
        self._rules, eras = rules, [era.name for era in tables().eras]
        self.options = (Option(ERA, eras, eras[1], "The era decides which races there are, on both sides."),)

    def roll(self, terms: Terms, dice: Dice, beside: Sequence[Actor[Sheet]]) -> Actor[Sheet]:
        return at_random(era_in(terms), dice, [it.name for it in beside]).actor("recruit")

    def ready(self, recruit: Actor[Sheet], terms: Terms) -> Actor[Sheet] | Refusal:
        absent = absence(recruit.sheet.race, era_in(terms))
        return Refusal(absent) if absent else recruit

    def foes(self, terms: Terms) -> Sequence[Foe]:
        races = tables().races_of(era_in(terms))
        return [
            Foe(creature, race.plural, class_.role, levels)
            for creature, (race, class_) in tables().callings().items()
            if race in races
            for levels in RANKS
        ]

    def threat(self, foe: Actor[Sheet], party: Sequence[Actor[Sheet]]) -> float:
        return float(sparring(self._rules, foe, party) / EDGE / len(party) ** TEAMWORK)
