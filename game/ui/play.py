"""A game as one player has it open: the clock, the selection, the action bars and the log."""

from collections.abc import Callable, Iterable

from game.campaign.commands import Command
from game.campaign.events import Entered
from game.campaign.saves import Desk
from game.campaign.state import Game
from game.campaign.stepping import step
from game.engine.actor import Actor
from game.engine.clock import TICKS_PER_REAL_SECOND
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.rules import Ability
from game.engine.sight import seen_by_party
from game.ui.bars import Bar
from game.ui.log import Message, tell

# After a stall the world catches up this many ticks at most, and lets the rest go.
MAX_CATCH_UP = 4


class Play:
    def __init__(self, game: Game, desk: Desk | None, complain: Callable[[str], None]) -> None:
        desk = desk or Desk()
        self.game = game
        self._complain = complain
        self.paused = True
        self.aiming: Ability | None = None  # the green button
        self.messages = [Message(*message) for message in desk.messages]
        self.news: list[Event] = []  # not yet shown
        self._selection = list(desk.selection)
        self._bars = {actor: Bar(slots, desk.offered.get(actor, ())) for actor, slots in desk.bars.items()}
        self._owed = 0.0  # the part of a tick that real time is ahead
        self._before: dict[str, Point] = {}
        self.seen = seen_by_party(game.simulation())

    def desk(self) -> Desk:
        bars = {actor: bar for actor, bar in self._bars.items() if actor in self.game.world.actors}
        return Desk(
            selection=tuple(actor.id for actor in self.selected),
            bars={actor: tuple(bar.slots) for actor, bar in bars.items()},
            offered={actor: tuple(bar.offered) for actor, bar in bars.items()},
            messages=tuple(self.messages),
        )

    @property
    def now(self) -> float:
        """The moment on screen, which is between the last two ticks."""
        return self.game.world.tick - 1 + self._owed if self._before else self.game.world.tick

    def position(self, actor: Actor) -> Point:
        (x0, y0), (x1, y1) = self._before.get(actor.id, actor.pos), actor.pos
        return x0 + (x1 - x0) * self._owed, y0 + (y1 - y0) * self._owed

    @property
    def commanded(self) -> list[Actor]:
        """The party in marching order, and then the summons that obey it."""
        world = self.game.world
        return [*world.members, *(it for it in world.living if it.team == "party" and it.id not in world.party)]

    @property
    def selected(self) -> list[Actor]:
        """Never nobody: when the chosen fall, the rest of the party is selected."""
        living = [actor for actor in self.commanded if actor.alive]
        return [actor for actor in living if actor.id in self._selection] or living or self.commanded

    @property
    def sole(self) -> Actor | None:
        return self.selected[0] if len(self.selected) == 1 else None

    def select(self, actor_ids: Iterable[str], *, toggle: bool = False) -> None:
        """Nobody means everybody."""
        chosen = set(actor_ids)
        self._selection = sorted(chosen ^ {actor.id for actor in self.selected} if toggle else chosen)
        self.aiming = None

    def bar(self, actor: Actor) -> Bar:
        return self._bars.setdefault(actor.id, Bar())

    def buttons(self, actor: Actor) -> list[Ability | None]:
        return self.bar(actor).refresh(self.game.rules.abilities(actor))

    def send(self, *commands: Command) -> list[Event]:
        """Commands are taken at once, paused or not."""
        return self._hear(step(self.game, commands, paused=True))

    def arrive(self) -> None:
        """A new game begins as every later fight does."""
        self._hear([Entered()])

    def advance(self, seconds: float) -> None:
        if self.paused or self.game.waiting:
            return
        self._owed = min(self._owed + seconds * TICKS_PER_REAL_SECOND, MAX_CATCH_UP)
        while self._owed >= 1:
            self._owed -= 1
            self._before = {actor.id: actor.pos for actor in self.game.world.actors.values()}
            self._hear(step(self.game))
        if self.sole is None:
            self.aiming = None

    def _hear(self, events: list[Event]) -> list[Event]:
        if any(isinstance(event, Entered) for event in events):
            self._before, self._owed, self.paused = {}, 0.0, self.game.where != "inn"
            self.select(())
        for message in filter(None, (tell(self.game, event) for event in events)):
            self.messages.append(message)
            if message.tone == "refusal":
                self._complain(message.text)
        self.news += events
        self.seen = seen_by_party(self.game.simulation())
        return events
