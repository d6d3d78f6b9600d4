"""Plays fights and whole campaigns, and notes how each went."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.starting import at_fight
from game.campaign.state import Difficulty, Game
from game.engine.events import Afflicted, Began, Died, Event
from game.engine.orders import Cast, Use
from game.rules.seng.codex import codex
from game.rules.seng.tables import Class


class Setting(NamedTuple):
    bot: str
    difficulty: Difficulty

    def __str__(self) -> str:
        return f"{self.bot.capitalize()} on {self.difficulty.capitalize()}"


EXPERT, NOVICE = Setting("expert", "normal"), Setting("novice", "normal")
STORY, HARD = Setting("novice", "story"), Setting("expert", "hard")
SETTINGS = (EXPERT, NOVICE, STORY, HARD)


def band(setting: Setting, fight: int) -> tuple[int, int]:
    """The least and the most that should be won, in percent."""
    if setting in (STORY, HARD):
        return (60 if setting == STORY else 15, 100)
    stage = (fight > 1) + (fight > 4) + (fight > 8)
    expert, novice = ((97, 100), (90, 100), (70, 95), (40, 75)), ((90, 100), (30, 90), (0, 35), (0, 5))
    return (expert if setting == EXPERT else novice)[stage]


@dataclass(slots=True)
class Trial:
    fight: int
    hero: Class
    setting: Setting
    outcome: str = ""
    ticks: int = 0
    deaths: int = 0
    known: dict[str, str] = field(default_factory=dict)  # the party's abilities, and what each is for
    used: Counter[str] = field(default_factory=Counter)
    carried: set[str] = field(default_factory=set)  # named gear
    worn: set[str] = field(default_factory=set)

    def note_party(self, game: Game) -> None:
        for member in game.world.members:
            self.known |= {
                it.id: it.intent for it in game.rules.abilities(member) if it.kind in ("cast", "use")
            }
            for stack in member.pack:
                if (item := codex().items[stack.item]).slots and item.stocked is None:
                    self.carried.add(item.id)
                    self.worn.update([item.id] if stack.slot else [])

    def note(self, game: Game, events: list[Event]) -> None:
        party = game.world.party
        for event in events:
            if isinstance(event, Died):
                self.deaths += event.actor in party
            elif isinstance(event, Began) and event.actor in party:
                if isinstance(order := event.action.order, Cast | Use):
                    self.used[order.ability if isinstance(order, Cast) else order.item] += 1
            elif isinstance(event, Afflicted) and event.actor == event.condition.source in party:
                self.used[event.condition.id] += event.condition.id in codex().powers


class Batch(NamedTuple):
    """All the fights of one hero and one seed, which share the work of building their parties."""

    hero: Class
    seed: int
    fights: tuple[int, ...]
    settings: tuple[Setting, ...]

    def play(self) -> list[Trial]:
        return [self._fight(fight, setting) for fight in self.fights for setting in self.settings]

    def _fight(self, fight: int, setting: Setting) -> Trial:
        game, trial = (
            at_fight(fight, self.hero, self.seed, setting.difficulty),
            Trial(fight, self.hero, setting),
        )
        trial.note_party(game)
        attempt = Sitting(game, BOTS[setting.bot], onlooker=trial.note).play_fight()
        trial.outcome, trial.ticks = attempt.outcome, attempt.ticks
        return trial


class Campaign(NamedTuple):
    hero: Class
    seed: int

    def play(self) -> list[Trial]:
        """Every try at every fight, in order."""
        attempts = Sitting(at_fight(1, self.hero, self.seed), BOTS[EXPERT.bot]).play_campaign()
        return [Trial(it.fight or 0, self.hero, EXPERT, it.outcome, it.ticks) for it in attempts]
