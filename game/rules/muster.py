"""What a rule system offers a skirmish: its options, rolled characters, and enemies of a known strength."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum, sqrt
from typing import Annotated, NamedTuple, Protocol

from pydantic import Field

from game.content.place import Role
from game.engine.actor import Actor, SheetT
from game.engine.dice import Dice
from game.engine.orders import Attack, Cast, Use
from game.engine.rules import Plan, Refusal, Rules
from game.engine.world import World

# One choice for each of a system's options, by the option's name.
Terms = Mapping[str, str]

# The threat of one that the party cannot hurt at all.
UNBEATABLE = 9.0


class Option(NamedTuple):
    name: str
    choices: Sequence[str]
    default: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class Foe:
    """An enemy that can be chosen. `creature` and `levels` are as `RuleSystem.create` takes them."""

    creature: str
    kind: str  # those of one kind are listed together, and drawn together
    role: Role = "brute"
    levels: Annotated[int, Field(ge=-30, le=30)] = 0


class Muster(Protocol[SheetT]):
    @property
    def name(self) -> str:
        """The system's, as the player reads it."""

    @property
    def text(self) -> str:
        """A sentence on what sets it apart."""

    @property
    def options(self) -> Sequence[Option]: ...

    def roll(self, terms: Terms, dice: Dice, beside: Sequence[Actor[SheetT]]) -> Actor[SheetT]:
        """A new character to go with those beside it, as its creation screen would hand it back."""

    def ready(self, recruit: Actor[SheetT], terms: Terms) -> Actor[SheetT] | Refusal:
        """A new character as it fights on these terms, or why it cannot. The recruit is left unchanged."""

    def foes(self, terms: Terms) -> Sequence[Foe]: ...

    def threat(self, foe: Actor[SheetT], party: Sequence[Actor[SheetT]]) -> float:
        """Enemies whose threats add up to 1 beat the expert bot half the time. Scale `sparring` to suit."""


def sparring(rules: Rules[SheetT], foe: Actor[SheetT], party: Sequence[Actor[SheetT]]) -> float:
    """A threat by the square law, from planned blows alone: six against six of their equals add up to 1."""
    foe, party = replace(foe, team="enemy"), [replace(member, team="party") for member in party]
    world: World[SheetT] = World((), Dice(), actors={actor.id: actor for actor in (foe, *party)})
    felling = fsum(_wounding(rules, world, member, foe) for member in party)
    wounding = fsum(_wounding(rules, world, foe, member) for member in party) / len(party) ** 2
    return min(UNBEATABLE, sqrt(wounding / felling)) if felling else UNBEATABLE


def _wounding(
    rules: Rules[SheetT], world: World[SheetT], actor: Actor[SheetT], target: Actor[SheetT]
) -> float:
    """The share of a target's health that an actor's best deed takes in a tick."""
    deeds = (it.order(target.id) for it in rules.abilities(actor) if it.intent in ("attack", "harm"))
    plans = (rules.plan(world, actor, deed) for deed in deeds if isinstance(deed, Attack | Cast | Use))
    return max(
        (
            (1 if plan.chance is None else plan.chance)
            * min(1, sum(plan.amount) / 2 / target.health)
            / (plan.windup + plan.delay + plan.recovery)
            for plan in plans
            if isinstance(plan, Plan) and plan.amount
        ),
        default=0.0,
    )
