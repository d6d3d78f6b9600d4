"""How a saga begins, and all that can be asked for at the inn, shopping aside."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from game.campaign.commands import Denied, TaleCommand
from game.campaign.dark_saga import journeys
from game.campaign.dark_saga.days import pass_days
from game.campaign.dark_saga.state import MAX_PARTY, SYSTEM, amend, goals, narrate, saga_in
from game.campaign.stages import inn_stage
from game.campaign.state import Game
from game.engine.dice import Dice
from game.engine.outcomes import arrive
from game.engine.world import World
from game.rules.dark_saga import creation
from game.rules.dark_saga.schema import Draft

LONGEST_REST = 30


def new_saga(drafts: Sequence[Draft], goal: str, seed: int) -> Game:
    game = Game(SYSTEM, seed, "normal", "map", 1, inn_stage(), World((), Dice(seed)))
    game.gold = sum(map(creation.silver_left, drafts))
    narrate(game, amend(game, goal_id=goal).goal.text)
    journeys.enter_inn(game, [creation.hero(draft, f"hero-{n}") for n, draft in enumerate(drafts, 1)])
    journeys.announce(game, goal, 0)
    return game


@dataclass(frozen=True, slots=True)
class SetOut(TaleCommand):
    def carry_out(self, game: Game) -> None:
        journeys.set_out(game)


@dataclass(frozen=True, slots=True)
class Rest(TaleCommand):
    days: int = 1

    def carry_out(self, game: Game) -> None:
        saga_in(game, "inn")
        if not 1 <= self.days <= LONGEST_REST:
            raise Denied(f"A rest is from 1 to {LONGEST_REST} days.")
        pass_days(game, self.days, at_the_inn=True)


@dataclass(frozen=True, slots=True)
class Enlist(TaleCommand):
    draft: Draft

    def carry_out(self, game: Game) -> None:
        saga, world = saga_in(game, "inn"), game.world
        if len(world.party) >= MAX_PARTY:
            raise Denied(f"The table seats only {MAX_PARTY}.")
        if why := creation.problem(self.draft):
            raise Denied(why)
        # Past the numbers of the dead too, whose action bars are still remembered.
        ids = (f"hero-{number}" for number in count(len(world.party) + len(saga.graves) + 1))
        hero = creation.hero(self.draft, next(it for it in ids if it not in world.actors))
        hero.team, hero.tactics, hero.pos = "party", "hero", game.stage.place.start
        arrive(game.simulation(), hero)
        world.party.append(hero.id)
        game.gold += creation.silver_left(self.draft)
        narrate(
            game, f"{hero.name} asks if that chair is taken, is told the whole story, and sits down anyway."
        )


@dataclass(frozen=True, slots=True)
class Declare(TaleCommand):
    """A new goal, once the last is achieved."""

    goal: str

    def carry_out(self, game: Game) -> None:
        if self.goal not in goals().keys() - set(saga_in(game, "achieved").achieved):
            raise Denied("That is not a goal that is left to achieve.")
        narrate(game, goals()[self.goal].text)
        journeys.announce(game, self.goal, 0)


@dataclass(frozen=True, slots=True)
class Retire(TaleCommand):
    def carry_out(self, game: Game) -> None:
        saga_in(game, "achieved")
        amend(game, phase="retired")
        narrate(
            game, "You hang the weapons over the fire. The story gets better every winter, and so do you."
        )
