"""One visit's past: a snapshot every so often, and every command between. Any tick can be had again."""

import json
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from game.campaign.commands import Command
from game.campaign.debrief import Debrief
from game.campaign.state import Game, adapter
from game.campaign.stepping import step
from game.engine.events import Event

SNAPSHOT_EVERY = 50


class Moment(NamedTuple):
    game: Game
    debrief: Debrief

    def advance(self, commands: Sequence[Command] = ()) -> list[Event]:
        """Commands, and then one tick."""
        before = self.game.world.tick
        events = step(self.game, commands, paused=True)
        ticked = step(self.game)
        if self.game.world.tick > before:
            self.debrief.note(self.game, ticked)
        return events + ticked


class History:
    def __init__(self, now: Moment) -> None:
        self.now = now
        self.start = now.game.world.tick
        self._commands: defaultdict[int, list[Command]] = defaultdict(list)
        self._snapshots: dict[int, tuple[bytes, Debrief]] = {}
        self._torn_at: int | None = None  # set while a step is being taken
        self._snapshot()

    @property
    def end(self) -> int:
        return self.now.game.world.tick

    def send(self, commands: Sequence[Command]) -> list[Event]:
        tick = self._torn_at = self.end
        events = step(self.now.game, commands, paused=True)
        self._commands[tick] += commands
        self._torn_at = None
        return events

    def tick(self) -> list[Event]:
        self._torn_at = self.end
        events = self.now.advance()
        self._torn_at = None
        if self.end % SNAPSHOT_EVERY == 0 and self.end not in self._snapshots:
            self._snapshot()
        return events

    def at(self, tick: int) -> Moment:
        """A copy of the game, dice and all, as that tick ended and before any order was given on it."""
        state, debrief = self._snapshots[max(taken for taken in self._snapshots if taken <= tick)]
        live = self.now.game
        game = adapter(live.system).validate_python(json.loads(state) | {"stage": live.stage})
        moment = Moment(game, deepcopy(debrief))
        while moment.game.world.tick < min(tick, self.end):
            self.replay(moment)
        return moment

    def last_whole(self) -> Moment:
        """The present, or if an error has broken off a step, the moment before that step."""
        if self._torn_at is None:
            return self.now
        moment = self.at(self._torn_at)
        step(moment.game, self._commands[self._torn_at], paused=True)
        return moment

    def replay(self, moment: Moment) -> list[Event]:
        """Take a moment of the past one tick on, as it went."""
        return moment.advance(self._commands.get(moment.game.world.tick, ()))

    def resume(self, moment: Moment) -> None:
        """Make a moment of the past the present, and forget what came after."""
        tick = moment.game.world.tick
        moment.debrief.rewinds = self.now.debrief.rewinds + 1
        self.now = moment
        self._commands = defaultdict(list, {at: given for at, given in self._commands.items() if at < tick})
        self._snapshots = {at: snapshot for at, snapshot in self._snapshots.items() if at <= tick}

    def _snapshot(self) -> None:
        game = self.now.game
        # The stage never changes, so every snapshot shares the live one.
        state = adapter(game.system).dump_json(game, exclude={"stage"})
        self._snapshots[self.end] = (state, deepcopy(self.now.debrief))
