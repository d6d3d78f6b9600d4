"""A game as one player has it open: the clock, the selection, the action bars, the log and the past."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy

from game.campaign.commands import Command, Reply, Retry
from game.campaign.debrief import Debrief
from game.campaign.events import Entered
from game.campaign.history import History, Moment
from game.campaign.saves import Desk
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.clock import TICKS_PER_REAL_SECOND
from game.engine.commands import SetQueue
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.rules import Ability
from game.ui.alarms import Lookout
from game.ui.bars import Bar
from game.ui.log import Message, tell
from game.ui.settings import Alarm
from game.ui.sight import Sight

# After a stall the world catches up this many ticks at most, and lets the rest go.
MAX_CATCH_UP = 4
SPEEDS = (0.5, 1.0, 2.0)
# A press of Pause this soon after the game has paused itself was meant to pause it.
REACTION_SECONDS = 0.5


class Play:
    def __init__(self, game: Game, desk: Desk | None, complain: Callable[[str], None]) -> None:
        desk = desk or Desk()
        self.paused, self.pause_cause = True, ""
        self.until_event = False  # any alarm pauses, chosen or not
        # Where an alarm or a new selection is, until the camera takes it up.
        self.to_show: Sequence[Point] = ()
        self._since_alarm = REACTION_SECONDS
        self.retrying = False
        self.practice = desk.practice
        self.speed = 1.0
        self.formation = desk.formation
        self.aiming: Ability | None = None  # the green button
        self.messages = [Message(*message) for message in desk.messages]
        self.news: list[Event] = []  # not yet shown
        self._complain = complain
        self._selection = list(desk.selection)
        self._bars = {actor: Bar(slots, desk.offered.get(actor, ())) for actor, slots in desk.bars.items()}
        self._start_history(Moment(game, desk.debrief))

    def _start_history(self, moment: Moment) -> None:
        self.history = History(moment)
        self._told = {self.history.start: len(self.messages)}  # how long the log was as each tick ended
        self.look_at(moment)

    def look_at(self, moment: Moment) -> None:
        """Put the present, or a moment of the past, on screen."""
        self.moment, self.game = moment, moment.game
        self.sight = Sight(self.game)
        self._lookout = Lookout(self.seen)
        self._owed = 0.0  # the part of a tick that real time is ahead
        self._before: dict[str, Point] = {}
        self._undo: list[list[SetQueue]] = []
        self.aiming = None

    def resume_here(self) -> None:
        """Play on from the moment on screen."""
        if self.moment is not self.history.now:
            del self.messages[self._told[self.game.world.tick] :]
            self.history.resume(self.moment)
        self.look_at(self.history.now)
        self.pause()

    def desk(self) -> Desk:
        bars = {actor: bar for actor, bar in self._bars.items() if actor in self.game.world.actors}
        return Desk(
            selection=tuple(actor.id for actor in self.selected),
            bars={actor: tuple(bar.slots) for actor, bar in bars.items()},
            offered={actor: tuple(bar.offered) for actor, bar in bars.items()},
            messages=tuple(self.messages),
            formation=self.formation,
            practice=self.practice,
            debrief=deepcopy(self.moment.debrief),
        )

    @property
    def seen(self) -> list[Actor]:
        return self.sight.actors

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
        summons = (it for it in world.living if it.team == "party" and it.id not in world.party)
        return [*world.members, *summons]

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
        queues = [(actor, tuple(actor.orders)) for actor in self.commanded]
        events = self.history.send(commands)
        if changed := [
            SetQueue(actor.id, orders) for actor, orders in queues if tuple(actor.orders) != orders
        ]:
            self._undo.append(changed)
        if any(isinstance(command, Reply) for command in commands):
            self._undo.clear()  # what was said may have made a friend of their target
        self._hear(events)
        if any(isinstance(event, Entered) for event in events):
            self.retrying = Retry() in commands
            self._settle_in()
        return events

    def undo(self) -> None:
        """Take back the last change to any queue, if no time has passed since."""
        if self._undo:
            self._hear(self.history.send(self._undo.pop()))
        else:
            self._complain("There is no order to undo since time last ran.")

    def arrive(self) -> None:
        """A new game begins as every later fight does."""
        self._hear([Entered()])
        self._settle_in()

    def _settle_in(self) -> None:
        self._start_history(Moment(self.game, Debrief()))
        self.select(())
        self.resume() if self.game.where == "inn" else self.pause()

    def pause(self, cause: str = "") -> None:
        self.paused, self.pause_cause, self.until_event = True, cause, False

    def resume(self, *, until_event: bool = False) -> None:
        self.paused, self.until_event = False, until_event

    def toggle_pause(self) -> None:
        if not self.paused:
            self.pause()
        elif self._since_alarm >= REACTION_SECONDS:
            self.resume()

    def advance(self, seconds: float, pause_on: Collection[Alarm] = ()) -> None:
        """Let real time pass: in the present, or through the past as it went."""
        self._since_alarm += seconds
        if self.paused:
            return
        self._owed = min(self._owed + seconds * self.speed * TICKS_PER_REAL_SECOND, MAX_CATCH_UP)
        while self._owed >= 1 and not self.paused:
            past = self.moment is not self.history.now
            if self.game.world.tick >= self.history.end if past else self.game.waiting:
                self._owed = 1
                break
            self._owed -= 1
            self._before = {actor.id: actor.pos for actor in self.game.world.actors.values()}
            self._replay() if past else self._tick(pause_on)
        if self.paused:
            self._before, self._owed = {}, 0.0  # an alarm shows the tick that raised it
        if self.sole is None:
            self.aiming = None

    def _tick(self, pause_on: Collection[Alarm]) -> None:
        self._undo.clear()
        self._lookout.before_tick(self.game)
        before = self.game.world.living
        events = self.history.tick()
        self._hear(events, before)
        self._told[self.history.end] = len(self.messages)
        alarms = list(self._lookout.alarms(self.game, self.seen, events))
        if cause := next((it for it in alarms if self.until_event or it.alarm in pause_on), None):
            self.pause(cause.words)
            self.to_show, self._since_alarm = cause.places, 0.0

    def _replay(self) -> None:
        self.news += self.history.replay(self.moment)
        self.sight = Sight(self.game)

    def _hear(self, events: list[Event], before: Sequence[Actor] = ()) -> None:
        for message in tell(self.game, events, before):
            self.messages.append(message)
            if message.tone == "refusal":
                self._complain(message.text)
        self.news += events
        self.sight = Sight(self.game)
