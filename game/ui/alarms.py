"""The events that can pause the game by themselves, each with its cause in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.danger import announced
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.events import Began, Damaged, Died, Event
from game.engine.geometry import Point
from game.engine.orders import Aim
from game.ui.settings import Alarm

LOW = 0.3


class Cause(NamedTuple):
    alarm: Alarm
    words: str
    places: Sequence[Point]  # what to bring into view, the most important last


class Lookout:
    def __init__(self, seen: Sequence[Actor]) -> None:
        self._met = {actor.group or actor.id for actor in seen}
        self._targets: dict[str, Aim] = {}
        self._queued: set[str] = set()

    def before_tick(self, game: Game) -> None:
        members = game.world.members
        self._targets = {member.id: member.order.target for member in members if member.order}
        self._queued = {member.id for member in members if member.orders}

    def alarms(self, game: Game, seen: Sequence[Actor], events: Sequence[Event]) -> Iterator[Cause]:
        world = game.world
        for foe in (actor for actor in seen if actor.alive and actor.side == "enemy"):
            # Once for each group: its second member round the corner is no news.
            if (foe.group or foe.id) not in self._met:
                self._met.add(foe.group or foe.id)
                yield Cause("enemy seen", f"{foe.name} is in sight.", [foe.pos])
        for event in events:
            if actor := world.actor(getattr(event, "actor", None) or ""):
                yield from self._heard(game, actor, event, [actor.pos] * (actor in seen))
        for member in world.members:
            if member.id in self._queued and member.alive and not member.orders and world.in_battle:
                yield Cause("queue done", f"{member.name} has no more orders.", [member.pos])

    def _heard(self, game: Game, actor: Actor, event: Event, at: list[Point]) -> Iterator[Cause]:
        world, ours = game.world, actor.id in game.world.party
        if isinstance(event, Began) and actor.side == "enemy" and announced(actor):
            aim = world.locate(event.action.order.target)
            yield Cause("big attack", f"{actor.name} begins {event.action.label}.", [aim, *at] if aim else at)
        elif isinstance(event, Damaged) and ours:
            if 0 < actor.health < LOW * game.rules.fitness(actor).health <= actor.health + event.amount:
                yield Cause("hero low", f"{actor.name} is badly hurt.", at)
        elif isinstance(event, Died) and ours and game.outcome is None:
            yield Cause("hero down", f"{actor.name} has fallen.", at)
        elif isinstance(event, Died) and world.in_battle:
            for member in (world.actors[it] for it, target in self._targets.items() if target == actor.id):
                yield Cause("target dead", f"{member.name}'s target is dead.", [member.pos])
