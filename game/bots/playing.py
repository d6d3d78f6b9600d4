"""Plays a game without a window."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from game.bots.players import Bot
from game.campaign.commands import Retry
from game.campaign.stages import FIGHTS
from game.campaign.state import Game, state_hash
from game.campaign.stepping import step
from game.engine import clock
from game.engine.events import Event
from game.rules.seng.creation import HERO

LONGEST_FIGHT = clock.ticks(30 * 60)
MAX_ATTEMPTS = 20
# A conversation can go round in a circle, and no time passes in it.
LONGEST_TALK = 1000


@dataclass(frozen=True, slots=True)
class Attempt:
    fight: int | None
    seed: int
    outcome: Literal["won", "lost", "unfinished"]
    ticks: int
    party: int
    level: int | None
    state_hash: str


@dataclass(slots=True)
class Sitting:
    """A bot at a game, with so many ticks left to play."""

    game: Game
    bot: Bot
    ticks_left: float = float("inf")
    answers: int = 0  # since time last passed
    onlooker: Callable[[Game, list[Event]], None] | None = None

    def play_fight(self) -> Attempt:
        game, world = self.game, self.game.world
        level = game.rules.describe(world, world.actors.get(HERO) or world.members[0]).level
        while game.outcome is None and self._can_go_on():
            self._step()
        number = None if game.where == "map" else game.fight
        outcome, ticks = game.outcome or "unfinished", 0 if game.where == "inn" else world.tick
        return Attempt(number, game.seed, outcome, ticks, len(world.party), level, state_hash(game))

    def reach_next_fight(self) -> bool:
        """Loot, leave, shop and set out. False if the game ended or the bot never got there."""
        game = self.game
        while (game.where == "inn" or game.outcome == "won") and game.where != "ending" and self._can_go_on():
            self._step()
            if game.outcome == "lost":
                break
        return game.where == "fight" and game.outcome is None

    def play_campaign(self) -> Iterator[Attempt]:
        tries = 0
        while True:
            attempt = self.play_fight()
            yield attempt
            tries = 0 if attempt.outcome == "won" else tries + 1
            if attempt.outcome == "lost" and tries < MAX_ATTEMPTS:
                step(self.game, [Retry()])
            elif attempt.outcome != "won":
                return
            elif not self.reach_next_fight():
                if attempt.fight and attempt.fight < FIGHTS:
                    following, now = attempt.fight + 1, state_hash(self.game)
                    yield replace(attempt, fight=following, outcome="unfinished", ticks=0, state_hash=now)
                return

    def _can_go_on(self) -> bool:
        return self.ticks_left > 0 and self.game.world.tick < LONGEST_FIGHT and self.answers < LONGEST_TALK

    def _step(self) -> None:
        world = self.game.world
        before = world.tick
        events = step(self.game, self.bot(self.game))
        if self.onlooker:
            self.onlooker(self.game, events)
        self.ticks_left -= world.tick - before
        self.answers = 0 if world.tick > before else self.answers + 1
